"""Which code stays in memory. A KB of it costs 20 ms to import and 0.5 KB of heap to keep."""

import sys

# These stay, so that play never waits for an import. They load while the title shows, each after
# what it imports, so that no one step is long, and the largest early, while there is most room.
RESIDENT = (
    "exacto.screens.title",
    "exacto.rules.deal",
    "exacto.draw.table",
    "exacto.rules.match",
    "exacto.storage.session",
    "exacto.screens.turn",
    "exacto.screens.menu",
    "exacto.draw.card",
    "exacto.draw.lay_on",
    "exacto.draw.score_bar",
    "exacto.screens.handover",
    "exacto.screens.reveal",
    "exacto.draw.stage",
)
# These go at the next change of screen, as any other screen does.
PASSING = (
    "exacto.storage.settings_file",
    "exacto.storage.plain_text",
    "exacto.screens.wheel",
    "adafruit_display_shapes.roundrect",
    "adafruit_displayio_layout.layouts.page_layout",
)


def unload(*names: str) -> None:
    """Objects that are still in use keep their own code alive."""
    for name in names:
        if sys.modules.pop(name, None):
            package, _, leaf = name.rpartition(".")
            delattr(sys.modules[package], leaf)


def screen(name: str, leaving: str) -> type:
    """The class in screens/`name`.py, after making room for it."""
    unload(*PASSING)
    if leaving != name and "exacto.screens." + leaving not in RESIDENT:
        unload("exacto.screens." + leaving)
    __import__("exacto.screens." + name)
    title_case = "".join([word[0].upper() + word[1:] for word in name.split("_")])
    return getattr(sys.modules["exacto.screens." + name], title_case)
