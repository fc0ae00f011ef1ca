"""Brings a saved game back to where it stood. It is loaded only to resume one.

These are the firmware's deepest calls, so each step returns before the next begins.
"""

import struct
from binascii import crc32

from exacto.rules.deck import CIRCLES, LEAST_ASPECT, MOST_ASPECT, DeckError, DeckFile
from exacto.rules.geometry import SQUARE
from exacto.rules.setup import LEVELS, MOST_PLAYERS, SEAT_KINDS, Setup
from exacto.storage import saved_game
from exacto.storage.saves import BOARDS_BYTES, ENDED, UNTOLD, Saves
from exacto.storage.top_ten import ranks_shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.rules.deal import Guess
    from exacto.rules.game import Game

# Mode, format, seed, checksum of the decks in play, level, first to, players, seats.
_START_OF_FORMAT_2 = "<BBIIBBB6s"
_START_BYTES_OF_FORMAT_3 = 28


class CannotResume(Exception):
    """Why not, in a sentence for the player."""


def replayed(
    saved: bytes, rules: "type[Game]", file: DeckFile, stage: int
) -> "tuple[Game, bytes, list[Guess]]":
    """The game, its save in today's format, and the guesses that are still to be shown."""
    if saved[1] > saved_game.FORMAT:
        raise CannotResume("That game is from a newer Exacto.")
    last_reveal: list[Guess] = []
    if saved[1] == 3:
        saved = _with_aspect(saved)
    try:
        if saved[1] == saved_game.FORMAT:
            game, aspect = _as_it_began(saved, rules, file)
            last_reveal = _take_errors(game, saved, aspect)
        else:
            game = _from_its_decks(saved, rules, file)
            saved = _guess_again(game, saved)
        _require(stage >= ENDED or not game.over)
    except ValueError:
        raise CannotResume("That game was damaged.")
    if game.over:
        game.count_wins()
    game.over = stage >= ENDED
    # Only the latest boards are saved. An earlier round's are other ones if the decks have changed.
    can_show = all([one.deal.error(one.first, one.second) == one.error for one in last_reveal])
    return game, saved, last_reveal if can_show and stage in (UNTOLD, ENDED) else []


def rank_of(game: "Game", saves: Saves) -> int | None:
    """The rank in the top ten of a game that had ended, whose serial number is the latest."""
    if game.over and game.top_ten_entry():
        for rank in ranks_shown(saves.scores):
            score = saves.scores[rank]
            if (score.device, score.serial) == (saves.journal.device_id, saves.serial):
                return rank
    return None


def _as_it_began(saved: bytes, rules: "type[Game]", file: DeckFile) -> "tuple[Game, int]":
    """The game before its first guess, and the aspect that its latest boards were solved for."""
    _require(len(saved) >= struct.calcsize(saved_game.START) + BOARDS_BYTES)
    fields = struct.unpack_from(saved_game.START, saved)
    _, _, seed, version, level, first_to, players, seats, animals, wins, aspect = fields
    setup = _setup(seats[:players], level, first_to)
    setup.animals, setup.wins = list(animals), list(wins)
    _require(sorted(setup.animals) == list(range(MOST_PLAYERS)))
    return rules(_released(file) if version == 1 < file.version else file, seed, setup), aspect


def _take_errors(game: "Game", saved: bytes, aspect: int) -> "list[Guess]":
    """Gives the last reveal. Past rounds need no boards, and those to come may have any."""
    start, each = struct.calcsize(saved_game.START), struct.calcsize(saved_game.GUESS)
    end = len(saved) - BOARDS_BYTES
    _require((end - start) % each == 0)
    guess = None
    for at in range(start, end, each):
        colours, error = struct.unpack_from(saved_game.GUESS, saved, at)
        _require(colours < CIRCLES * CIRCLES)
        guess = game.take(colours // CIRCLES, colours % CIRCLES, error)
    _lay_boards(game, [(saved[at], saved[at + 1]) for at in range(end, len(saved), 2)], aspect)
    return game.to_reveal(guess) if guess else []


def _lay_boards(game: "Game", places: list[tuple[int, int]], aspect: int) -> None:
    size = places.pop(0)
    if size != game.file.board:
        raise CannotResume("That game was dealt for another screen.")
    _require(all([x < size[0] and y < size[1] for x, y in places]))
    _require(LEAST_ASPECT <= aspect <= MOST_ASPECT)
    for at, deal in enumerate(game.deals):
        deal.circles, deal.aspect = places[:CIRCLES], aspect
        deal.cut(places[CIRCLES + 2 * at :][:2])
        # Misses on the helped players' back are among them, if this deck file deals only one.
        deal.tried = [colours for colours in deal.tried if not deal.fits(*colours)]
        _require(deal.span > 0)
        deal.answer()


def _with_aspect(saved: bytes) -> bytes:
    """From format 3 to 4. Its boards were all solved for square pixels."""
    end = _START_BYTES_OF_FORMAT_3
    return saved[:1] + b"\x04" + saved[2:end] + struct.pack("<H", SQUARE) + saved[end:]


def _from_its_decks(saved: bytes, rules: "type[Game]", file: DeckFile) -> "Game":
    """Formats 1 and 2 hold only the pairs that were named, and a checksum of the decks."""
    start = struct.unpack_from(_START_OF_FORMAT_2, saved)
    _, _, seed, checksum, level, first_to, players, seats = start
    for decks in (file, _released(file)):  # a maker may have flashed decks of their own
        game = rules(decks, seed, _setup(seats[:players], level, first_to))
        if _checksum(game) == checksum:
            return game
    raise CannotResume("That game was dealt from other decks.")


def _guess_again(game: "Game", saved: bytes) -> bytes:
    """Gives the save in today's format."""
    upgraded = saved_game.start_of(game)
    for colours in saved[struct.calcsize(_START_OF_FORMAT_2) :]:
        _require(colours < CIRCLES * CIRCLES)
        if guess := game.guess(colours // CIRCLES, colours % CIRCLES):
            upgraded = saved_game.with_guess(upgraded, guess, game)
    return upgraded


def _released(file: DeckFile) -> DeckFile:
    """The decks of release 1.0, which lie beside today's. A screen that it lacked has none."""
    try:
        return DeckFile(file.path.rpartition(".")[0] + ".release1", file.screen)
    except DeckError:
        return file


def _checksum(game: "Game") -> int:
    checksum = 0
    for level, index in game.dealer.drawn:
        checksum = crc32(game.file.deck(level, index), checksum)
    return checksum


def _setup(seats: bytes, level: int, first_to: int) -> Setup:
    _require(level < len(LEVELS) and all([seat < SEAT_KINDS for seat in seats]))
    return Setup(list(seats), level, first_to)


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
