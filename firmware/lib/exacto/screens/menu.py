"""What the screens that are a list of words share: a pointer, and a page at a time."""

from exacto.devices import BACK, NEXT, OK, PREV, TAP
from exacto.draw.colours import GREY
from exacto.draw.text import AFTER
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.buttons import moved
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from exacto.draw.scene import Scene
    from exacto.draw.text import Text
    from exacto.parts import Parts
    from exacto.system.flow import Go

PAGE = 6  # rows
_TURN_PAGE = TAP + PAGE  # as a button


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


def _kind_of_page(for_fingers: bool) -> "Any":
    if for_fingers:
        from exacto.widgets.slabs import Slabs

        return Slabs
    from exacto.widgets.lines import Lines

    return Lines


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
        self.rows = rows
        self.keys = [row.key for row in rows]
        self.at = 0
        self._heading = heading
        self.back = back
        self._hints = hints or (tr("OK"), tr("Back"))

    def start_at(self, key: object) -> None:
        self.at = self.keys.index(key)

    def enter(self) -> "Scene":
        """The page that the pointer is on."""
        ui, metrics, scene = self.ui, self.ui.metrics, self.ui.scene()
        self.page, pages = self.at // PAGE, self._pages()
        scene.heading(self._heading)
        self._lines = _kind_of_page(ui.for_fingers)(ui, scene, [row.label for row in self.rows])
        self.values: list[tuple[Text, Callable[[], str]]] = []
        for line, row in enumerate(self.rows[self.page * PAGE :][:PAGE]):
            text = self._lines.add(line, row.label, row.value() if row.value else None)
            if text and row.value:
                self.values.append((text, row.value))
        if pages > 1:
            scene.footer("%d/%d" % (self.page + 1, pages), GREY)
        if pages > 1 and not ui.for_fingers:  # fingers have arrows for this
            ui.targets.around(_TURN_PAGE, (metrics.middle, metrics.height), metrics.bar)
        self._lines.finish(self._hints[0], self._hints[1], pages > 1)
        self._lines.point(self.at % PAGE)
        return scene

    def handle(self, button: int) -> "Go | None":
        if button == _TURN_PAGE or (button in (PREV, NEXT) and not self.ui.has_cursor()):
            return self._move_to(moved(self.page, button, self._pages()) * PAGE)
        if button >= TAP:
            self.at = self.page * PAGE + button - TAP
            self._lines.point(button - TAP)
            button = OK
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
        return self._move_to(moved(self.at, button, len(self.rows)))

    def _move_to(self, at: int) -> "Go | None":
        self.ui.cues.play(cues.MOVE)
        self.at = at
        if at // PAGE == self.page:
            self._lines.point(at % PAGE)
        else:
            self.ui.show(self.enter())
        return None

    def _pages(self) -> int:
        return (len(self.rows) - 1) // PAGE + 1
