"""Asks for the operator's PIN. Wrong tries slow the next, across a restart too."""

from exacto.devices import BACK
from exacto.draw.colours import BAD
from exacto.draw.scene import Scene
from exacto.screens import Go
from exacto.screens.wheel import Wheel
from exacto.system import cues
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens import Script

WAIT_SECONDS = (0, 2, 5, 15, 30, 60)  # by wrong tries in a row


class Unlock(Wheel):
    heading = "Staff PIN"
    secret = True

    def enter(self) -> Scene:
        scene = super().enter()
        self.status = scene.text("", scene.middle, self.app.art.height * 77 // 100, BAD, columns=15)
        return scene

    def seconds_left(self) -> int:
        app = self.app
        wait = WAIT_SECONDS[min(app.saves.guards["wrong_pins"], len(WAIT_SECONDS) - 1)]
        return max(0, wait - since(app.wrong_pin_at, app.device.ticks()) // 1000)

    def animate(self) -> "Script":
        if not self.app.settings["pin"]:
            yield Go(
                "notice", "No PIN is set", ["Add EXACTO_PIN to settings.toml. See the cafe guide."]
            )
        while self.seconds_left():
            self.status.set("Wrong: wait %ds" % self.seconds_left())
            yield 250
        self.status.set("")

    def handle(self, button: int) -> Go | None:
        return super().handle(button) if button == BACK or not self.seconds_left() else None

    def finish(self, typed: str | None) -> Go:
        if typed is None:
            return Go("title")
        app, guards = self.app, self.app.saves.guards
        before, right = guards["wrong_pins"], typed == app.settings["pin"]
        # The count stops at the longest wait, so guessing cannot wear out the flash.
        guards["wrong_pins"] = 0 if right else min(before + 1, len(WAIT_SECONDS) - 1)
        if guards["wrong_pins"] != before:
            app.saves.commit()
        if right:
            return Go("operator")
        app.wrong_pin_at = app.device.ticks()
        app.cues.play(cues.MISS)
        return Go("unlock")
