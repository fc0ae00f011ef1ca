"""A game in progress, as bytes: how it began, its guesses, and the boards on the table.

It needs no particular deck file, as each guess comes with its error. See docs/formats.md.
"""

import struct

from exacto.rules.deck import CIRCLES
from exacto.storage.saves import BOARDS_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deal import Guess
    from exacto.rules.game import Game

FORMAT = 3
# Mode, format, seed, the deck file's format, level, first to, players, seats, animals, wins.
START = "<BBIBBBB6s6s6s"
GUESS = "<Bh"  # first * 8 + second, and the error


def start_of(game: "Game") -> bytes:
    setup = game.setup
    identity = (game.SAVED_ID, FORMAT, game.seed, game.file.version)
    rules = (setup.level, setup.first_to, len(game.seats))
    players = (bytes(game.seats), bytes(setup.animals), bytes(setup.wins))
    return struct.pack(START, *(identity + rules + players)) + _boards(game)


def with_guess(saved: bytes, guess: "Guess", game: "Game") -> bytes:
    made = struct.pack(GUESS, guess.first * CIRCLES + guess.second, guess.error)
    return saved[:-BOARDS_BYTES] + made + _boards(game)


def _boards(game: "Game") -> bytes:
    usual, helped = game.deals[0], game.deals[-1]
    places = [usual.size] + usual.circles + usual.holes + helped.holes
    return bytes([along for place in places for along in place])
