"""The order in which the game comes up: the logo, the whole title, and then all the rest.

CircuitPython collects garbage after every import, so each takes 5 to 20 ms. That is why each
step imports only what it needs, and why this file goes once it has run.
"""

from exacto.system.modules import Temporary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App
    from exacto.devices.contract import Device

# These stay in memory, so that play never waits for an import. Other screens load when opened.
_RESIDENT = ("menus", "play.handover", "play.turn", "play.reveal")
_NEWER_SAVES = "The saves are from a newer Exacto. Nothing is saved until you update."


class PowerOn:
    def __init__(self, device: "Device", root: str) -> None:
        """Shows the logo."""
        from exacto.draw.art import Art
        from exacto.draw.masthead import draw_masthead
        from exacto.draw.metrics import Metrics
        from exacto.draw.view import View

        metrics = Metrics(device.display.width, device.display.height)
        self.device = device
        self.root = root
        self.stem = "%s/boards_data/%dx%d" % (root, metrics.width, metrics.height)
        self.view = View(device.display, Art(self.stem + ".art", metrics))
        self.group = self.view.first_scene()
        draw_masthead(self.view.art, self.group)
        device.display.refresh()

    def draw_title(self) -> None:
        """Reads the saves and the settings, since they decide what the title offers."""
        from exacto.draw.scene import Scene
        from exacto.storage.saves import Saves

        __import__("exacto.screens.modes")  # it must stay, though the title's code goes
        with Temporary():
            from exacto.screens.title_card import TitleCard
            from exacto.storage import settings_file

        device = self.device
        self.saves = Saves(device.nvm, device.chip)
        self.settings, self.problems = settings_file.load(self.root, self.saves)
        device.backlight(self.settings["brightness"])
        scene = Scene(self.view.art, self.group)
        can_mute = self.settings.offers_mute(device.features)
        self.card = TitleCard(scene, device.labels, self.settings, bool(self.saves.game), can_mute)
        device.display.refresh()

    def build_app(self) -> "App":
        for name in _RESIDENT:
            __import__("exacto.screens." + name)
        # Nothing imports these again, and over 60 listed modules double a collection's time.
        with Temporary():
            from exacto.app import App
            from exacto.screens.parts import Parts
        return App(Parts(self.device, self.view, self.saves, self.settings, self.stem + ".deck"))

    def open_first_screen(self, app: "App") -> None:
        from exacto.rules.deck import DeckError
        from exacto.system.destination import Go

        if self.settings["kiosk"]:
            self.device.watch(True)
        if self.saves.usb_open:  # good for one start only
            self.saves.set_usb_open(False)
        if self.saves.journal.newer:
            self.problems.append(_NEWER_SAVES)
        if self.problems:
            self.card.scene.clear()
            app.open(Go("menus.notice", "Check settings", self.problems))
        else:
            app.open(Go("menus.title", self.card))
        with Temporary():
            self.device.start_extras()
        try:
            app.parts.prepare_stage()
        except DeckError as error:
            app.report(error)
