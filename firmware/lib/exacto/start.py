"""From power-on to the main loop, and what happens after a crash."""

import traceback

import displayio

from exacto import devices
from exacto.words import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.devices.contract import Device
    from exacto.screens.halted import Halted
    from exacto.storage.saves import Saves


class Firmware:
    """Either `app` runs, or after a fault `halted` does."""

    def __init__(self, device: "Device") -> None:
        self.device = device
        self._saves: Saves | None = None
        self.app: App | None = None
        self.halted: Halted | None = None
        try:
            self._start()
        except Exception as error:
            self._recover(error)

    def step(self) -> None:
        try:
            if self.app:
                self.app.step()
            elif self.halted:
                self.halted.step()
                if self._saves:
                    self._saves.follow_usb()
        except Exception as error:
            self._recover(error)

    def saves(self) -> "Saves":
        """Opened when first asked for: after the logo, or after a fault that came before it."""
        if not self._saves:
            from exacto.storage.opening import open_saves

            self._saves = open_saves(self.device)
        return self._saves

    def stop(self) -> None:
        """For a computer, which may go on to read nvm, or to replace the save file."""
        if self.app:
            saves = self.saves()
            saves.follow_usb()
            saves.commit()
            saves.journal.catch_up()

    def _start(self) -> None:
        from exacto.power_on import PowerOn

        steps = PowerOn(self.device)
        if self.device.woke_by_watchdog() and not self._count("hangs"):
            self._halt(message("The game keeps hanging."))
            return
        steps.draw_title(self.saves())
        self.app = steps.build_app()
        steps.open_first_screen(self.app)

    def _recover(self, error: Exception) -> None:
        unattended = self.app and self.app.parts.settings["kiosk"]
        self._free_the_game()
        traceback.print_exception(error)
        worth_restarting = self._count("crashes")
        self.device.watch(False)  # only now: if the lines above fail too, it restarts us
        if worth_restarting and unattended:
            self.device.reset()
        self._halt("%s: %s" % (type(error).__name__, error))

    def _free_the_game(self) -> None:
        """The fault may be a full heap, and any stale word on a stack can hold on to the game."""
        if self.app:
            self.app.parts.memory.drop_table()
        self.app = None
        self.device.display.root_group = displayio.Group()
        self.device.collect_garbage()  # now, before the stack grows over those words again

    def _count(self, fault: str) -> bool:
        """Whether a restart is worth trying."""
        try:
            return self.saves().count_fault(fault)
        except Exception as error:  # the first fault must still be shown
            traceback.print_exception(error)
            return False

    def _halt(self, cause: str) -> None:
        from exacto.screens.halted import Halted

        self.halted = Halted(self.device, self._saves, cause)


def main() -> None:
    from exacto.devices.save_file import RealSaveFile

    file = RealSaveFile(for_writing=True)  # first, before a computer can take the drive
    device = devices.installed().create()
    device.file = file
    firmware = Firmware(device)
    try:
        while True:
            firmware.step()
            device.rest()
    except KeyboardInterrupt:
        firmware.stop()
        raise
