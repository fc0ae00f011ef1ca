"""One file a device. The game sees only these four logical buttons."""

PREV, NEXT, OK, BACK = 0, 1, 2, 3
