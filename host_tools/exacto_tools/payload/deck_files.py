"""The deck files for a screen: those that we ship, or else solved once and kept in a cache."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import FileLock

from exacto.rules.deck import DeckError, DeckFile
from exacto.rules.geometry import SQUARE
from exacto_tools.decks.contents import board_of
from exacto_tools.decks.layout import Board, board_for
from exacto_tools.disk import paths
from exacto_tools.disk.files import write_whole
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.streams import warn

Screen = tuple[int, int]


class Recipe(NamedTuple):
    seed: int
    decks: int  # a level


RECIPES = {"deck": Recipe(1, 16), "demo": Recipe(2, 1)}  # by ending, as in `make decks`
SEEDS_TRIED = 3
DAILY_SEED = 7  # past all that those may try


def for_screen(
    screen: Screen, aspect: int, with_daily: bool = False
) -> tuple[Board, dict[str, bytes]]:
    """The size of their boards, and each file by its name."""
    daily = {"daily": RECIPES["deck"]._replace(seed=DAILY_SEED)} if with_daily else {}
    stem = "{}x{}".format(*screen)
    # A game that release 1.0 saved goes on with that release's decks.
    files = {path.name: path for path in paths.BOARDS_DATA.glob(f"{stem}.release1")}
    board = board_for(screen, aspect)
    for ending, recipe in (RECIPES | daily).items():
        path = paths.BOARDS_DATA / f"{stem}.{ending}"
        suits_the_glass = path.exists() and _board_in(path, screen).aspect == aspect
        files[path.name] = path if suits_the_glass else _solved(screen, board, recipe)
        if ending == "deck":  # a maker's own may have other boards, which all else must suit
            board = _board_in(files[path.name], screen)
    for path in files.values():
        _board_in(path, screen)
    return board, {name: path.read_bytes() for name, path in files.items()}


def cache_folder() -> Path:
    return platformdirs.user_cache_path("exacto", False) / "decks"


def _board_in(path: Path, screen: Screen) -> Board:
    try:
        file = DeckFile(str(path), screen)
        file.verify()
    except DeckError as error:
        raise UserError(f"{path}: {error} Run `make decks`, or install Exacto again.") from None
    return board_of(file)


def _solved(screen: Screen, board: Board, recipe: Recipe) -> Path:
    shape = "" if board.aspect == SQUARE else f"-aspect{board.aspect}"
    name = "{}x{}-boards{}x{}r{}{}-seed{}x{}.deck".format(*screen, *board[:3], shape, *recipe)
    path = cache_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        with suppress(UserError):  # one that is missing or damaged is solved anew
            _board_in(path, screen)
            return path
        what = "decks" if recipe.decks > 1 else "demonstration"
        size = "{}x{}".format(*screen)
        if board.aspect != SQUARE:
            size += f" with a pixel aspect of {board.aspect / SQUARE}"
        warn(f"Solving the {what} for {size}. This is done once, and can take minutes.")
        write_whole(path, _solve(screen, board, recipe))
    return path


def _solve(screen: Screen, board: Board, recipe: Recipe) -> bytes:
    from exacto_tools.decks.build import TooFewDecks, build
    from exacto_tools.decks.check import faults
    from exacto_tools.decks.workers import cores

    workers = cores() if recipe.decks > 1 else 1
    for attempt in range(SEEDS_TRIED):
        seed = recipe.seed + attempt * len(RECIPES)
        try:
            contents = build(screen, board, seed, recipe.decks, workers)
        except TooFewDecks:
            continue
        if not any(faults(contents)):
            return contents.to_bytes()
    raise UserError(
        "No decks were found for {}x{}. Give a size that differs by a few pixels, and report "
        "this bug.".format(*screen)
    )
