"""A contact sheet: a row for each level, with every front above its back."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from exacto.draw import colours
from exacto.rules.geometry import SQUARE
from exacto_tools.decks.contents import Faces
from exacto_tools.decks.layout import Board

GAP, CAPTION = 6, 24


def sheet_png(board: Board, rows: Mapping[str, Sequence[Faces]]) -> bytes:
    """`rows` are keyed by their captions."""
    width, height, radius, aspect = board
    band = CAPTION + 2 * (height + GAP)
    columns = max(map(len, rows.values()))
    image = Image.new("RGB", (GAP + columns * (width + GAP), len(rows) * band))
    draw = ImageDraw.Draw(image)
    for row, (caption, boards) in enumerate(rows.items()):
        draw.text((GAP, row * band + 4), caption, "white", font_size=14)
        for column, faces in enumerate(boards):
            left, top = GAP + column * (width + GAP), row * band + CAPTION
            sides = (
                (colours.FRONT, faces.circles, colours.CIRCLES),
                (colours.BACK, faces.holes, (colours.FRONT, colours.FRONT)),
            )
            for ground, centres, inks in sides:
                image.paste(f"#{ground:06x}", (left, top, left + width, top + height))
                for (x, y), ink in zip(centres, inks, strict=True):
                    x, y = left + x, top + y
                    draw.ellipse((x - radius, y - radius, x + radius, y + radius), f"#{ink:06x}")
                top += height + GAP
    png = BytesIO()
    image.resize((image.width, image.height * aspect // SQUARE)).save(png, "PNG")  # as on the glass
    return png.getvalue()
