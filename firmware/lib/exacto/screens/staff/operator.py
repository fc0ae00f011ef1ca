"""Settings, and the owner's tools."""

from exacto.draw.text import AFTER
from exacto.screens.menu import Menu, Row, link
from exacto.storage.saves import ID
from exacto.storage.setting_table import NO_WAY_BACK_IN, SETTINGS
from exacto.system.flow import Go
from exacto.words import ENGLISH, in_every_language, speak, spoken, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts
    from exacto.storage.setting_table import Setting

_EDITORS = {"name": Go("staff.rename"), "pin": Go("staff.new_pin")}  # for settings that are typed


class Operator(Menu):
    falling: "Setting | None" = None  # whose last step was down

    def __init__(self, parts: "Parts", back_from: str = "") -> None:
        """`back_from` is the key of the row to start at."""
        self.parts = parts
        self.settings = parts.settings
        self.build_menu(back_from)

    def build_menu(self, key: str) -> None:
        rows = [self.row_for(setting) for setting in SETTINGS if setting.label]
        after_pin = [row.key for row in rows].index("pin") + 1
        rows.insert(
            after_pin, Row("remove_pin", tr("Remove the PIN"), self.remove_pin, lambda: AFTER)
        )
        usb = tr("Open USB") if self.parts.device.file.is_hidden else tr("Close USB")
        test = tr("Test buttons") if self.parts.device.labels else tr("Test screen")
        rows += [
            link("remove_score", tr("Remove a score"), Go("staff.remove_score")),
            Row("reset_scores", tr("Reset scores"), self.reset_scores, lambda: AFTER),
            link("counts", tr("Play counts"), Go("staff.counts")),
            link("test_card", test, Go("staff.test_card", True)),
            link("calibrate", tr("Adjust touch"), Go("staff.calibrate", True)),
            Row("open_usb", usb, self.toggle_usb, lambda: AFTER),
        ]
        useless = self.useless_keys()
        rows = [row for row in rows if row.key not in useless]
        heading = tr("Settings")
        if "hosted" not in self.parts.device.features:
            heading += "  #" + ID % self.parts.saves.journal.device_id
        super().__init__(self.parts, heading, rows, Go("menus.title"))
        if key:
            self.start_at(key)

    def useless_keys(self) -> list[str]:
        """The keys of the rows that would do nothing on this device."""
        features, chip = self.parts.device.features, self.parts.device.chip
        is_hosted = "hosted" in features
        keys = []
        for its_keys, is_of_use in (
            (("sound", "volume"), "sound" in features),
            (("brightness",), "fixed_light" not in features),
            (("dim_after", "sleep_after"), "battery" in features or "supply" in features),
            (("calibrate",), self.parts.can_calibrate()),
            (("kiosk",), not is_hosted),
            (("remove_pin",), self.settings["pin"] and not self.settings["kiosk"]),
            (("demo_after", "warn_after"), chip.safe_mode and not is_hosted),
            (("open_usb",), self.settings["kiosk"] and not is_hosted),
        ):
            keys += [] if is_of_use else list(its_keys)
        return keys

    def row_for(self, setting: "Setting") -> Row:
        label = tr(setting.label)
        if setting.name in _EDITORS:
            return link(setting.name, label, _EDITORS[setting.name])
        if setting.name == "language":
            return Row("language", label, self.next_language, lambda: self.settings["language"])
        return Row(
            setting.name,
            label,
            action=self.toggle_kiosk if setting.name == "kiosk" else lambda: self.advance(setting),
            value=lambda: setting.words(self.settings[setting.name]),
        )

    def leave(self) -> None:
        self.settings.save()

    def advance(self, setting: "Setting") -> None:
        value = self.settings[setting.name]
        stepped = setting.after(value, self.falling is setting)
        self.falling = setting if stepped < value else None
        self.settings.change(setting.name, stepped)
        self.parts.power.light()

    def next_language(self) -> None:
        """The one after the owner's language, though a guest may have left another showing."""
        speak(self.settings["language"])
        codes = in_every_language(ENGLISH)
        speak(codes[(codes.index(spoken()) + 1) % len(codes)])
        self.settings.change("language", spoken())
        self.build_menu("language")
        self.ui.show(self.enter())

    def remove_pin(self) -> Go:
        settings = self.settings

        def erase() -> Go:
            settings.change("pin", "")
            settings.save()
            return Go("staff.operator", "pin")

        return Go("staff.confirm", tr("Erase the PIN?"), erase, Go("staff.operator", "remove_pin"))

    def reset_scores(self) -> Go:
        saves, back = self.parts.saves, Go("staff.operator", "reset_scores")

        def erase() -> Go:
            saves.remove_scores(range(len(saves.scores)))
            return back

        return Go("staff.confirm", tr("Reset scores?"), erase, back)

    def toggle_kiosk(self) -> Go | None:
        if not self.parts.device.chip.safe_mode:
            return Go("menus.notice", tr("Kiosk"), [tr(NO_WAY_BACK_IN)])
        if not self.settings["pin"]:
            return Go("staff.new_pin", True)
        self.settings.change("kiosk", 1 - self.settings["kiosk"])
        self.settings.save()
        self.parts.restart()  # USB opens and closes only at start-up
        return None

    def toggle_usb(self) -> None:
        saves = self.parts.saves
        saves.usb_open = int(self.parts.device.file.is_hidden)
        saves.commit()
        saves.journal.catch_up()  # a computer may take the drive before the game is back
        self.parts.restart()
