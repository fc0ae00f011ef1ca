"""The set-up: players, mode, level and ending."""

from exacto.draw.scene import name_of
from exacto.draw.text import one_cell
from exacto.rules.match import ROUNDS
from exacto.rules.setup import LEVELS, MOST_PLAYERS, PERSON, ROBOT
from exacto.screens import games, modes, setups
from exacto.screens.tiles import Tile, Tiles
from exacto.storage.settings import FIRST_TO, LEVEL_NAMES, step_after
from exacto.system.flow import Go
from exacto.words import tr, tr_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.scene import Scene
    from exacto.parts import Parts
    from exacto.rules.setup import Setup
    from exacto.screens.modes import Mode


class NewMatch(Tiles):
    heights = (32, 66)
    key: object = "start"

    def __init__(self, parts: "Parts", mode: "Mode", setup: "Setup") -> None:
        super().__init__(parts)
        self.setup = setup
        self.mode = mode
        self.back = Go("menus.title")

    def enter(self) -> "Scene":
        setups.remember(self.session, self.mode, self.setup)
        return super().enter()

    def decorate(self, scene: "Scene") -> None:
        scene.heading(tr(self.mode.caption))

    def rows(self) -> list[list[Tile]]:
        setup = self.setup
        seats = [self.seat(player) for player in range(len(setup.seats))]
        if len(seats) < MOST_PLAYERS:
            seats.append(Tile("add", "add", tr("Add player"), self.add_player))
        if setup.first_to:
            ending, words, boards = "flag", tr("First to %d") % setup.first_to, setup.first_to
        else:
            ending, words, boards = "pile", tr_count("%d round", "%d rounds", ROUNDS), ROUNDS
        choices = [
            Tile("mode", self.mode.icon, tr("Game"), self.next_mode),
            Tile("level", LEVELS[setup.level], tr(LEVEL_NAMES[setup.level]), self.next_level),
            Tile("ending", ending, words, self.next_ending, one_cell(boards)),
            Tile("start", "play", tr("Start"), self.start),
        ]
        return [seats, choices]

    def seat(self, player: int) -> Tile:
        """A robot's tile shows its strength."""
        kind, go = self.setup.seats[player], Go("menus.seat", self.mode, self.setup, player)
        strength = "%d" % (kind - ROBOT + 1) if kind >= ROBOT else ""
        return Tile(player, player, name_of(self.setup, player), lambda: go, strength)

    def start(self) -> Go:
        return games.begin(self.session, self.mode, self.setup)

    def add_player(self) -> None:
        self.setup.seats.append(PERSON)
        if len(self.setup.seats) == MOST_PLAYERS:
            self.key = MOST_PLAYERS - 1

    def next_mode(self) -> None:
        offered = modes.under(self.mode.entry)
        self.mode = offered[(offered.index(self.mode) + 1) % len(offered)]

    def next_level(self) -> None:
        self.setup.level = step_after(self.setup.level, range(len(LEVELS)))

    def next_ending(self) -> None:
        self.setup.first_to = step_after(self.setup.first_to, FIRST_TO)
