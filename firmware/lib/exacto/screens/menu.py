"""What the screens that are a list of words share: a pointer, and a page at a time."""

from exacto.devices import BACK, NEXT, OK, TAP
from exacto.draw.art import centre
from exacto.draw.colours import GOLD, GREY, PANEL
from exacto.draw.text import AFTER, LEFT, RIGHT
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.draw.scene import Scene
    from exacto.draw.text import Text
    from exacto.parts import Parts
    from exacto.system.flow import Go

_PAGE = 6  # rows
_VALUE_COLUMNS = 9


class Row:
    """`key` says which row this is, whatever its label and wherever it stands.

    `action` gives a destination, or None to stay. `value` gives the words on the right, and is
    asked again after any action.
    """

    def __init__(
        self,
        key: object,
        label: str,
        action: "Callable[[], Go | None]",
        value: "Callable[[], str] | None" = None,
    ) -> None:
        self.key = key
        self.label = label
        self.action = action
        self.value = value


def link(key: object, label: str, go: "Go") -> Row:
    """A row that leads to another screen, and has an arrow to say so."""
    return Row(key, label, lambda: go, lambda: AFTER)


class Menu(Screen):
    def __init__(
        self,
        parts: "Parts",
        heading: str,
        rows: list[Row],
        back: "Go",
        hints: tuple[str, str] | None = None,
    ) -> None:
        """`hints` says what OK and back do."""
        super().__init__(parts)
        metrics = self.ui.metrics
        self.rows = rows
        self.keys = [row.key for row in rows]
        self.at = 0
        self.left = max(0, metrics.middle - metrics.dots(76))
        self._pitch = metrics.page // _PAGE
        lines = min(_PAGE, len(rows))
        self.top = metrics.height // 2 - self._pitch * (lines - 1) // 2
        self._heading = heading
        self.back = back
        self._hints = hints or (tr("OK"), tr("Back"))

    def start_at(self, key: object) -> None:
        self.at = self.keys.index(key)

    def line_y(self, line: int) -> int:
        """The middle of a line of the page."""
        return self.top + line * self._pitch

    def enter(self) -> "Scene":
        """The page that the pointer is on."""
        ui, metrics, scene = self.ui, self.ui.metrics, self.ui.scene()
        self.page = self.at // _PAGE
        scene.heading(self._heading)
        self.values: list[tuple[Text, Callable[[], str]]] = []
        left, right = self.left + metrics.dots(9), metrics.width - self.left - 2 * metrics.unit
        for at in range(self.page * _PAGE, self._page_end()):
            row, y = self.rows[at], self.line_y(at % _PAGE)
            ui.targets.add(TAP + at, (metrics.middle, y), metrics.middle, self._pitch // 2)
            scene.text(row.label, left, y, align=LEFT)
            if row.value:
                words = row.value()
                room = min(_VALUE_COLUMNS, (right - left) // metrics.cell - len(row.label) - 1)
                text = scene.text(words, right, y, GOLD, RIGHT, 1 if words == AFTER else room)
                self.values.append((text, row.value))
            scene.box(left, y + self._pitch // 2, right - left, 1, PANEL)
        below = (metrics.height - y - self._pitch // 2) // 2
        place = (metrics.middle, metrics.height - below)
        ui.targets.add(TAP + self._page_end(), place, metrics.middle, below)
        self._underline = scene.box(left, 0, right - left, 1, GOLD)
        self.pointer = scene.picture("pointer")
        pages = (len(self.rows) - 1) // _PAGE + 1
        if pages > 1:
            scene.footer("%d/%d" % (self.page + 1, pages), GREY)
        ok, back = self._hints
        ui.hints(scene, ok, back, arrows=bool(ui.labels[2:]))
        self._point()
        return scene

    def handle(self, button: int) -> "Go | None":
        if button >= TAP:  # chooses a row; below the last, it turns the page
            self.at = min(button - TAP, self._page_end() - 1)
            self._point()
            button = OK if self.at == button - TAP else NEXT
        if button == BACK:
            self.ui.cues.play(cues.UNDO)
            return self.back
        if button == OK:
            self.ui.cues.play(cues.PICK)
            go = self.rows[self.at].action()
            if not go:
                for text, value in self.values:
                    text.set(value())
            return go
        self.ui.cues.play(cues.MOVE)
        self.at = moved(self.at, button, len(self.rows))
        if self.at // _PAGE == self.page:
            self._point()
        else:
            self.ui.show(self.enter())
        return None

    def _page_end(self) -> int:
        return min((self.page + 1) * _PAGE, len(self.rows))

    def _point(self) -> None:
        y = self.line_y(self.at % _PAGE)
        centre(self.pointer, self.left + self.ui.metrics.dots(4), y)
        self._underline.y = y + self._pitch // 2
