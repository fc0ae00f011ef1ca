from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import TICK
from exacto.screens import Go, Screen, moved
from exacto.system import cues

CAPTIONS = {
    "resume": "Resume",
    "play": "Play",
    "solo": "Solo",
    "how_to": "How to",
    "top_ten": "Top ten",
    "sound": "Sound on",
    "muted": "Sound off",
    "operator": "Settings",
}


class Title(Screen):
    at = 0

    def enter(self) -> Scene:
        app, art = self.app, self.app.art
        self.items = ["resume"] if app.saves.game else []
        self.items += ["play", "solo", "how_to", "top_ten"]
        if app.can_mute():
            self.items.append("sound" if app.settings["sound"] else "muted")
        self.items.append("operator")

        scene = Scene(art, art.masthead())
        name = app.settings["name"]
        scene.text(
            name or "Trust your eyes", scene.middle, art.height * 53 // 100, WHITE if name else GREY
        )
        self.pitch = min(art.width // len(self.items), art.width // 6)
        self.left = scene.middle - self.pitch * (len(self.items) - 1) // 2
        y = art.height * 71 // 100
        for at, item in enumerate(self.items):
            size = scene.picture(item, self.left + at * self.pitch, y).tile_width
        self.marker = scene.box(0, y + size // 2 + 2 * art.unit + 1, size, 2 * art.unit, GOLD)
        self.caption = scene.text("", scene.middle, scene.bottom_line, GOLD, columns=9)
        scene.arrows(scene.bottom_line, 35 * art.unit)
        scene.hints(app.device.labels, TICK)
        self.mark()
        return scene

    def mark(self) -> None:
        self.marker.x = self.left + self.at * self.pitch - self.marker.width // 2
        self.caption.set(CAPTIONS[self.items[self.at]])

    def handle(self, button: int) -> Go | None:
        if button == OK:
            self.app.cues.play(cues.PICK)
            return self.choose(self.items[self.at])
        self.at = 0 if button == BACK else moved(self.at, button, len(self.items))
        self.app.cues.play(cues.MOVE)
        self.mark()
        return None

    def choose(self, item: str) -> Go | None:
        app = self.app
        if item == "resume":
            if app.session().resume():
                return Go("handover")
            app.saves.game = b""
            return Go("notice", "Cannot resume", ["That game was dealt from other decks."])
        if item == "play":
            return Go("setup")
        if item == "solo":
            app.session().start_run()
            return Go("handover")
        if item == "operator":
            return Go("unlock" if app.settings["pin"] or app.settings["kiosk"] else "operator")
        if item in ("sound", "muted"):
            app.toggle_sound()
            app.show(self.enter())
            return None
        return Go(item)
