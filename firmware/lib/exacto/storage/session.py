"""Starts, records and resumes games, and decides when a save is worth the flash it wears."""

import struct

from exacto.rules.deal import Guess
from exacto.rules.deck import DeckFile
from exacto.rules.game import Game
from exacto.rules.match import Match
from exacto.rules.seats import PERSON
from exacto.storage.saves import Saves
from exacto.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Seed, deck fingerprint, level, first to, players (1 is a solo run), seats. A byte a guess follows.
SETUP = "<IIBBB6s"
SETUP_BYTES = 17
NO_INITIALS = "---"
GAMES_A_CHECKPOINT = 100


class Session:
    game: Game

    def __init__(
        self, file: DeckFile, saves: Saves, settings: Settings, entropy: "Callable[[], int]"
    ) -> None:
        self.file = file
        self.saves = saves
        self.settings = settings
        self.demo = False  # a demonstration is neither saved nor counted
        self.place: int | None = None  # in the top ten, of the run just ended
        self._entropy = entropy
        self._seeds = 0
        self._credit = GAMES_A_CHECKPOINT
        self.use_defaults()

    def use_defaults(self) -> None:
        """What the set-up screen offers."""
        self.seats = [PERSON] * self.settings["players"]
        self.level: int = self.settings["level"]
        self.first_to: int = self.settings["first_to"]

    def start_match(self) -> None:
        self._begin(Match(self.file, self._seed(), self.seats, self.level, self.first_to))

    def start_run(self) -> None:
        self._begin(self._run(self._seed()))

    def start_demo(self, seats: list[int], first_to: int) -> None:
        self.game = Match(self.file, self._seed(), seats, 0, first_to)
        self.demo = True

    def resume(self) -> bool:
        """Replay the saved game. False if its decks are no longer here."""
        saved = self.saves.game
        seed, fingerprint, level, first_to, players, seats = struct.unpack_from(SETUP, saved)
        seats = list(seats[:players])
        game = Match(self.file, seed, seats, level, first_to) if players > 1 else self._run(seed)
        if game.fingerprint != fingerprint:
            return False
        for colours in saved[SETUP_BYTES:]:
            game.guess(colours >> 3, colours & 7)
        if not game.solo:
            self.seats, self.level, self.first_to = seats, level, first_to
        self.game, self.demo, self.place = game, False, None
        return True

    def guess(self, first: int, second: int) -> Guess | None:
        game = self.game
        guess = game.guess(first, second)
        if not guess or self.demo:
            return guess
        self.saves.game += bytes((first << 3 | second,))
        if game.over:
            self.end()
        else:
            self._save_if_cheap()
        return guess

    def end(self) -> None:
        """Close the game, whether it is over or its players have left."""
        game = self.game
        if game.solo:
            # Entered at once, so that walking away from the initials loses no score.
            self.place = self.saves.add_score(NO_INITIALS, game.scores[0], game.eyes[0].right)
        self.saves.counts["finished" if game.over else "abandoned"] += 1
        self.saves.game = b""
        if self.place is not None or self.saves.holds_game():
            self.saves.commit()
        elif self._credit >= 2 * GAMES_A_CHECKPOINT:
            self.checkpoint()
        else:
            self._save_if_cheap()

    def checkpoint(self) -> None:
        """Save at a pause or before sleep. Guests are rationed where every save erases."""
        if self.settings["kiosk"] and not self.saves.journal.appends:
            if self._credit < GAMES_A_CHECKPOINT:
                return
            self._credit -= GAMES_A_CHECKPOINT
        self._credit = min(self._credit, GAMES_A_CHECKPOINT)
        self.saves.commit()

    def _begin(self, game: Game) -> None:
        self.game, self.demo, self.place = game, False, None
        self._credit += 1
        self.saves.counts["runs" if game.solo else "matches"] += 1
        setup = (game.seed, game.fingerprint, game.level, game.first_to, len(game.seats))
        self.saves.game = struct.pack(SETUP, *(setup + (bytes(game.seats),)))
        self._save_if_cheap()

    def _run(self, seed: int) -> Game:
        from exacto.rules.solo import Run

        return Run(self.file, seed)

    def _save_if_cheap(self) -> None:
        if self.saves.journal.appends:
            self.saves.commit()

    def _seed(self) -> int:
        if self.settings["seed"] < 0:
            return self._entropy()
        self._seeds += 1
        return self.settings["seed"] + self._seeds - 1
