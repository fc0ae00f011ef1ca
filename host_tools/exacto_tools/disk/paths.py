"""Where the firmware and decks are, in a checkout or in an installed package."""

from pathlib import Path

import exacto

PACKAGE = Path(exacto.__file__).resolve().parent
TOOLS = Path(__file__).parents[1]
_CHECKOUT = PACKAGE.parents[2]
_ROOT = _CHECKOUT if PACKAGE.parts[-3:-1] == ("firmware", "lib") else TOOLS / "bundled"

FIRMWARE = _ROOT / "firmware"
BOARDS_DATA = _ROOT / "boards_data"
PAGE_TEMPLATES = TOOLS / "pages" / "templates"
LICENSE = _ROOT / "LICENSE"
