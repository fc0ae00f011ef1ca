"""Starts, records and resumes games, and decides when a save is worth the flash it wears."""

from exacto.rules.deck import DeckFile
from exacto.rules.setup import Setup
from exacto.storage import saved_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.rules.deal import Guess
    from exacto.rules.game import Game
    from exacto.storage.saves import Saves
    from exacto.storage.settings import Settings

_NO_INITIALS = "---"
_MOST_UNSAVED_COUNTS = 200  # a hundred games, begun and ended
_MOST_WINS = 99


class Session:
    def __init__(
        self,
        stem: str,
        screen: tuple[int, int],
        saves: "Saves",
        settings: "Settings",
        entropy: "Callable[[], int]",
    ) -> None:
        """`stem` is the path of the deck files, without their endings."""
        self._game: Game | None = None
        self.demo = False  # a demonstration is neither saved nor counted
        self.rank: int | None = None  # in the top ten, of the game just ended
        self.stem, self.screen = stem, screen
        self._decks: DeckFile | None = None
        self.saves = saves
        self.settings = settings
        self.entropy = entropy
        self._seeds_used = 0
        self._demos = 0
        self.waiting = list(saves.games)  # to be resumed: the latest first, and one a mode
        self.deserted = False  # whether the kiosk has been left alone since they were played
        self.setups: dict[str, Setup] = {}  # the last, by entry of the title; clear it for defaults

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
            file = DeckFile(self.stem + ".deck", self.screen)
            file.verify()
            self._decks = file
        return self._decks

    def start(self, rules: "type[Game]", setup: Setup) -> None:
        """In place of the game that waits for these rules, if one does."""
        self.give_up(rules)
        self._play(rules(self.decks(), self._seed(), setup))
        self.saves.count(rules.COUNTED_AS)
        self._record(rules.SAVED_ID, saved_game.start_of(self.game))
        self._save_if_cheap()

    def demo_of(self, rules: "type[Game]", setup: Setup) -> "Game":
        """From boards and seeds of its own, so that it gives away no answer in any game."""
        self._demos += 1
        return rules(DeckFile(self.stem + ".demo", self.screen), self._demos, setup)

    def start_demo(self, rules: "type[Game]", setup: Setup) -> None:
        self._play(self.demo_of(rules, setup), demo=True)

    def is_waiting(self, rules: "type[Game]") -> bool:
        return bool(saved_game.of_mode(self.waiting, rules.SAVED_ID))

    def resume(self, rules: "type[Game]") -> str | None:
        """Replay the game that waits. If it cannot go on, drop it and give the cause."""
        from exacto.storage.replay import CannotResume, replayed

        saved = saved_game.of_mode(self.waiting, rules.SAVED_ID)
        try:
            game, saved = replayed(saved, rules, self.decks())
        except CannotResume as cause:
            self.drop(rules.SAVED_ID)
            return str(cause)
        self._play(game)
        self._record(rules.SAVED_ID, saved)
        return None

    def give_up(self, rules: "type[Game]") -> None:
        """End the game that waits for these rules, if one does."""
        self.cash_in(rules)
        if self.is_waiting(rules):
            self._close(rules.SAVED_ID, "abandoned")

    def cash_in(self, rules: "type[Game]") -> None:
        """End the game that waits, if its rules say so. Its points so far may enter the top ten."""
        self.rank, deserted = None, self.deserted
        if rules.ENDS_IF_LEFT and self.is_waiting(rules) and not self.resume(rules):
            self.end()
        self.deserted = deserted

    def drop(self, saved_id: int) -> None:
        self._record(saved_id, b"")
        self.saves.commit_unless_guarded()

    def guess(self, first: int, second: int) -> "Guess | None":
        game = self.game
        guess = game.guess(first, second)
        if not guess or self.demo:
            return guess
        self._record(game.SAVED_ID, saved_game.with_guess(self.waiting[0], guess, game))
        if game.over:
            self.end()
        elif game.must_save(guess) and self._is_stored(game.SAVED_ID):
            self.saves.commit_unless_guarded()
        else:
            self._save_if_cheap()
        return guess

    def end(self) -> None:
        """Close the game, whether it is over or given up."""
        game = self.game
        if game.over:
            for player in game.winners():
                game.setup.wins[player] = min(game.setup.wins[player] + 1, _MOST_WINS)
        # Entered at once, so that walking away from the initials loses no score.
        self._close(game.SAVED_ID, "finished" if game.over else "abandoned", self._enter_score())
        game.over = True

    def leave(self) -> None:
        """A kiosk's guests have gone. Their match waits, but nobody else may finish their run."""
        if self._is_ranked_and_open():
            self.end()

    def checkpoint(self) -> None:
        """Save at a pause or before sleep. A guarded kiosk saves only a place in the top ten."""
        if self.saves.guarded and self._is_ranked_and_open() and self._enter_score():
            self.saves.commit()
        self.saves.commit_unless_guarded()

    def _play(self, game: "Game", demo: bool = False) -> None:
        self._game, self.demo, self.rank = game, demo, None
        self.deserted = self.deserted and demo

    def _is_ranked_and_open(self) -> bool:
        game = self._game
        return game is not None and bool(game.top_ten_entry()) and not game.over and not self.demo

    def _is_stored(self, saved_id: int) -> bool:
        """Whether a restart would offer this mode's game again."""
        return bool(saved_game.of_mode(self.saves.stored_games, saved_id))

    def _close(self, saved_id: int, counted_as: str, earned_a_place: bool = False) -> None:
        saves = self.saves
        saves.count(counted_as)
        self._record(saved_id, b"")
        if earned_a_place:
            saves.commit()
        elif self._is_stored(saved_id) or saves.counted >= _MOST_UNSAVED_COUNTS:
            saves.commit_unless_guarded()
        else:
            self._save_if_cheap()

    def _enter_score(self) -> bool:
        """In place of the entry that a checkpoint made. True if the top ten has changed."""
        game, saves, before = self.game, self.saves, list(self.saves.scores)
        if self.rank is not None:
            saves.scores.pop(self.rank)
        if entry := game.top_ten_entry():
            self.rank = saves.add_score(_NO_INITIALS, *entry)
        return saves.scores != before

    def _record(self, saved_id: int, saved: bytes) -> None:
        """A guarded kiosk stores no game: it could not keep one up to date."""
        others = [other for other in self.waiting if other[0] != saved_id]
        self.waiting = [saved] + others if saved else others
        if self.saves.guarded:
            self.saves.games = [other for other in self.saves.games if other[0] != saved_id]
        else:
            self.saves.games = self.waiting

    def _save_if_cheap(self) -> None:
        if self.saves.journal.appends:
            self.saves.commit()

    def _seed(self) -> int:
        if self.settings["seed"] < 0:
            return self.entropy()
        seed = self.settings["seed"] + self._seeds_used
        self._seeds_used += 1
        return seed
