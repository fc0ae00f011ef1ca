"""What a kiosk needs: a way back in, and a PIN."""

import secrets
import string
from collections.abc import Collection

from exacto.devices import chips
from exacto.storage.setting_table import PIN_LENGTH
from exacto_tools.connection.advice import OPEN_USB
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.payload import settings
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make
from exacto_tools.terminal.streams import insist


class Pins:
    """One flash's PIN for every kiosk that has none, and what the owner has been told."""

    def __init__(self, on_the_shelf: Collection[str] = ()) -> None:
        """If all PINs on the shelf are the same, the spare is that PIN. Otherwise it is new."""
        self._is_new = len(set(on_the_shelf)) != 1
        made = "".join(secrets.choice(string.digits) for _ in range(PIN_LENGTH))
        self.spare = made if self._is_new else next(iter(on_the_shelf))
        self._told: set[str] = set()

    def is_new(self, pin: str) -> bool:
        return self._is_new and pin == self.spare

    def tell(self, pin: str, is_certain: bool) -> None:
        """Print each PIN only once, however many devices have it."""
        if pin in self._told:
            return
        if self.is_new(pin):
            insist(f"The new staff PIN is {pin}. Write it down.")
        else:
            unless = "" if is_certain else ", unless changed on the device"
            print(f"The staff PIN is {pin}{unless}.")
        if not self._told:
            print(f"{OPEN_USB} If you forget the PIN, see docs/cafe.md.")
        self._told.add(pin)


def require_way_back_in(device: DeviceInfo) -> None:
    if device.chip.safe_mode:
        return
    reason = (
        "It hides the drive, and Exacto does not know this device's chip or its way into safe "
        "mode, so a lost PIN could lock you out."
        if device.chip == chips.UNKNOWN
        else "This device cannot close its serial port, so anyone with a cable could read the PIN."
    )
    raise UserError(
        f"Kiosk mode is refused. {reason} Leave kiosk mode off, and guard the settings with "
        f"--pin{with_make('PIN=')} alone."
    )


def pin_in(data: bytes) -> str:
    """Empty if this settings.toml has no PIN. A bad PIN is refused, not replaced unasked."""
    values, crcs, _ = settings.read(data)
    if "pin" in crcs and "pin" not in values:
        raise UserError(
            f"Kiosk mode needs a PIN, and in settings.toml EXACTO_PIN must be {PIN_LENGTH} "
            f"digits. Give one with --pin{with_make('PIN=')}, or delete that line to have a PIN "
            "made."
        )
    return str(values.get("pin", ""))
