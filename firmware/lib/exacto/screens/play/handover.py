"""Between turns: whose go it is. The back stays away until they are ready."""

from exacto.devices import BACK, OK
from exacto.draw.colours import BLACK, GOLD, GREY, PLAYERS, WHITE
from exacto.draw.scene import name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import LEFT, PAUSE, RIGHT, STAR, ink, one_cell
from exacto.rules.match import ROUNDS
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens import Screen
from exacto.system.destination import Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.stage import Stage
    from exacto.rules.game import Game
    from exacto.storage.session import Session
    from exacto.system.animation import Script
    from exacto.widgets.ui import Ui

_CORNER_COLUMNS = 5  # for "14/14"


class Handover(Screen):
    NEEDS = ("session", "stage")
    on_table = in_game = True

    def __init__(self, ui: "Ui", session: "Session", stage: "Stage", ignore_ok_ms: int = 0) -> None:
        """`ignore_ok_ms` keeps the last player's extra press from skipping this screen."""
        self.ui = ui
        self.stage = stage
        self.game = session.game
        self.demo = session.demo
        self.seat = self.game.seats[self.game.turn]
        self.ignore_ok_ms = ignore_ok_ms

    def enter(self) -> "Scene":
        game, metrics = self.game, self.ui.metrics
        table = self.stage.lay_front(game.deal)
        self.stage.show_bar(MatchBar, game)
        aside = table.layer(ASIDE)
        x, y, line = table.back_middle, metrics.height // 2, metrics.bar
        aside.face(game.seats, game.turn, x, y - line, large=True)
        aside.text(name_of(game.seats, game.turn) + "'s", x, y + line * 5 // 4, PLAYERS[game.turn])
        aside.text("easy turn" if self.seat == HELPED else "turn", x, y + 2 * line, GREY)
        bottom = table.layer(BOTTOM)
        if self.demo:
            bottom.footer("Press any button", GOLD)
        else:
            bottom.hints(self.ui.labels, None if self.seat >= ROBOT else "Ready", PAUSE)
        return table.scene

    def animate(self) -> "Script":
        yield self.ignore_ok_ms
        self.ignore_ok_ms = 0
        if self.seat >= ROBOT:
            yield 700
            yield Go("play.turn")

    def handle(self, button: int) -> Go | None:
        if button == BACK:
            return Go("play.pause")
        return Go("play.turn") if button == OK and not self.ignore_ok_ms else None


class MatchBar:
    """The top bar of a match: every player's face and score, and the round."""

    def __init__(self, scene: "Scene", game: "Game") -> None:
        metrics, players = scene.metrics, len(game.seats)
        self.game = game
        highlight = self.highlight = scene.picture("highlight")
        highlight.y = 0
        snug = highlight.tile_width
        roomy = (metrics.width - _CORNER_COLUMNS * metrics.cell) // players
        self._pitch = max(snug, min(roomy, snug + 4 * metrics.unit))
        self.scores = []
        y = highlight.tile_height // 2
        for player in range(players):
            x = player * self._pitch
            scene.face(game.seats, player, x + 4 * metrics.unit + 3, y)
            self.scores.append(scene.text("0", x + 8 * metrics.unit + 6, y, align=LEFT))
        has_room = metrics.width - self._pitch * players >= _CORNER_COLUMNS * metrics.cell
        self._out_of = "/%d" % ROUNDS if has_room else ""
        self.corner = scene.text(
            "", metrics.width, y, GREY, RIGHT, _CORNER_COLUMNS if has_room else 2
        )

    def show_turn(self) -> None:
        game = self.game
        self.highlight.x = game.turn * self._pitch
        for player, score in enumerate(self.scores):
            score.set(
                one_cell(game.scores[player]),
                ink(BLACK, WHITE) if player == game.turn else ink(WHITE),
            )
        if game.first_to:
            self.corner.set(STAR + "%d" % game.first_to)
        else:
            self.corner.set("%d%s" % (game.round, self._out_of))

    def show_scores(self) -> None:
        for player, score in enumerate(self.scores):
            score.set(one_cell(self.game.scores[player]))
