"""A contact sheet: one deck of each level, with every front above its back."""

from io import BytesIO

from PIL import Image, ImageDraw

from exacto.draw import colours
from exacto.rules.deck import BOARDS
from exacto_tools.decks.contents import Contents

GAP, CAPTION = 6, 24


def sheet_png(contents: Contents, index: int) -> bytes:
    width, height, radius = contents.board
    band = CAPTION + 2 * (height + GAP)
    image = Image.new("RGB", (GAP + BOARDS * (width + GAP), len(contents.decks) * band))
    draw = ImageDraw.Draw(image)
    for row, (level, decks) in enumerate(contents.decks.items()):
        caption = "{}x{}, {}, deck {} of {}".format(*contents.screen, level, index + 1, len(decks))
        draw.text((GAP, row * band + 4), caption, "white", font_size=14)
        for column, faces in enumerate(decks[index]):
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
    image.save(png, "PNG")
    return png.getvalue()
