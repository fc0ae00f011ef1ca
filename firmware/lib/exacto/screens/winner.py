from exacto.devices import OK
from exacto.draw.colours import GOLD, PLAYERS, WHITE
from exacto.draw.scene import Scene, name_of
from exacto.rules.match import Match
from exacto.screens import Go, Screen
from exacto.system import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.screens import Script

FALL_FRAMES = 60


class Winner(Screen):
    drops_early_presses = True

    def enter(self) -> Scene:
        art, game = self.app.art, self.app.session().game
        assert isinstance(game, Match)
        winners = game.winners()
        scene = Scene(art)
        self.confetti = [scene.picture("mini%d" % colour, 0, -20) for colour in range(8)]
        scene.picture("trophy", scene.middle, art.height * 15 // 100)
        large = len(winners) <= 2
        for at, player in enumerate(winners):
            x = scene.middle + (2 * at + 1 - len(winners)) * (22 if large else 9) * art.unit
            scene.face(game.seats, player, x, art.height * 44 // 100, large)
        y, boards = art.height * 68 // 100, max(game.scores)
        if len(winners) == 1:
            scene.text(
                name_of(game.seats, winners[0]) + " wins!", scene.middle, y, PLAYERS[winners[0]]
            )
        else:
            scene.text("A shared win!", scene.middle, y, GOLD)
        tally = "%d board%s" % (boards, "s" if boards > 1 else "")
        scene.text(tally, scene.middle, y + art.bar, WHITE)
        scene.hints(self.app.device.labels, "Scores & rematch")
        self.app.cues.play(cues.WIN)
        return scene

    def animate(self) -> "Script":
        """The eight colours fall down both sides, and stay."""
        art = self.app.art
        for frame in range(FALL_FRAMES + 1):
            for colour, piece in enumerate(self.confetti):
                inset = art.width * (3 + colour // 2 % 2 * 7) // 100
                piece.x = art.width - inset - piece.tile_width if colour % 2 else inset
                rest = art.height * (10 + colour // 2 * 20) // 100
                piece.y = rest - art.height * (FALL_FRAMES - frame) ** 2 // FALL_FRAMES**2
            yield 30

    def handle(self, button: int) -> Go | None:
        return Go("standings") if button == OK else None
