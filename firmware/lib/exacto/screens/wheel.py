"""Typing with four buttons: turn a wheel of letters, OK for the next, back to rub out."""

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PANEL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import DOT, TICK
from exacto.screens import Go, Screen, moved
from exacto.system import cues

DIGITS = "0123456789"
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Wheel(Screen):
    """A TICK among the letters ends the entry early."""

    heading = ""
    letters = DIGITS
    size = 4
    secret = False
    typed = ""
    at = 0

    def finish(self, typed: str | None) -> Go | None:
        """`typed` is None if the player backed out."""
        raise NotImplementedError

    def enter(self) -> Scene:
        art = self.app.art
        scene = Scene(art)
        scene.heading(self.heading)
        cell, y = 6 * art.unit, art.height * 60 // 100
        self.line = scene.text("", scene.middle, art.height * 35 // 100, WHITE, columns=self.size)
        scene.box(scene.middle - cell, y - art.bar // 2, 2 * cell, art.bar, PANEL)
        self.wheel = [
            scene.text("", scene.middle + step * 2 * cell, y, GREY if step else GOLD)
            for step in range(-2, 3)
        ]
        scene.arrows(y, 7 * cell)
        scene.hints(self.app.device.labels, "Enter", "Undo")
        self.draw()
        return scene

    def draw(self) -> None:
        shown = DOT * len(self.typed) if self.secret else self.typed
        self.line.set(shown + "_" * (self.size - len(shown)))
        for step, text in enumerate(self.wheel):
            text.set(self.letters[(self.at + step - 2) % len(self.letters)])

    def handle(self, button: int) -> Go | None:
        letter, cue = self.letters[self.at], cues.MOVE
        if button == BACK:
            if not self.typed:
                return self.finish(None)
            self.typed, cue = self.typed[:-1], cues.UNDO
        elif button == OK:
            typed = (self.typed + letter.strip(TICK))[: self.size]
            if letter == TICK or (len(typed) == self.size and TICK not in self.letters):
                return self.finish(typed)
            self.typed, cue = typed, cues.PICK
        else:
            self.at = moved(self.at, button, len(self.letters))
        self.app.cues.play(cue)
        self.draw()
        return None
