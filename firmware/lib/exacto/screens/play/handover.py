"""Between turns: whose go it is, and what has missed. The back stays away until they are ready."""

from exacto.draw.colours import GREY
from exacto.draw.match_bar import MatchBar
from exacto.draw.scene import LARGE, MIDDLE, colour_of, name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import PAUSE
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens import modes
from exacto.screens.waiting import Waiting
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene


class Handover(Waiting):
    def enter(self) -> "Scene":
        self.unattended = self.game.seats[self.game.turn] >= ROBOT
        table = self.table
        table.lay_front(self.game.deal)
        table.show_bar(MatchBar, self.game)
        self.show_player()
        self.ui.hints(table.layer(BOTTOM), None if self.unattended else tr("Ready"), PAUSE)
        return table.scene

    def show_player(self) -> None:
        """In what room the misses leave."""
        game, table, metrics = self.game, self.table, self.ui.metrics
        aside, reminder = table.layer(ASIDE), modes.of(game).reminder
        setup, player, line = game.setup, game.turn, metrics.dots(11)
        room = table.board[1]
        room -= self.list_tried(aside, room - metrics.middle_face - line - 4)
        name, colour = name_of(setup, player), colour_of(setup, player)
        # Translators: %s is an animal. Two lines, of 11 letters at most.
        sentence = tr("%s's\nturn") % name
        lines = [(words, colour if name in words else GREY) for words in sentence.split("\n")]
        if reminder or game.seats[player] == HELPED:
            lines.append((tr(reminder[1]) if reminder else tr("with help"), GREY))
        size, face = LARGE, metrics.large_face
        if room < face + line * len(lines) + 4:
            lines = [(name, colour)]
        if room < face + line + 4:
            size, face = MIDDLE, metrics.middle_face
        x, y = table.back_middle, table.top + (room - face - line * len(lines)) // 2
        aside.face(setup, player, x, y + face // 2, size)
        if reminder:
            aside.picture(reminder[0], x + face // 2, y + face * 4 // 5)
        for at, (words, colour) in enumerate(lines):
            aside.text(words, x, y + face + line * at + line * 2 // 3, colour)
