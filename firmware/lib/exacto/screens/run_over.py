from exacto.devices import OK
from exacto.draw.colours import GOLD, GREY, WHITE
from exacto.draw.scene import Scene
from exacto.screens import Go, Screen
from exacto.system import cues


class RunOver(Screen):
    drops_early_presses = True

    def enter(self) -> Scene:
        art, session = self.app.art, self.app.session()
        self.place = session.place
        scene = Scene(art)
        scene.heading("Run over")
        placed = self.place is not None
        if placed:
            scene.picture("trophy", scene.middle, art.height * 32 // 100)
            self.app.cues.play(cues.WIN)
        else:
            scene.face(session.game.seats, 0, scene.middle, art.height * 32 // 100, True)
        y = art.height * 58 // 100
        scene.text("%d points" % session.game.scores[0], scene.middle, y, WHITE)
        words = "Try again!" if self.place is None else "Top ten: number %d" % (self.place + 1)
        scene.text(words, scene.middle, y + art.bar, GOLD if placed else GREY)
        scene.hints(self.app.device.labels, "Sign it" if placed else "Next")
        return scene

    def handle(self, button: int) -> Go | None:
        if button != OK:
            return None
        return Go("standings") if self.place is None else Go("initials", self.place)
