"""From power-on to the main loop. Little is imported until the title is on the screen."""

import sys

import displayio

from exacto.draw.art import Art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.devices.base import Device
    from exacto.recovery import Halted


class Firmware:
    """The game, with a net under it. `root` is the drive."""

    app: "App | Halted | None"

    def __init__(self, device: "Device", root: str = "") -> None:
        self.device = device
        self.app = None
        try:
            art = Art(root, device.display.width, device.display.height)
            device.display.root_group = art.masthead()
            device.display.refresh()
            if device.woke_by_watchdog():
                from exacto.recovery import after_hang

                self.app = after_hang(device)
            if not self.app:
                from exacto import app

                self.app = app.App(device, art, root)
        except Exception as error:
            self._recover(error)

    def step(self) -> None:
        try:
            if self.app:
                self.app.step()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        settings = getattr(self.app, "settings", None)
        # Free the game first: the fault may be a full heap.
        self.app = None
        self.device.display.root_group = displayio.Group()
        from exacto.recovery import after_crash

        self.app = after_crash(self.device, error, bool(settings and settings["kiosk"]))


def main() -> None:
    with open("/exacto_device.txt") as file:
        name = "exacto.devices." + file.read().strip().lower().replace("-", "_")
    __import__(name)
    firmware = Firmware(sys.modules[name].create())
    try:
        while True:
            firmware.step()
            firmware.device.rest()
    except KeyboardInterrupt:  # the flasher, about to back up the scores
        saves = getattr(firmware.app, "saves", None)
        if saves:
            saves.commit()
        raise
