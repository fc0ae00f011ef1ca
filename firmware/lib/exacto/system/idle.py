"""How long the device has been left alone, and what follows: timed saves, dimming and sleep."""

from adafruit_ticks import ticks_diff

from exacto.storage.saves import ENDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.devices.contract import Device
    from exacto.storage.saves import Saves
    from exacto.storage.settings import Settings

_LOOK_MS = 250
_DAY_MS = 86400000  # counting stops here, so that the sums stay small integers
_DIM_PERCENT = 10
_NAP_MS = 1000
_SETTLED_MS = 3000  # after the last press, a changed setting is taken to be what is wanted
_HEALTHY_MS = 600000  # running this long shows that a restart has cured the last fault
# A SAMD51's nvm can take five erases a day. So the second copy may be brought up to date twice
# after a switch-on, and then once in eight hours.
_COPY_MS = 28800000
_COPIES_IN_HAND = 2


class Idle:
    """Times are added up as they pass, since a difference of ticks holds for only three days."""

    def __init__(self, now: int) -> None:
        self.running_ms = 0  # since switch-on
        self.still_ms = 0  # since the last press or movement on the screen
        self.unused_ms = 0  # the same, but the attract loop's movement does not count
        self.passed_ms = 0  # between the last two looks
        self._looked_at = now

    def touch(self) -> None:
        self.still_ms = self.unused_ms = 0

    def step(self, now: int, moving: bool, attracting: bool) -> bool:
        """True four times a second, when the sums have been brought up to date."""
        passed = ticks_diff(now, self._looked_at)
        if passed < _LOOK_MS:
            return False
        self._looked_at, self.passed_ms = now, passed
        self.running_ms = min(self.running_ms + passed, _DAY_MS)
        self.still_ms = 0 if moving else min(self.still_ms + passed, _DAY_MS)
        self.unused_ms = 0 if moving and not attracting else min(self.unused_ms + passed, _DAY_MS)
        return True


class Autosave:
    """The saves that no press asks for."""

    def __init__(self, saves: "Saves", settings: "Settings", idle: Idle) -> None:
        self.saves = saves
        self.settings = settings
        self.idle = idle
        self._credit_ms = _COPIES_IN_HAND * _COPY_MS

    def step(self) -> None:
        """Call it each time that `idle` has been brought up to date."""
        saves, idle = self.saves, self.idle
        self._credit_ms = min(self._credit_ms + idle.passed_ms, _COPIES_IN_HAND * _COPY_MS)
        if saves.faults_in_a_row and idle.running_ms >= _HEALTHY_MS:
            saves.faults_in_a_row = 0
            saves.due = True
        if idle.still_ms < _SETTLED_MS:
            return
        if self.settings.unsaved:
            self.settings.save()
        elif saves.stage < ENDED and self._credit_ms >= _COPY_MS and not saves.journal.is_copied():
            self._credit_ms -= _COPY_MS
            saves.journal.catch_up()


class Power:
    def __init__(
        self, device: "Device", settings: "Settings", idle: Idle, before_sleep: "Callable[[], None]"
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

    def _is_due(self, setting: str) -> bool:
        seconds = self.settings[setting]
        return seconds > 0 and self.idle.unused_ms >= 1000 * seconds
