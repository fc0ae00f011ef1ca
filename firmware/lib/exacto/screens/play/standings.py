"""Each player stands on the boards that they have won. Cups count the matches won."""

import bitmaptools
import displayio
from adafruit_display_shapes.rect import Rect

from exacto.draw.colours import BACK, GOLD, GREY, WHITE
from exacto.draw.scene import MIDDLE
from exacto.draw.text import LEFT
from exacto.screens.scoreboard import Scoreboard
from exacto.system.flow import Go
from exacto.widgets.grid import middles
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene


class Standings(Scoreboard):
    other_page = Go("play.your_eye")

    def enter(self) -> "Scene":
        game, metrics = self.game, self.ui.metrics
        scene = self.page(tr("Standings") if self.in_game else tr("Final scores"))
        players, best, line = len(game.seats), max(game.scores), metrics.dots(11)
        has_tally = sum(game.setup.wins) > (len(game.winners()) if game.over else 0)
        floor = metrics.page_top + metrics.page - line * (1 + has_tally) - 2
        pitch = metrics.across // max(players, 4)
        room = floor - metrics.page_top - metrics.middle_face
        thickness = min(room // max(best, 1), line * 2 // 3)
        board = Rect(0, 0, pitch * 3 // 4, thickness, fill=BACK)
        assert isinstance(board.bitmap, displayio.Bitmap)
        bitmaptools.fill_region(board.bitmap, 0, 0, board.width, 1, 1)  # a black edge
        scene.box(metrics.middle - pitch * players // 2, floor, pitch * players, 1, GREY)
        places = middles(metrics.middle, floor, pitch * players, 0, (players, 1))
        for player, (x, _) in enumerate(places):
            score, wins = game.scores[player], game.setup.wins[player]
            top = floor - score * thickness
            if score:
                scene.group.append(_stack(board, score, x, top))
            scene.face(game.setup, player, x, top - metrics.middle_face // 2, MIDDLE)
            colour = GOLD if 0 < score == best else WHITE
            scene.text("%d" % score, x, floor + line * 2 // 3, colour)
            if has_tally:
                digits = "%d" % wins
                left, y = x + (1 - len(digits)) * metrics.cell // 2, floor + line * 5 // 3
                scene.picture("small_cup", left - metrics.dots(4), y)
                scene.text(digits, left + 2, y, GOLD if wins else GREY, LEFT)
        return scene


def _stack(board: Rect, count: int, middle: int, y: int) -> displayio.TileGrid:
    x = middle - (board.width + 1) // 2
    return displayio.TileGrid(board.bitmap, pixel_shader=board.pixel_shader, height=count, x=x, y=y)
