"""Short tunes and LED colours, played a note at a time from the main loop."""

from adafruit_ticks import ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device
    from exacto.storage.settings import Settings

    Cue = tuple[int, tuple[tuple[int, int], ...]]

_REST = 0  # as a pitch
_DARK, GREEN, RED, GOLD = 0, 0x31D78C, 0xFF5D4A, 0xFFCF31

# A cue is the LED's colour, which shows until the last note ends, and the notes: hertz and ms.
MOVE: "Cue" = (_DARK, ((1319, 12),))
PICK: "Cue" = (_DARK, ((784, 30), (1175, 45)))
UNDO: "Cue" = (_DARK, ((784, 30), (523, 45)))
REFUSE: "Cue" = (_DARK, ((196, 70),))
HIT: "Cue" = (GREEN, ((784, 70), (988, 70), (1175, 70), (1568, 200), (_REST, 500)))
SCORE: "Cue" = (GOLD, ((1568, 60), (2093, 160)))
MISS: "Cue" = (RED, ((330, 120), (247, 220), (_REST, 500)))
WIN: "Cue" = (
    GOLD,
    ((523, 110), (659, 110), (784, 110), (1047, 220), (784, 110), (1047, 380), (_REST, 900)),
)


class Cues:
    def __init__(self, device: "Device", settings: "Settings") -> None:
        self.hushed = False  # lights only
        self.device = device
        self.settings = settings
        self.cue: Cue | None = None
        self._notes_begun = 0
        self._note_began = self._note_ms = 0

    def play(self, cue: "Cue") -> None:
        self.cue, self._notes_begun, self._note_ms = cue, 0, 0

    def stop(self) -> None:
        """Before slow work, which would hold the note. A cue that has not begun is kept."""
        if self.cue and self._notes_begun:
            self.cue = None
            self.device.tone(_REST, 0)
            self.device.led(0)

    def step(self, now: int) -> None:
        cue, settings = self.cue, self.settings
        if not cue or 0 <= ticks_diff(now, self._note_began) < self._note_ms:
            return
        light, notes = cue
        if self._notes_begun == len(notes):
            self.stop()
            return
        hertz, self._note_ms = notes[self._notes_begun]
        audible = settings["sound"] and settings["volume"] and not self.hushed
        self.device.tone(hertz if audible else _REST, settings["volume"])
        if not self._notes_begun:
            self.device.led(light)
        self._notes_begun += 1
        self._note_began = now

    def can_mute(self) -> bool:
        """Whether players get the switch. Guests do not."""
        return "sound" in self.device.features and not self.settings["kiosk"]

    def toggle_mute(self) -> None:
        self.settings.change("sound", 1 - self.settings["sound"])
        self.settings.save()
