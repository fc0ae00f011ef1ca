"""The backlight and restarts, and on battery dimming and sleep."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.devices.contract import Device
    from exacto.storage.settings import Settings
    from exacto.system.idle import Idle

_DIM_PERCENT = 10
_NAP_MS = 1000


class Power:
    def __init__(
        self,
        device: "Device",
        settings: "Settings",
        idle: "Idle",
        before_sleep: "Callable[[], None]",
    ) -> None:
        self.asleep = False
        self._dimmed = False
        self.device = device
        self.settings = settings
        self.idle = idle
        self.before_sleep = before_sleep

    def light(self) -> None:
        """Set the backlight as the settings say."""
        self.device.backlight(self.settings["brightness"])

    def wake(self) -> bool:
        """At a press. True if it was asleep, so that the press should do nothing else."""
        was_asleep = self.asleep
        if self._dimmed:
            self.light()
        self.asleep = self._dimmed = False
        self.idle.touch()
        return was_asleep

    def step(self) -> None:
        if not self.device.on_battery():
            if self._dimmed:
                self.wake()
        elif not self.asleep and self._is_due("sleep_after"):
            self.before_sleep()
            self.device.backlight(0)
            self.asleep = self._dimmed = True
        elif not self._dimmed and self._is_due("dim_after"):
            self.device.backlight(_DIM_PERCENT)
            self._dimmed = True

    def nap_if_asleep(self) -> None:
        if self.asleep:
            self.device.nap(_NAP_MS)

    def restart(self) -> None:
        self.device.watch(False)  # or the chip would report a hang
        self.device.reset()

    def _is_due(self, setting: str) -> bool:
        seconds = self.settings[setting]
        return seconds > 0 and self.idle.unused_ms >= 1000 * seconds
