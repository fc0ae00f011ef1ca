"""Between turns: whose go it is, and what has missed. The back stays away until they are ready."""

from exacto.draw.colours import GREY
from exacto.draw.match_bar import MatchBar
from exacto.draw.scene import LARGE, MIDDLE, colour_of, name_of
from exacto.draw.table import ASIDE, BOTTOM
from exacto.draw.text import PAUSE
from exacto.draw.tried import list_tried
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens.waiting import Waiting
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.draw.table import Table


class Handover(Waiting):
    def enter(self) -> "Scene":
        self.unattended = self.game.seats[self.game.turn] >= ROBOT
        table = self.stage.lay_front(self.game.deal)
        self.stage.show_bar(MatchBar, self.game)
        self.show_player(table)
        table.layer(BOTTOM).hints(self.ui.labels, None if self.unattended else tr("Ready"), PAUSE)
        return table.scene

    def show_player(self, table: "Table") -> None:
        """In what room the misses leave."""
        game, metrics, aside = self.game, self.ui.metrics, table.layer(ASIDE)
        setup, player, line = game.setup, game.turn, metrics.dots(11)
        room = table.board[1]
        room -= list_tried(aside, table, room - metrics.middle_face - line - 4)
        name, colour = name_of(setup, player), colour_of(setup, player)
        # Translators: %s is an animal. Two lines, of 11 letters at most.
        sentence = tr("%s's\nturn") % name
        lines = [(words, colour if name in words else GREY) for words in sentence.split("\n")]
        if game.SECRET or game.seats[player] == HELPED:
            lines.append((tr("in secret") if game.SECRET else tr("with help"), GREY))
        size, face = LARGE, metrics.large_face
        if room < face + line * len(lines) + 4:
            lines = [(name, colour)]
        if room < face + line + 4:
            size, face = MIDDLE, metrics.middle_face
        x, y = table.back_middle, table.top + (room - face - line * len(lines)) // 2
        aside.face(setup, player, x, y + face // 2, size)
        if game.SECRET:
            aside.picture("secret", x + face // 2, y + face * 4 // 5)
        for at, (words, colour) in enumerate(lines):
            aside.text(words, x, y + face + line * at + line * 2 // 3, colour)
