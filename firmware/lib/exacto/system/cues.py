"""Short tunes and LED colours, played a note at a time from the main loop."""

from exacto.draw.colours import BAD, GOLD, GOOD
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device
    from exacto.storage.settings import Settings

# The LED's colour, then hertz and milliseconds in turn. 0 Hz is a rest.
MOVE: tuple[int, ...] = (0, 1319, 12)
PICK = (0, 784, 30, 1175, 45)
UNDO = (0, 784, 30, 523, 45)
REFUSE: tuple[int, ...] = (0, 196, 70)
HIT = (GOOD, 784, 70, 988, 70, 1175, 70, 1568, 200, 0, 500)
MISS = (BAD, 330, 120, 247, 220, 0, 500)
WIN = (GOLD, 523, 110, 659, 110, 784, 110, 1047, 220, 784, 110, 1047, 380, 0, 900)


class Cues:
    def __init__(self, device: "Device", settings: "Settings") -> None:
        self._device = device
        self._settings = settings
        self._cue: tuple[int, ...] = ()
        self._at = self._began = self._lasts = 0
        self.hushed = False

    def play(self, cue: tuple[int, ...]) -> None:
        self._cue, self._at, self._lasts = cue, 1, 0

    def playing(self) -> bool:
        return bool(self._cue)

    def stop(self) -> None:
        """Before slow work, which would hold the note."""
        if self._cue and self._at > 1:
            self._cue = ()
            self._device.tone(0, 0)
            self._device.led(0)

    def step(self, now: int) -> None:
        cue, at = self._cue, self._at
        if not cue or since(self._began, now) < self._lasts:
            return
        if at >= len(cue):
            self.stop()
            return
        audible = self._settings["sound"] and self._settings["volume"] and not self.hushed
        self._device.tone(cue[at] if audible else 0, self._settings["volume"])
        if at == 1:
            self._device.led(cue[0])
        self._at, self._began, self._lasts = at + 2, now, cue[at + 1]
