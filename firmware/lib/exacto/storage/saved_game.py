"""A game in progress, as bytes: how it began, then a byte a guess. See docs/formats.md."""

import struct

from exacto.rules.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deck import DeckFile
    from exacto.rules.game import Game

START = "<BIIBBB6s"  # mode, seed, fingerprint of the decks, level, first to, players, seats
_COLOURS = 8  # a guess is first * COLOURS + second


def start_of(game: "Game") -> bytes:
    identity = (game.SAVED_ID, game.seed, game.fingerprint)
    setup = (game.level, game.first_to, len(game.seats), bytes(game.seats))
    return struct.pack(START, *(identity + setup))


def guess_of(first: int, second: int) -> bytes:
    return bytes((first * _COLOURS + second,))


def mode_of(saved: bytes) -> int:
    """The SAVED_ID of the rules that can replay it."""
    return saved[0]


def replayed(saved: bytes, rules: "type[Game]", file: "DeckFile") -> "Game | None":
    """None if it was dealt from other decks than the file's."""
    _, seed, fingerprint, level, first_to, players, seats = struct.unpack_from(START, saved)
    game = rules.build(file, seed, Setup(list(seats[:players]), level, first_to))
    if game.fingerprint != fingerprint:
        return None
    for guess in saved[struct.calcsize(START) :]:
        game.guess(*divmod(guess, _COLOURS))
    return game
