"""The top bar of today's boards: the day, and a grade for each round."""

from exacto.draw.colours import GOLD
from exacto.draw.text import LEFT
from exacto.rules.daily import ROUNDS
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.rules.daily import Daily

TO_COME = "to_come"  # in place of a grade


def in_a_row(grades: list[str]) -> list[str]:
    """A picture's name for each round."""
    return grades + [TO_COME] * (ROUNDS - len(grades))


def name_of_day(day: int) -> str:
    # Translators: the number of today's boards, in 11 letters at most.
    return tr("Day %d") % day


class DayBar:
    def __init__(self, scene: "Scene", game: "Daily", _to_beat: int) -> None:
        metrics = scene.metrics
        self.game = game
        scene.text(name_of_day(game.seed), metrics.cell // 2, metrics.top_line, GOLD, LEFT)
        last = metrics.width - metrics.dots(8) - metrics.bar // 2  # clear of the low-battery sign
        self._places = [
            (last - (ROUNDS - 1 - at) * metrics.bar, metrics.top_line) for at in range(ROUNDS)
        ]
        self._row = scene.layer()
        self._shown = -1
        self.corner = scene.layer()

    def show_turn(self) -> None:
        if self._shown != len(self.game.grades):
            self._shown = len(self.game.grades)
            self._row.clear()
            for grade, place in zip(in_a_row(self.game.grades), self._places):
                self._row.picture("small_" + grade, *place)

    def show_score(self, player: int) -> None:
        self.show_turn()

    def score_at(self, player: int) -> tuple[int, int]:
        return self._places[len(self.game.grades) - 1]
