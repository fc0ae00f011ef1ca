from exacto.devices import OK
from exacto.draw.colours import CIRCLES, GOLD, PLAYERS
from exacto.draw.scene import name_of
from exacto.rules.match import Match
from exacto.screens import Screen
from exacto.system import cues
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui
_FALL_FRAMES = 60


class Winner(Screen):
    NEEDS = ("session",)
    drops_early_presses = True

    def __init__(self, ui: "Ui", session: "Session") -> None:
        assert isinstance(session.game, Match)
        self.ui = ui
        self.match = session.game

    def enter(self) -> "Scene":
        metrics, scene = self.ui.metrics, self.ui.scene()
        seats, winners = self.match.seats, self.match.winners()
        self.confetti = [scene.picture("mini%d" % colour, 0, -20) for colour in range(len(CIRCLES))]
        scene.large_picture("trophy", metrics.middle, metrics.down(15))
        large = len(winners) <= 2
        half_pitch = (22 if large else 9) * metrics.unit
        for at, player in enumerate(winners):
            x = metrics.middle + (2 * at + 1 - len(winners)) * half_pitch
            scene.face(seats, player, x, metrics.down(44), large)
        y, boards = metrics.down(68), max(self.match.scores)
        if len(winners) == 1:
            scene.centred(name_of(seats, winners[0]) + " wins!", y, PLAYERS[winners[0]])
        else:
            scene.centred("A shared win!", y, GOLD)
        scene.centred("%d board%s" % (boards, "s" if boards > 1 else ""), y + metrics.bar)
        scene.hints(self.ui.labels, "Scores & rematch")
        self.ui.cues.play(cues.WIN)
        return scene

    def animate(self) -> "Script":
        """The eight colours fall down both sides, and stay."""
        metrics = self.ui.metrics
        for frames_left in range(_FALL_FRAMES, -1, -1):
            still_to_fall = metrics.height * frames_left**2 // _FALL_FRAMES**2
            for colour, piece in enumerate(self.confetti):
                row, on_right = divmod(colour, 2)
                inset = metrics.width * (10 if row % 2 else 3) // 100
                piece.x = metrics.width - inset - piece.tile_width if on_right else inset
                piece.y = metrics.down(10 + row * 20) - still_to_fall
            yield 30

    def handle(self, button: int) -> Go | None:
        return Go("play.standings") if button == OK else None
