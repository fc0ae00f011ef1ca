"""Records the game in play, and decides when a save is worth the flash it wears."""

from exacto.rules.deck import DeckFile
from exacto.rules.setup import ROBOT, Setup
from exacto.storage import saved_game
from exacto.storage.journal import RECORDS
from exacto.storage.saves import ENDED, NO_INITIALS, PLACED, PLAYING, SIGNING, UNTOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from exacto.rules.deal import Guess
    from exacto.rules.game import Game
    from exacto.storage.saves import Saves
    from exacto.storage.settings import Settings

_PAUSES_SAVED = 4  # between two switch-ons, where each save wears the flash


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
        self.off_record = False  # such a game, like a demonstration, is neither saved nor counted
        self.rank: int | None = None  # in the top ten, of the game just ended
        self.stem, self.screen = stem, screen
        self._decks: DeckFile | None = None
        self.saves = saves
        self.settings = settings
        self.entropy = entropy
        self.seeds_used = 0
        self._demos = 0
        self._pauses_saved = 0
        self.untold: list[Guess] = []  # of a game just resumed: what the power cut off
        self.deserted = False  # whether the kiosk has been left alone since the latest game
        self.visit: dict[int, bytes] = {}  # what a kiosk knows of its present guests

    @property
    def waiting(self) -> list[bytes]:
        """The games that can be resumed: the latest first, and one a mode."""
        return self.saves.games

    @property
    def family(self) -> dict[int, bytes]:
        """As `Saves.family`. But a kiosk stores none of it, and leaves what was stored at home."""
        return self.visit if self.settings["kiosk"] else self.saves.family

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

    def demo_of(self, rules: "type[Game]", setup: Setup) -> "Game":
        """From boards and seeds of its own, so that it gives away no answer in any game."""
        self._demos += 1
        return rules(DeckFile(self.stem + ".demo", self.screen), self._demos, setup)

    def start_demo(self, rules: "type[Game]", setup: Setup) -> None:
        self.play(self.demo_of(rules, setup), off_record=True)

    def drop(self, saved_id: int) -> None:
        self.keep(saved_id, b"")
        self.reach(PLAYING)

    def guess(self, first: int, second: int) -> "Guess | None":
        game = self.game
        this_round, guess = game.round, game.guess(first, second)
        if not guess or self.off_record:
            return guess
        self.keep(game.SAVED_ID, saved_game.with_guess(self.waiting[0], guess, game))
        if game.over:
            from exacto.storage.records import note_game

            note_game(self.family, game)
            self.end()
        else:
            stage = UNTOLD if len(game.to_reveal(guess)) > 1 else PLAYING
            self.reach(stage, game.round != this_round or game.must_save(guess))
        return guess

    def is_newcomer(self) -> bool:
        """Whether this is a person's first turn, and their animal has never finished a game."""
        game = self.game
        return (
            game.guesses < max(len(game.seats), 2)
            and game.seats[game.turn] < ROBOT
            and not game.is_familiar
            and RECORDS + game.setup.animals[game.turn] not in self.family
        )

    def told(self) -> None:
        """The players have seen how the latest guess went."""
        if self.saves.stage == UNTOLD and not self.off_record:
            self.reach(PLAYING, is_milestone=False)
        elif self.saves.stage == ENDED and self.rank is not None:
            self.reach(PLACED)
        elif self.saves.stage == ENDED:
            self.close()

    def begin_signing(self) -> None:
        self.reach(SIGNING)

    def close(self) -> None:
        """Forget the latest game, if it has ended. Until then it can still be resumed."""
        if self.saves.stage >= ENDED:
            self.drop(self.waiting[0][0])

    def leave(self) -> None:
        """A kiosk's guests have gone. Their match waits, but nobody else may finish their run."""
        game = self._game
        if game and game.top_ten_entry() and not game.over and not self.off_record:
            self.end()
        self.close()

    def checkpoint(self) -> None:
        """At a pause, or before sleep: the device may be switched off next."""
        if self._pauses_saved < _PAUSES_SAVED and not self.settings["kiosk"]:
            self._pauses_saved += 1
            self.saves.due = True

    def play(self, game: "Game", off_record: bool = False) -> None:
        self._game, self.off_record, self.rank = game, off_record, None
        self.deserted = self.deserted and off_record

    def put_away(self) -> None:
        """Free the latest game's memory. One that waits is replayed when it is resumed."""
        self._game = None

    def end(self) -> None:
        """Count the game, whether it is over or given up, but only once."""
        game, saves = self.game, self.saves
        if saves.stage >= ENDED:
            return
        if game.over:
            game.count_wins()
        saves.count("finished" if game.over else "abandoned")
        # Entered at once, so that walking away from the initials loses no score.
        if entry := game.top_ten_entry():
            from exacto.storage.top_ten import add_score

            self.rank = add_score(saves, NO_INITIALS, *entry)
        game.over = True
        self.reach(ENDED)

    def keep(self, saved_id: int, saved: bytes) -> None:
        others = [other for other in self.waiting if other[0] != saved_id]
        self.saves.games = [saved] + others if saved else others

    def reach(self, stage: int, is_milestone: bool = True) -> None:
        """Note the game's stage, and ask for a save where the flash can afford one.

        A log in nvm can take every step, and the file the milestones. Any other nvm takes none.
        """
        saves, journal = self.saves, self.saves.journal
        saves.stage = stage
        if journal.in_nvm.appends or (is_milestone and journal.can_write_file()):
            saves.due = True
