"""Asks for the staff PIN."""

from exacto.devices import BACK
from exacto.draw.colours import BAD
from exacto.screens import Screen
from exacto.storage.setting_table import PIN_LENGTH
from exacto.system import cues
from exacto.system.destination import Go
from exacto.widgets.wheel import DIGITS, Wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.system.animation import Script
    from exacto.system.pin_lock import PinLock
    from exacto.widgets.ui import Ui

_NO_PIN = "Add EXACTO_PIN to settings.toml. See the cafe guide."


class Unlock(Screen):
    NEEDS = ("pin_lock",)

    def __init__(self, ui: "Ui", pin_lock: "PinLock") -> None:
        self.ui = ui
        self.lock = pin_lock
        self.wheel = Wheel(ui, DIGITS, PIN_LENGTH, self.finish, Go("menus.title"), secret=True)

    def enter(self) -> "Scene":
        scene = self.wheel.draw("Staff PIN")
        self.status = scene.centred("", self.ui.metrics.down(77), BAD, columns=15)
        return scene

    def animate(self) -> "Script":
        if not self.lock.has_pin():
            yield Go("menus.notice", "No PIN is set", [_NO_PIN])
        while seconds := self.lock.seconds_left():
            self.status.set("Wrong: wait %ds" % seconds)
            yield 250
        self.status.set("")

    def handle(self, button: int) -> Go | None:
        if button != BACK and self.lock.seconds_left():
            return None
        return self.wheel.handle(button)

    def finish(self, typed: str) -> Go:
        if self.lock.accepts(typed):
            return Go("staff.operator")
        self.ui.cues.play(cues.MISS)
        return Go("staff.unlock")
