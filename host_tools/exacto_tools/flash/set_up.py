"""What a flash does to one device's settings."""

from exacto.storage.setting_table import SWITCH
from exacto.storage.settings_file import MAX_BYTES
from exacto_tools.connection.drive import Contents
from exacto_tools.flash import kiosk, settings_check
from exacto_tools.flash.installed import settings_path
from exacto_tools.payload import settings, settings_edit
from exacto_tools.payload.settings import FromMenu, Values


class SetUp:
    """Nothing is written here. `new_file` is None if settings.toml is right as it is."""

    def __init__(
        self, contents: Contents, wanted: Values, pins: kiosk.Pins, from_menu: FromMenu
    ) -> None:
        self.from_menu = from_menu
        self._pins = pins
        self._wanted = dict(wanted)
        self.new_file = self._changed(settings_check.read(contents)) if wanted else None
        data = self.new_file or contents.read(settings_path(contents), MAX_BYTES) or b""
        self.in_force = settings.in_force(data, from_menu)

    def keys(self) -> str:
        return ", ".join(map(settings.key_of, self._wanted))

    def mode(self) -> str:
        """To follow a sentence: ", kiosk on"."""
        return "".join(
            f", {name.replace('_', ' ')} {value if isinstance(value, str) else SWITCH[value]}"
            for name in ("kiosk", "language", "test_card")
            if (value := self._wanted.get(name)) is not None
        )

    def tell_pin(self) -> None:
        if self._wanted.get("kiosk"):
            is_certain = "pin" in self._wanted or self.from_menu is not None
            self._pins.tell(str(self.in_force["pin"]), is_certain)

    def pin_to_show(self, dry_run: bool) -> str:
        """The PIN's digits if this flash sets the PIN or kiosk mode, and otherwise a word."""
        pin = str(self.in_force["pin"])
        if not pin:
            return "none"
        if dry_run and self._pins.is_new(pin):  # the real flash will make another
            return "new"
        return pin if self._wanted.get("kiosk") or "pin" in self._wanted else "kept"

    def _changed(self, data: bytes) -> bytes | None:
        if self._wanted.get("kiosk") and "pin" not in self._wanted and not kiosk.pin_in(data):
            self._wanted["pin"] = self._pins.spare
        changed = settings_edit.with_values(data, self._wanted, self.from_menu)
        return None if changed == data else changed
