"""Each player stands on the boards that they have won. Cups count the matches won."""

import bitmaptools
import displayio
from adafruit_display_shapes.rect import Rect

from exacto.draw.colours import BACK, GOLD, GREY, WHITE
from exacto.draw.scene import MIDDLE
from exacto.draw.text import LEFT
from exacto.screens.scoreboard import Scoreboard
from exacto.widgets.grid import cells
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene


class Standings(Scoreboard):
    other_page = "play.your_eye"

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
        for player, cell in enumerate(cells(scene, pitch * players, floor, 0, (players, 1))):
            score, wins = game.scores[player], game.setup.wins[player]
            if score:
                cell.group.append(_stack(board, score))
            cell.face(game.setup, player, 0, -score * thickness - metrics.middle_face // 2, MIDDLE)
            cell.text("%d" % score, 0, line * 2 // 3, GOLD if 0 < score == best else WHITE)
            if has_tally:
                digits = "%d" % wins
                x, y = (1 - len(digits)) * metrics.cell // 2, line * 5 // 3
                cell.picture("small_cup", x - metrics.dots(4), y)
                cell.text(digits, x + 2, y, GOLD if wins else GREY, LEFT)
        return scene


def _stack(board: Rect, count: int) -> displayio.TileGrid:
    x, y = -board.width // 2, -count * board.height
    return displayio.TileGrid(board.bitmap, pixel_shader=board.pixel_shader, height=count, x=x, y=y)
