"""Whose turn it is, on the blank back. It says who starts, and comes between secret turns."""

from exacto.devices import BACK, OK
from exacto.draw.colours import FRONT
from exacto.draw.scene import LARGE, MIDDLE, name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import PAUSE
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens.dealing import Dealing
from exacto.system.flow import Go
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.parts import Parts
    from exacto.system.flow import Script

_ROBOT_MS = 700
_PASSING_MS = 2000


class Handover(Dealing):
    def __init__(self, parts: "Parts") -> None:
        """Between secret turns it needs no press, unless the next one shows a secret at once."""
        super().__init__(parts)
        game = self.game
        in_passing = bool(self.mode.reminder and game.guesses) and not game.shows_a_secret()
        self.is_robot = game.seats[game.turn] >= ROBOT
        self.unattended = self.is_robot or in_passing

    def begin(self) -> None:
        self.table.show_holes(False)
        self.show_player()
        self.ui.hints(self.table.layer(BOTTOM), "" if self.unattended else tr("Ready"), PAUSE)

    def animate(self) -> "Script":
        yield from self.deal_in()
        if self.unattended:
            yield _ROBOT_MS if self.is_robot else _PASSING_MS
            yield Go("play.turn")

    def take(self, button: int) -> Go | None:
        if button == BACK:
            return Go("play.pause")
        return Go("play.turn") if button == OK or self.unattended else None

    def show_player(self) -> None:
        """The face and the name, in the room that the list of misses leaves."""
        game, table, metrics = self.game, self.table, self.ui.metrics
        aside, reminder = table.layer(ASIDE), self.mode.reminder
        setup, player, line = game.setup, game.turn, metrics.dots(11)
        room, foot = table.board[1], table.top + table.board[1]
        if game.deal.tried:  # only in a game that has been resumed
            from exacto.widgets.plates import list_tried

            most = room - metrics.middle_face - line - 6
            room -= list_tried(aside, table, game.deal.tried, foot, most)
        name = name_of(setup, player)
        # Translators: %s is an animal. Two lines, of 11 letters at most.
        lines = (tr("%s's\nturn") % name).split("\n")
        if reminder or game.seats[player] == HELPED:
            lines.append(tr(reminder[1]) if reminder else tr("with help"))
        size, face = LARGE, metrics.large_face
        if room < face + line * len(lines) + 6:
            lines = [name]
        if room < face + line + 6:
            size, face = MIDDLE, metrics.middle_face
        x, y = table.back_middle, table.top + (room - face - line * len(lines)) // 2
        aside.face(setup, player, x, y + face // 2, size)
        if reminder:
            aside.picture(reminder[0], x + face // 2, y + face * 4 // 5)
        for at, words in enumerate(lines):
            aside.text(
                words, x, y + face + line * at + line * 2 // 3, FRONT, ground=table.back_colour
            )
