"""Starts, records and resumes games, and decides when a save is worth the flash it wears."""

from exacto.rules.deck import DeckFile
from exacto.rules.setup import PERSON, Setup
from exacto.storage import saved_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.rules.deal import Guess
    from exacto.rules.game import Game
    from exacto.storage.saves import Saves
    from exacto.storage.settings import Settings

_NO_INITIALS = "---"
_GAMES_A_CHECKPOINT = 100


class Ration:
    """Where every save erases, guests earn one save for each hundred games that they start."""

    def __init__(self) -> None:
        self._games = _GAMES_A_CHECKPOINT  # so that one save is allowed after switch-on

    def earn(self) -> None:
        self._games += 1

    def has_spare(self) -> bool:
        """Whether a save can be made now, and still leave one for the next pause."""
        return self._games >= 2 * _GAMES_A_CHECKPOINT

    def spend(self) -> bool:
        """False if no save has been earned."""
        if self._games < _GAMES_A_CHECKPOINT:
            return False
        self._games -= _GAMES_A_CHECKPOINT
        return True

    def drop_spare(self) -> None:
        self._games = min(self._games, _GAMES_A_CHECKPOINT)


class Session:
    def __init__(
        self,
        deck_path: str,
        screen: tuple[int, int],
        saves: "Saves",
        settings: "Settings",
        entropy: "Callable[[], int]",
    ) -> None:
        self._game: Game | None = None
        self.demo = False  # a demonstration is neither saved nor counted
        self.rank: int | None = None  # in the top ten, of the game just ended
        self.deck_path, self.screen = deck_path, screen
        self._decks: DeckFile | None = None
        self.saves = saves
        self.settings = settings
        self.entropy = entropy
        self._seeds_used = 0
        self._ration = Ration()
        self.use_defaults()

    @property
    def game(self) -> "Game":
        assert self._game, "No game has been started."
        return self._game

    def current(self) -> "Game | None":
        """The latest game, be it over or not."""
        return self._game

    def decks(self) -> DeckFile:
        """Checked whole on first use. While the file is unusable, this raises DeckError."""
        if self._decks is None:
            file = DeckFile(self.deck_path, self.screen)
            file.verify()
            self._decks = file
        return self._decks

    def use_defaults(self) -> None:
        """Put back what the set-up screen offers."""
        settings = self.settings
        self.setup = Setup([PERSON] * settings["players"], settings["level"], settings["first_to"])

    def start(self, rules: "type[Game]") -> None:
        self._play(rules.build(self.decks(), self._seed(), self.setup))
        self._ration.earn()
        self.saves.count(rules.COUNTED_AS)
        self.saves.set_game(saved_game.start_of(self.game))
        self._save_if_cheap()

    def start_demo(self, rules: "type[Game]", setup: Setup) -> None:
        self._play(rules.build(self.decks(), self._seed(), setup), demo=True)

    def saved_mode(self) -> int | None:
        """The SAVED_ID of the game that waits to be resumed, if one does."""
        return saved_game.mode_of(self.saves.game) if self.saves.game else None

    def resume(self, rules: "type[Game]") -> bool:
        """Replay the saved game. If its decks are no longer here, drop it and give False."""
        game = saved_game.replayed(self.saves.game, rules, self.decks())
        if game is None:
            self.saves.set_game(b"")
            return False
        if game.TAKES_SETUP:  # for the rematch
            self.setup = Setup(list(game.seats), game.level, game.first_to)
        self._play(game)
        return True

    def guess(self, first: int, second: int) -> "Guess | None":
        guess = self.game.guess(first, second)
        if not guess or self.demo:
            return guess
        self.saves.set_game(self.saves.game + saved_game.guess_of(first, second))
        if self.game.over:
            self.end()
        else:
            self._save_if_cheap()
        return guess

    def end(self) -> None:
        """Close the game, whether it is over or its players have left."""
        game, saves = self.game, self.saves
        if game.RANKED:
            # Entered at once, so that walking away from the initials loses no score.
            self.rank = saves.add_score(_NO_INITIALS, game.scores[0], game.eyes[0].right)
        saves.count("finished" if game.over else "abandoned")
        saves.set_game(b"")
        if self.rank is not None or saves.holds_game():
            saves.commit()
        elif self._ration.has_spare():
            self.checkpoint()  # or the counts of a device that is never paused would be lost
        else:
            self._save_if_cheap()

    def checkpoint(self) -> None:
        """Save at a pause or before sleep."""
        rationed = self.settings["kiosk"] and not self.saves.journal.appends
        if rationed and not self._ration.spend():
            return
        self._ration.drop_spare()
        self.saves.commit()

    def _play(self, game: "Game", demo: bool = False) -> None:
        self._game, self.demo, self.rank = game, demo, None

    def _save_if_cheap(self) -> None:
        if self.saves.journal.appends:
            self.saves.commit()

    def _seed(self) -> int:
        if self.settings["seed"] < 0:
            return self.entropy()
        seed = self.settings["seed"] + self._seeds_used
        self._seeds_used += 1
        return seed
