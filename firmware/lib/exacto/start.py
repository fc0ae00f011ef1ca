"""From power-on to the main loop. Little is imported until the title is on the screen."""

import traceback

import displayio

from exacto import devices
from exacto.draw.art import Art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.devices.contract import Device
    from exacto.halted import Halted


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
            if device.woke_by_watchdog() and not self._count("hangs"):
                self._halt("The game keeps hanging.")
            else:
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
        unattended = settings and settings["kiosk"]
        # Free the game first: the fault may be a full heap.
        self.app = None
        self.device.display.root_group = displayio.Group()
        traceback.print_exception(error)
        worth_restarting = self._count("crashes")
        self.device.watch(False)  # only now: if the lines above fail too, it restarts us
        if worth_restarting and unattended:
            self.device.reset()
        self._halt("%s: %s" % (type(error).__name__, error))

    def _count(self, fault: str) -> bool:
        from exacto.system.recovery import count_fault

        return count_fault(self.device.nvm, self.device.chip, fault)

    def _halt(self, cause: str) -> None:
        from exacto import halted

        self.app = halted.Halted(self.device, cause)


def main() -> None:
    firmware = Firmware(devices.installed().create())
    try:
        while True:
            firmware.step()
            firmware.device.rest()
    except KeyboardInterrupt:  # the flasher, about to back up the scores
        saves = getattr(firmware.app, "saves", None)
        if saves:
            saves.commit()
        raise
