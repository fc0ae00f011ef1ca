"""Draws the game's pictures for one screen size, so the device need only load them."""

from functools import cache

from exacto.draw import colours
from exacto.draw.metrics import SMALLEST_SCALE, Metrics
from exacto.draw.touch_metrics import small_print
from exacto_tools.decks.layout import Board, board_for
from exacto_tools.payload.art import faces, font, icons, pieces, tiles
from exacto_tools.payload.art.packing import Picture, packed

_TITLE_TILES = 8


@cache
def build(
    screen: tuple[int, int],
    board: Board,
    soft_letters: bool = True,
    for_fingers: bool = False,
    with_daily: bool = False,
) -> bytes:
    pictures, metrics = drawings(screen, board, soft_letters), _metrics_around(screen, board)
    if for_fingers:
        pictures = pictures | {"small_font": font.sheet(small_print(metrics), soft_letters)}
    if with_daily:
        pictures = pictures | _for_the_daily(metrics)
    return packed(pictures)


@cache
def drawings(
    screen: tuple[int, int], board: Board | None = None, soft_letters: bool = True
) -> dict[str, Picture]:
    """`board` comes from the deck file, since another release may have chosen another size."""
    board = board or board_for(screen)
    metrics = _metrics_around(screen, board)
    unit, dots = metrics.unit, metrics.dots
    above_plates = board.height - metrics.next_plate - metrics.tried_plate(board.radius)
    loupe = min(board.width * 2 // 3, above_plates - 2) // 2 * 2
    glass = int(loupe * 0.68) // 4 * 4
    mini = metrics.mini_disc(board.radius)
    pictures: dict[str, Picture] = {
        "font": font.sheet(metrics, soft_letters),
        "pointer": icons.pointer(dots(4) + 1),
        "battery": icons.battery(dots(12)),
        "trophy": icons.trophy(dots(22)),
        "cup": icons.cup(dots(14) + 2),
        "small_cup": icons.cup(dots(7) + 2),
        "cross": icons.cross(dots(20) + 12),
        "small_cross": icons.cross(dots(10) + 2),
        "minis": pieces.minis(mini),
        "tick": icons.tick(dots(20) + 4),
        "secret": icons.secret(dots(8) + 8),
        "paused": icons.paused(dots(16) + 8),
        "too_short": icons.stretch(dots(10), too_long=False),
        "too_long": icons.stretch(dots(10), too_long=True),
        "corners": pieces.corners(metrics.corner, metrics.edge),
        "brackets": pieces.brackets(unit),
        "chosen": pieces.chosen(board.radius),
        "barred": pieces.barred(dots(4) + 3),
        "ring": pieces.ring(board.radius),
        "hole": pieces.hole(board.radius),
        "veil": pieces.veil(board.radius),
        "dot": pieces.dot(2 * unit + 3),
        "rule": icons.rule(8 * metrics.cell),
        "board": pieces.board(dots(12) + 12),
        "loupe": pieces.loupe_quarter(loupe, glass, unit + 1),
        "paw": faces.paw(metrics.large_face // 2),
    }
    for at, letter in enumerate(icons.logo(min(screen[0] * 7 // 8, 60 + dots(80)))):
        pictures[f"logo{at}"] = letter
    for letters in (1, 2):
        pictures[f"key{letters}"] = icons.key(metrics, letters, held=False)
        pictures[f"key{letters}."] = icons.key(metrics, letters, held=True)
    for name in tiles.TILES:
        pictures[name] = tiles.tile(name, _tile_size(metrics, _TITLE_TILES))
    for colour in range(len(colours.CIRCLES)):
        pictures[f"disc{colour}"] = pieces.disc(colour, 2 * board.radius + 1)
        pictures[f"magnified{colour}"] = pieces.disc(colour, glass // unit)
    sizes = {
        "small": metrics.small_face,
        "middle": metrics.middle_face,
        "large": metrics.large_face,
    }
    for name, size in sizes.items():
        pictures[f"{name}_bulb"] = icons.bulb(size // 3 + dots(3))
        for animal in range(len(colours.PLAYERS)):
            pictures[f"{name}_face{animal}"] = faces.animal(animal, size)
            pictures[f"{name}_robot{animal}"] = faces.robot(animal, size)
    return pictures


def _for_the_daily(metrics: Metrics) -> dict[str, Picture]:
    """One more tile on the title may leave less room for each, so every tile is drawn anew."""
    size = _tile_size(metrics, _TITLE_TILES + 1)
    pictures = {name: tiles.tile(name, size) for name in (*tiles.TILES, *tiles.DAILY_TILES)}
    return pictures | {f"small_{name}": tiles.tile(name, metrics.bar - 3) for name in tiles.MARKS}


def _tile_size(metrics: Metrics, in_a_row: int) -> int:
    return min(metrics.width // in_a_row - 2, metrics.middle_face)


def _metrics_around(screen: tuple[int, int], board: Board) -> Metrics:
    """At the largest scale whose bars leave room for the board."""
    metrics = Metrics(*screen)
    while metrics.between_bars < board.height and metrics.scale > SMALLEST_SCALE:
        metrics = Metrics(*screen, metrics.scale - 1)
    return metrics
