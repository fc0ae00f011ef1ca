"""What to tell someone whose drive is hidden, or refuses us."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exacto_tools.devices import catalogue
from exacto_tools.disk.causes import Cause, cause_of
from exacto_tools.terminal.errors import UserError

# Into safe mode. CircuitPython listens for the press for one second. On a SAMD51 that second
# follows half a second of the bootloader's, and on a Pico W a second's wait for the radio.
_WAYS_IN = (
    "On a PyBadge, PyGamer, CLUE or any SAMD51 or nRF52840, press reset, wait one second and press "
    "it again (a quicker second press starts the bootloader).",
    "On an ESP32, press reset, and then BOOT or D0 while its LED blinks yellow.",
    "On a Pico with CircuitPython 10.0 or newer, plug it in and then keep tapping BOOTSEL for "
    "three seconds.",
)
OPEN_USB = 'A kiosk hides its drive and port until you choose Settings, then "Open USB".'
KIOSK_HINT = "\n  - ".join(
    [
        f"{OPEN_USB} Without the PIN, start it in safe mode:",
        *_WAYS_IN,
        *(device.way_in for device in catalogue.devices().values() if device.way_in),
    ]
)
ERASE = (
    "copy your files off, run `import storage; storage.erase_filesystem()` at the device's "
    "prompt, and flash again. The scores survive that."
)
CURE_FOR_DAMAGE = f"Plug the device in again and try again. If the fault returns, {ERASE}"

# The drive's state, and the cure.
_DAMAGED = ("is damaged, or lost its connection", CURE_FOR_DAMAGE)
_FAULTS = {
    Cause.ABSENT: ("is no longer there", "Plug the device in again, and try again."),
    Cause.FORBIDDEN: (
        "is forbidden to you",
        "Mount it as yourself, by opening it in the file manager. On macOS, allow your terminal "
        "to use removable volumes, under Privacy & Security. If a file is locked, unlock it.",
    ),
    Cause.READ_ONLY: (
        "is read-only",
        "Plug the device in again. If it stays so, its boot.py may have locked it: start it in "
        f"CircuitPython's safe mode. {' '.join(_WAYS_IN)} If even that fails, {ERASE}",
    ),
    Cause.FULL: ("is full", "Move files off the drive, and empty its trash."),
    Cause.DAMAGED: _DAMAGED,
    Cause.IN_USE: ("is in use", "Close the programs that have its files open, and try again."),
}


def about_drive(root: Path, error: OSError) -> str:
    cause = cause_of(error)
    if cause is Cause.ABSENT and _has_entries(root):
        cause = Cause.DAMAGED  # the drive is still there, but lists a file that is not
    state, cure = _FAULTS.get(cause, _DAMAGED)
    file = str(error.filename or "").removeprefix(str(root)).lstrip("/\\")
    where = f"{file}: " if file else ""
    return f"{root} {state} ({where}{error.strerror or error}). {cure}"


@contextmanager
def drive_faults(root: Path) -> Iterator[None]:
    """Explain an error from the system as a fault of this drive."""
    try:
        yield
    except OSError as error:
        raise UserError(about_drive(root, error)) from None


def _has_entries(root: Path) -> bool:
    """The place where a drive was mounted may stay behind, empty."""
    try:
        return any(root.iterdir())
    except OSError:
        return False
