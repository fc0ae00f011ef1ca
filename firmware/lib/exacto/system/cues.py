"""Short tunes and LED colours, played a note at a time from the main loop."""

from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Device
    from exacto.storage.settings import Settings

_REST = 0  # as a pitch
GREEN, RED, GOLD = 0x31D78C, 0xFF5D4A, 0xFFCF31


class Cue:
    def __init__(self, *notes: tuple[int, int], light: int = 0) -> None:
        """Each note is hertz and milliseconds. The LED shows `light` until the last one ends."""
        self.notes = notes
        self.light = light


MOVE = Cue((1319, 12))
PICK = Cue((784, 30), (1175, 45))
UNDO = Cue((784, 30), (523, 45))
REFUSE = Cue((196, 70))
HIT = Cue((784, 70), (988, 70), (1175, 70), (1568, 200), (_REST, 500), light=GREEN)
SCORE = Cue((1568, 60), (2093, 160), light=GOLD)
MISS = Cue((330, 120), (247, 220), (_REST, 500), light=RED)
WIN = Cue(
    (523, 110),
    (659, 110),
    (784, 110),
    (1047, 220),
    (784, 110),
    (1047, 380),
    (_REST, 900),
    light=GOLD,
)


class Cues:
    def __init__(self, device: "Device", settings: "Settings") -> None:
        self.hushed = False  # lights only
        self.device = device
        self.settings = settings
        self.cue: Cue | None = None
        self._notes_begun = 0
        self._note_began = self._note_ms = 0

    def play(self, cue: Cue) -> None:
        self.cue, self._notes_begun, self._note_ms = cue, 0, 0

    def stop(self) -> None:
        """Before slow work, which would hold the note. A cue that has not begun is kept."""
        if self.cue and self._notes_begun:
            self.cue = None
            self.device.tone(_REST, 0)
            self.device.led(0)

    def step(self, now: int) -> None:
        cue, settings = self.cue, self.settings
        if not cue or since(self._note_began, now) < self._note_ms:
            return
        if self._notes_begun == len(cue.notes):
            self.stop()
            return
        hertz, self._note_ms = cue.notes[self._notes_begun]
        audible = settings["sound"] and settings["volume"] and not self.hushed
        self.device.tone(hertz if audible else _REST, settings["volume"])
        if not self._notes_begun:
            self.device.led(cue.light)
        self._notes_begun += 1
        self._note_began = now

    def can_mute(self) -> bool:
        return self.settings.offers_mute(self.device.features)

    def toggle_mute(self) -> None:
        self.settings.change("sound", 1 - self.settings["sound"])
        self.settings.save()
