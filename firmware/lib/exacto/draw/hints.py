"""Pictures of the buttons, and what they do. Where the bar is crowded, less is said."""

from exacto.devices import BACK, NEXT, OK, PREV
from exacto.draw.colours import BLACK, GREY, WHITE
from exacto.draw.text import AFTER, BEFORE, LEFT, PAUSE, RIGHT, UNDO
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Labels
    from exacto.draw.scene import Scene


def draw_key(scene: "Scene", labels: "Labels", button: int, x: int, y: int) -> None:
    """A button that must be held has dots after its letters."""
    label, held = _label(labels, button)
    if label:
        shift_x, shift_y = scene.metrics.key_letter_shift
        scene.picture("key%d%s" % (len(label), "." * held), x, y, keep=True)
        x += shift_x - held * scene.metrics.cell // 2
        scene.text(label, x, y + shift_y, BLACK, ground=WHITE)


def draw_arrows(
    scene: "Scene", labels: "Labels", y: int, reach: int, limits: "list[int] | None" = None
) -> int:
    """With no pad, each has the key that moves that way. Gives how far the left one reaches.

    `reach` is from the middle to each arrow's own, and `limits` how far left and right is free.
    """
    metrics, fits = scene.metrics, bool(labels[2:])
    for button, arrow, outward in ((NEXT, AFTER, 1), (PREV, BEFORE, -1)):
        scene.text(arrow, metrics.middle + outward * reach, y, GREY)
        start, width = reach + metrics.cell // 2 + 1, _key_width(scene, labels, button)
        fits = fits and start + width < (limits[button] if limits else metrics.middle)
        if fits:
            draw_key(scene, labels, button, metrics.middle + outward * (start + width // 2), y)
    return start + width * fits


def draw_hints(
    scene: "Scene", labels: "Labels", ok: str | None, back: str | None, arrows: bool
) -> int:
    """In the corners of the bottom bar, clear of what its middle holds.

    Gives how far each arrow is from the middle, or 0 if there are none.
    """
    metrics, (left, right) = scene.metrics, scene.footer_reach
    ways: list[str | None] = [back]
    if back is not None and labels[1] is None:
        symbol = back if back == PAUSE else UNDO
        # Translators: keep the button down for this. Short, or it is left out.
        hold = tr("hold: %s")
        ways = [hold % back, hold % symbol, symbol]
    ok_width = _hint(scene, labels, OK, [ok], metrics.middle - right)
    limits = [
        metrics.middle - _width(scene, labels, BACK, ways[-1]),
        metrics.middle - ok_width,
    ]
    reach = max(left, right) + metrics.cell
    arrows = arrows and reach + metrics.cell < min(limits)
    if arrows:
        if labels[2:3] == (None,):
            limits[0] = 0  # a second key to hold would be too much for one bar
        left = draw_arrows(scene, labels, metrics.bottom_line, reach, limits) + metrics.cell // 2
    room = metrics.middle - left if left else metrics.width - ok_width - 2 * metrics.cell
    _hint(scene, labels, BACK, ways, room)
    return reach if arrows else 0


def _hint(
    scene: "Scene", labels: "Labels", button: int, ways: "list[str | None]", room: int
) -> int:
    """The first of these ways to say it that fits, or else the key alone. Gives its width."""
    metrics, key = scene.metrics, _key_width(scene, labels, button)
    for words in ways + [""]:
        width = _width(scene, labels, button, words)
        if words is None:
            break
        if width <= room:
            edge, inward, align = (metrics.width, -1, RIGHT) if button == OK else (0, 1, LEFT)
            draw_key(scene, labels, button, edge + inward * (key // 2 + 1), metrics.bottom_line)
            if words:
                x = edge + inward * (width - len(words) * metrics.cell)
                scene.text(words, x, metrics.bottom_line, GREY, align)
            return width
    return 0


def _width(scene: "Scene", labels: "Labels", button: int, words: str | None) -> int:
    if words is None:
        return 0
    gap = scene.metrics.dots(2) if words[1:] else 1
    return _key_width(scene, labels, button) + 1 + gap + len(words) * scene.metrics.cell


def _key_width(scene: "Scene", labels: "Labels", button: int) -> int:
    label, held = _label(labels, button)
    return scene.metrics.key_width(len(label) + held) if label else 0


def _label(labels: "Labels", button: int) -> tuple[str, bool]:
    """Two letters of its own, or of the button that is held for it; and which it is."""
    ok, back, previous, following = (list(labels) + ["", ""])[:4]
    own = (previous, following, ok, back)[button]
    stand_in = ok if button == BACK else following
    return ((stand_in if own is None else own) or "")[:2], own is None
