"""A list with a pointer, which the other lists build on."""

from exacto.devices import BACK, OK
from exacto.draw.art import centre
from exacto.draw.colours import GOLD, GOOD, GREY, PANEL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import AFTER, LEFT, RIGHT, Text
from exacto.screens import Go, Screen, moved
from exacto.system import cues

PAGE = 6
COLUMNS = 18


class Menu(Screen):
    heading = ""
    at = 0
    back_to = Go("title")
    rows_above = 0  # left free for `decorate`
    indent = 0  # likewise, in letters
    value_columns = 7
    banner_columns = 0  # as long as the heading, unless that changes

    def rows(self) -> list[tuple[str, str]]:
        """Each row's label and value."""
        raise NotImplementedError

    def choose(self, at: int) -> Go | None:
        raise NotImplementedError

    def decorate(self, scene: Scene) -> None:
        pass

    def enter(self) -> Scene:
        art = self.app.art
        rows = self.rows()
        self.count = len(rows)
        self.first = self.at - self.at % PAGE
        self.left = max(0, art.width // 2 - 68 * art.unit)
        self.pitch = (art.height - 2 * art.bar) // PAGE
        lines = min(PAGE, self.count + self.rows_above)
        self.top = art.height // 2 - self.pitch * (lines - 1 - 2 * self.rows_above) // 2
        scene = Scene(art)
        self.banner = scene.text(
            self.heading, scene.middle, scene.top_line, GOLD, columns=self.banner_columns
        )
        x, right = self.left + 9 * art.unit, art.width - self.left - 2 * art.unit
        self.values: list[Text | None] = []
        for at, (label, value) in enumerate(rows[self.first : self.first + PAGE]):
            y = self.top + at * self.pitch
            colour = GOOD if label[:1] == AFTER else WHITE
            scene.text(label.lstrip(AFTER), x + self.indent * 6 * art.unit, y, colour, LEFT)
            columns = 1 if value == AFTER else min(self.value_columns, COLUMNS - len(label))
            self.values.append(scene.text(value, right, y, GOLD, RIGHT, columns) if value else None)
            scene.box(x, y + self.pitch // 2, right - x, 1, PANEL)
        self.underline = scene.box(x, 0, right - x, 1, GOLD)
        self.pointer = scene.picture("pointer")
        if self.count > PAGE:
            pages = "%d/%d" % (self.first // PAGE + 1, (self.count - 1) // PAGE + 1)
            scene.text(pages, scene.middle, scene.bottom_line, GREY)
        scene.hints(self.app.device.labels, "OK", "Back")
        self.decorate(scene)
        self.point()
        return scene

    def point(self) -> None:
        y = self.top + (self.at - self.first) * self.pitch
        centre(self.pointer, self.left + 4 * self.app.art.unit, y)
        self.underline.y = y + self.pitch // 2

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            self.app.cues.play(cues.UNDO)
            return self.back_to
        if button == OK:
            self.app.cues.play(cues.PICK)
            go = self.choose(self.at)
            for text, row in zip(self.values, [] if go else self.rows()[self.first :]):
                if text:
                    text.set(row[1])
            return go
        self.app.cues.play(cues.MOVE)
        self.at = moved(self.at, button, self.count)
        if 0 <= self.at - self.first < PAGE:
            self.point()
        else:
            self.app.show(self.enter())
        return None
