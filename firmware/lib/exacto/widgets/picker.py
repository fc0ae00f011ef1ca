"""Naming two circles: a cursor on the front, and their colours in the bottom bar."""

from exacto.devices import BACK, DOWN, LEFT, NEXT, OK, PREV, TAP, UP
from exacto.draw.art import centre, move_corners, quarters, show
from exacto.draw.colours import GREY, LETTERING, NAMES
from exacto.draw.table import BOTTOM, OVERLAY
from exacto.draw.text import PAUSE, UNDO, ink
from exacto.rules.deal import pair
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import TileGrid

    from exacto.draw.table import Table
    from exacto.widgets.ui import Ui

_WEIGHTS = (1001, 1000)  # of x and y; they differ so that no place lies exactly on a diagonal
_OFF_COURSE = 10000000  # more than any weighted distance


def that_way(places: list[tuple[int, int]], at: int, button: int) -> int:
    """The nearest that lies more this way than any other; or else the one least off this way.

    It is `at` if nothing lies this way at all. Nearness is counted across plus down: then a push
    toward any place ends on it or nearer to it, so none is out of reach.
    """
    axis, sign = int(button in (UP, DOWN)), -1 if button in (UP, LEFT) else 1
    here, best, least = places[at], at, 0
    for index, place in enumerate(places):
        along = (place[axis] - here[axis]) * _WEIGHTS[axis] * sign
        across = abs(place[1 - axis] - here[1 - axis]) * _WEIGHTS[1 - axis]
        if along > 0 and across <= 4 * along:
            cost = along + across
            if across > along:
                cost = _OFF_COURSE + 100 * across // along
            if best == at or cost < least:
                best, least = index, cost
    return best


class Picker:
    def __init__(
        self,
        ui: "Ui",
        table: "Table",
        given: int | None = None,
        watched: tuple[str | None, str] | None = None,
        steps_on: bool = False,
    ) -> None:
        """Shows the holes and the cursor. Call `show_colours` before the first press.

        `given` is a first circle that cannot be undone. `watched` is for a pick that is only
        watched, and says what OK and back do. With `steps_on`, the cursor skips the first circle.
        """
        self.given = self.first = given
        self.watched = watched
        self.steps_on = steps_on
        self._way = NEXT  # the way that the cursor last went
        self.colours = table.deal.colours_top_down()
        self.places = [table.circle(colour) for colour in self.colours]
        # On the given circle OK does nothing, so one press too many cannot spend the turn.
        self.at = 0 if given is None else self.colours.index(given)
        # Translators: this pair has been tried before. 8 letters at most.
        self.names = [tr(name) for name in NAMES] + [tr("tried")]
        self.ui = ui
        self.table = table
        if not watched:
            for at, place in enumerate(self.places):
                ui.targets.around(TAP + at, place, 2 * table.radius)
        table.show_holes(True)
        self._overlay = overlay = table.layer(OVERLAY)
        self._ring, self._cursor = overlay.picture("chosen"), quarters(ui.art.load("brackets"))
        self._signs: list[TileGrid] = []
        for corner in self._cursor:
            overlay.group.append(corner)
        self._mark_first()
        self._place_cursor()

    def can_undo(self) -> bool:
        return self.first != self.given

    def handle(self, button: int) -> tuple[int, int] | None:
        """The two colours, once a pair that has not been tried is complete."""
        is_tap = button >= TAP
        if is_tap:  # picks that circle, or lets it go again
            self.jump_to(self.colours[button - TAP])
            button = BACK if self.colours[self.at] == self.first and self.can_undo() else OK
        colour, cue = self.colours[self.at], cues.REFUSE
        if button == BACK:
            self._set_first(self.given)
            cue = cues.UNDO
        elif button != OK:
            cue = cues.MOVE if self._move(button) else cue
        elif self.first is None:
            self._set_first(colour)
            if self.steps_on and not is_tap:
                self._move(self._way)
                self.ui.extra_presses.expect()  # or a double press would name this one too
            cue = cues.PICK
        elif pair(self.first, colour) in self.table.deal.tried:
            self.name.set(self.names[-1], ink(GREY))
        elif colour != self.first:
            return self.first, colour
        self.ui.cues.play(cue)
        return None

    def act_out(self, colours: tuple[int, ...]) -> "Iterator[int]":
        """Pick the first colour and move to the second, as a player would."""
        for colour in colours:
            ahead = (self.colours.index(colour) - self.at) % len(self.colours)
            while self.colours[self.at] != colour:
                self.handle(NEXT if ahead <= len(self.colours) // 2 else PREV)
                yield 220
            yield 300
            if self.first is None:
                self.handle(OK)
                yield 400

    def jump_to(self, colour: int) -> None:
        self.at = self.colours.index(colour)
        self._point()

    def _move(self, button: int) -> bool:
        before = self.at
        if button in (PREV, NEXT):
            self.at, self._way = moved(before, button, len(self.colours)), button
            if self.steps_on and self.colours[self.at] == self.first:
                self.at = moved(self.at, button, len(self.colours))
        else:
            self.at = that_way(self.places, before, button)
        self._point()
        return self.at != before

    def _set_first(self, first: int | None) -> None:
        self.first = first
        self._mark_first()
        self.change_colours()

    def change_colours(self) -> None:
        """The bar is wiped first, or what comes would be drawn twice."""
        self.table.layer(BOTTOM)
        self.ui.display.refresh()
        self.show_colours()

    def show_colours(self) -> None:
        """In the bottom bar."""
        bar, first = self.table.layer(BOTTOM), self.first
        columns = max([len(name) for name in self.names])
        self._prompt = "?"
        if first is None:
            if self.ui.for_fingers and not self.watched:
                self._prompt = tr("Tap 2 circles")
            self.name = bar.footer("", columns=max(columns, len(self._prompt)))
        else:
            self.name = bar.colour_pair(first, "?", columns=columns)
        if self.watched:
            self.ui.hints(bar, *self.watched)
        else:
            self.ui.cursor_hints(bar, UNDO if self.can_undo() else PAUSE)
        self._point()

    def _mark_first(self) -> None:
        """Ring the first circle of a guess, and bar those already tried with it."""
        table, first = self.table, self.first
        show(self._ring, first is not None)
        while self._signs:  # one by one, or all that lies between them would be redrawn
            self._overlay.group.remove(self._signs.pop())
            self.ui.display.refresh()
        if first is None:
            return
        centre(self._ring, *table.circle(first))
        for one, other in table.deal.tried:
            if first in (one, other):
                x, y = table.circle(other if first == one else one)
                corner = table.radius * 2 // 3
                self._signs.append(self._overlay.picture("barred", x + corner, y - corner))

    def _place_cursor(self) -> None:
        (x, y), reach = self.places[self.at], self.table.radius + 1 + self.ui.metrics.unit
        move_corners(self._cursor, x - reach, y - reach, x + reach + 1, y + reach + 1)
        for corner in self._cursor:
            show(corner, self._has_cursor())

    def _has_cursor(self) -> bool:
        return bool(self.watched) or self.ui.has_cursor()

    def _point(self) -> None:
        colour = self.colours[self.at]
        self._place_cursor()
        if colour == self.first or not self._has_cursor():
            self.name.set(self._prompt, ink(GREY))
        else:
            self.name.set(self.names[colour], ink(LETTERING[colour]))
