"""Pictures of the buttons, and what they do. Where the bar is crowded, less is said."""

from exacto.devices import BACK, NEXT, OK, PREV, TAP
from exacto.draw.colours import BLACK, GOLD, GREY, WHITE
from exacto.draw.text import AFTER, BEFORE, LEFT, PAUSE, RIGHT, TICK, UNDO
from exacto.widgets.ui import Ui
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.widgets.marker import Marker


class ButtonUi(Ui):
    def explain(self, bar: "Scene", marker: "Marker", back: str | None) -> None:
        for at, place in enumerate(marker.places):
            self.targets.around(TAP + at, place, self.metrics.bar)
        marker.caption = bar.caption(marker.captions)
        self.cursor_hints(bar, back)

    def cursor_hints(self, scene: "Scene", back: str | None) -> None:
        """The footer names what the cursor is on, so a tap on it is OK."""
        self.hints(scene, TICK, back, arrows=True)
        left, right = scene.footer_reach
        self._tap_in_bar(OK, self.metrics.middle - left, left + right)

    def hints(
        self, scene: "Scene", ok: str | None, back: str | None = None, arrows: bool = False
    ) -> None:
        metrics, (left, right) = self.metrics, scene.footer_reach
        self.targets.bar = []
        ways: list[str | None] = [back]
        if back is not None and self._label(BACK)[1]:
            symbol = back if back == PAUSE else UNDO
            # Translators: keep the button down for this. Short, or it is left out.
            hold = tr("hold: %s")
            ways = [hold % back, hold % symbol, symbol]
        ok_width = self._hint(scene, OK, [ok], metrics.middle - right)
        limits = [metrics.middle - self._width(BACK, ways[-1]), metrics.middle - ok_width]
        reach = max(left, right) + metrics.cell
        if arrows and reach + metrics.cell < min(limits):
            if self._label(PREV)[1]:
                limits[0] = 0  # a second key to hold would be too much for one bar
            left = self._arrows(scene, metrics.bottom_line, reach, limits) + metrics.cell // 2
        room = metrics.middle - left if left else metrics.width - ok_width - 2 * metrics.cell
        self._hint(scene, BACK, ways, room)

    def say_rule(self, bar: "Scene", words: str) -> None:
        bar.footer(words, GOLD)
        self.hints(bar, "", "")

    def arrows(self, scene: "Scene", y: int, reach: int) -> None:
        self.targets.bar = []
        self._arrows(scene, y, reach, [self.metrics.middle] * 2)
        for target in self.targets.bar:  # these are not in the bar, and outlast its hints
            self.targets.add(*target)

    def key(self, scene: "Scene", button: int, x: int, y: int) -> None:
        """A button that must be held has dots after its letters."""
        label, held = self._label(button)
        if label:
            shift_x, shift_y = self.metrics.key_letter_shift
            scene.picture("key%d%s" % (len(label), "." * held), x, y, keep=True)
            x += shift_x - held * self.metrics.cell // 2
            scene.text(label, x, y + shift_y, BLACK, ground=WHITE)

    def _arrows(self, scene: "Scene", y: int, reach: int, limits: list[int]) -> int:
        """With no pad, each has the key that moves that way. Gives how far the left one reaches.

        `limits` is how far left and right of the middle is free.
        """
        metrics, fits = self.metrics, bool(self.labels[2:])
        for button, arrow, outward in ((NEXT, AFTER, 1), (PREV, BEFORE, -1)):
            scene.text(arrow, metrics.middle + outward * reach, y, GREY)
            start, width = reach + metrics.cell // 2 + 1, self._key_width(button)
            fits = fits and start + width < limits[button]
            if fits:
                self.key(scene, button, metrics.middle + outward * (start + width // 2), y)
            end, across = start + width * fits, width * fits + 2 * metrics.cell
            left = metrics.middle + (end - across if outward > 0 else -end)
            self.targets.bar.append((button, left, y - metrics.bar // 2, across, metrics.bar))
        return end

    def _hint(self, scene: "Scene", button: int, ways: "list[str | None]", room: int) -> int:
        """The first of these ways to say it that fits, or else the key alone. Gives its width."""
        metrics, key = self.metrics, self._key_width(button)
        edge, inward, align = (metrics.width, -1, RIGHT) if button == OK else (0, 1, LEFT)
        for words in ways + [""]:
            width = self._width(button, words)
            if words is None:
                break
            if width <= room:
                self.key(scene, button, edge + inward * (key // 2 + 1), metrics.bottom_line)
                if words:
                    x = edge + inward * (width - len(words) * metrics.cell)
                    scene.text(words, x, metrics.bottom_line, GREY, align)
                across = max(width, metrics.bar)
                self._tap_in_bar(button, max(edge - across, 0), across)
                return width
        return 0

    def _tap_in_bar(self, button: int, left: int, width: int) -> None:
        self.targets.bar.append((button, left, self.metrics.bottom_bar, width, self.metrics.bar))

    def _width(self, button: int, words: str | None) -> int:
        if words is None:
            return 0
        gap = self.metrics.dots(2) if words[1:] else 1
        return self._key_width(button) + 1 + gap + len(words) * self.metrics.cell

    def _key_width(self, button: int) -> int:
        label, held = self._label(button)
        return self.metrics.key_width(len(label) + held) if label else 0

    def _label(self, button: int) -> tuple[str, bool]:
        """The letters on the button, or on the one that is held for it; and whether it is held."""
        ok, back, previous, following = (list(self.labels) + [""] * 4)[:4]
        own = (previous, following, ok, back)[button]
        stand_in = ok if button == BACK else following
        return ((stand_in if own is None else own) or "")[:2], own is None
