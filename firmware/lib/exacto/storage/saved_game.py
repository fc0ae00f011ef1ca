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

FORMAT = 4
# Mode, format, seed, the deck file's format, level, first to, players, seats, animals, wins,
# and the aspect of the pixels that the boards on the table were solved for.
START = "<BBIBBBB6s6s6sH"
GUESS = "<Bh"  # first * 8 + second, and the error


def start_of(game: "Game") -> bytes:
    return _start(game) + _boards(game)


def with_guess(saved: bytes, guess: "Guess", game: "Game") -> bytes:
    start = _start(game)  # anew, since the next boards may be from another deck file
    made = struct.pack(GUESS, guess.first * CIRCLES + guess.second, guess.error)
    return start + saved[len(start) : -BOARDS_BYTES] + made + _boards(game)


def _start(game: "Game") -> bytes:
    setup = game.setup
    identity = (game.SAVED_ID, FORMAT, game.seed, game.file.version)
    rules = (setup.level, setup.first_to, len(game.seats))
    players = (bytes(game.seats), bytes(setup.animals), bytes(setup.wins))
    return struct.pack(START, *(identity + rules + players + (game.deal.aspect,)))


def _boards(game: "Game") -> bytes:
    usual, helped = game.deals[0], game.deals[-1]
    places = [usual.size] + usual.circles + usual.holes + helped.holes
    return bytes([along for place in places for along in place])
