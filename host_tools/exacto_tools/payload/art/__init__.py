"""Draws the game's pictures for one screen size, so the device need only load them."""

from functools import cache

from exacto.draw import colours
from exacto.draw.metrics import Metrics
from exacto_tools.decks.layout import board_for
from exacto_tools.payload.art import faces, font, icons, pieces
from exacto_tools.payload.art.packing import Picture, pack


@cache
def build(screen: tuple[int, int]) -> bytes:
    board = board_for(screen)
    metrics = Metrics(*screen)
    unit = metrics.unit
    loupe = min(board.width - 4, 128) // 2 * 2
    glass = int(loupe * 0.68) // 2 * 2
    pictures: dict[str, Picture] = {
        "font": font.sheet(unit),
        "key": icons.key(9 * unit + 2),
        "pointer": icons.pointer(4 * unit + 1),
        "battery": icons.battery(unit),
        "trophy": icons.trophy(22 * unit),
        "missed": icons.missed(glass // 2),
        "corners": pieces.corners(3 * unit),
        "brackets": pieces.brackets(unit),
        "chosen": pieces.chosen(board.radius),
        "barred": pieces.barred(4 * unit + 3),
        "ring": pieces.ring(board.radius),
        "hole": pieces.hole(board.radius),
        "loupe": pieces.loupe_quarter(loupe, glass, unit + 1),
        "robot": faces.robot(8 * unit + 4),
        "large_robot": faces.robot(16 * unit + 24),
    }
    for at, letter in enumerate(icons.logo(min(screen[0] * 7 // 8, 220))):
        pictures[f"logo{at}"] = letter
    for name in icons.MENU:
        pictures[name] = icons.menu_icon(name, min(screen[0] // 7 - 3, 34))
    for colour in range(len(colours.CIRCLES)):
        pictures[f"disc{colour}"] = pieces.disc(colour, 2 * board.radius + 1)
        pictures[f"mini{colour}"] = pieces.disc(colour, metrics.mini_disc(board.radius))
        pictures[f"magnified{colour}"] = pieces.disc(colour, glass)
    for seat in range(len(colours.PLAYERS)):
        pictures[f"face{seat}"] = faces.animal(seat, 8 * unit + 4)
        pictures[f"large_face{seat}"] = faces.animal(seat, 16 * unit + 24)
    return pack(pictures)
