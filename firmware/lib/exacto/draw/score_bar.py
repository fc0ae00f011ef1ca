"""The top bar: every player's face and score, or a solo run's lives and points."""

from exacto.draw.colours import BAD, GOLD, GREY, PANEL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import HEART, LEFT, RIGHT, STAR, ink, one_cell
from exacto.rules.game import Game
from exacto.rules.match import ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MatchBar:
    def __init__(self, scene: Scene, game: Game) -> None:
        art = scene.art
        self.game = game
        highlight = self._highlight = scene.picture("chip")
        highlight.y = 0
        snug = highlight.tile_width
        roomy = (art.width - 30 * art.unit) // len(game.seats)  # leaves five letters in the corner
        self._pitch = max(snug, min(roomy, snug + 4 * art.unit))
        self._scores = []
        y = highlight.tile_height // 2
        for player in range(len(game.seats)):
            x = player * self._pitch
            scene.face(game.seats, player, x + 4 * art.unit + 3, y)
            self._scores.append(scene.text("0", x + 8 * art.unit + 6, y, align=LEFT))
        room = min(5, (art.width - self._pitch * len(game.seats)) // (6 * art.unit))
        self._out_of = "/%d" % ROUNDS if room == 5 else ""
        self.corner = scene.text("", art.width, y, GREY, RIGHT, 5 if room == 5 else 2)

    def show_turn(self) -> None:
        game = self.game
        self._highlight.x = game.turn * self._pitch
        for player, score in enumerate(self._scores):
            score.set(
                one_cell(game.scores[player]), ink(0, WHITE) if player == game.turn else ink(WHITE)
            )
        if game.first_to:
            self.corner.set(STAR + "%d" % game.first_to)
        else:
            self.corner.set("%d%s" % (game.round, self._out_of))

    def show_scores(self) -> None:
        for player, score in enumerate(self._scores):
            score.set(one_cell(self.game.scores[player]))


class RunBar:
    def __init__(self, scene: Scene, game: "Any") -> None:
        art, y = scene.art, scene.top_line
        self.game = game
        cell = 6 * art.unit
        self._hearts = [
            scene.text(HEART, cell + life * (cell + 2), y) for life in range(game.LIVES)
        ]
        self._points = scene.text("", scene.middle, y, columns=4)
        self.corner = scene.text("", art.width - 1, y, GOLD, RIGHT, 3)

    def show_scores(self) -> None:
        game = self.game
        for life, heart in enumerate(self._hearts):
            heart.set(HEART, ink(BAD if life < game.lives else PANEL))
        self._points.set("%d" % game.scores[0])
        self.corner.set(STAR + "%d" % game.streak if game.streak else "")

    show_turn = show_scores
