"""A kiosk's warning before it clears a game that its players have left."""

from exacto.draw.colours import GOLD
from exacto.draw.scene import Scene
from exacto.screens import Go, Screen
from exacto.system import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens import Script

SECONDS = 15


class StillThere(Screen):
    def enter(self) -> Scene:
        art = self.app.art
        game = self.game = self.app.session().game
        scene = Scene(art)
        scene.heading("Still playing?")
        scene.face(game.seats, game.turn, scene.middle, art.height * 38 // 100, True)
        self.count = scene.text("", scene.middle, art.height * 68 // 100, columns=10)
        scene.text("Press any button", scene.middle, scene.bottom_line, GOLD)
        return scene

    def animate(self) -> "Script":
        for left in range(SECONDS, 0, -1):
            self.count.set("Ends in %d" % left)
            self.app.cues.play(cues.MOVE)
            yield 1000
        if not self.game.over:
            self.app.session().end()
        yield self.app.idle.next_act()

    def handle(self, button: int) -> Go:
        if self.game.over:
            return Go("run_over" if self.game.solo else "winner")
        return Go("handover", 400)
