"""Which code stays in memory. A KB of it costs 16 ms to import and 0.6 KB of heap to keep."""

import gc
import sys

from exacto import screens

# Each comes after what it imports, so that no one step is long.
FOR_PLAY = (
    "exacto.geometry",
    "exacto.deal",
    "exacto.match",
    "exacto.session",
    "exacto.screens.menu",
    "exacto.draw.table",
    "adafruit_display_shapes.roundrect",
    "exacto.draw.score_bar",
    "exacto.draw.card",
    "exacto.draw.lay_on",
    "exacto.draw.stage",
    "exacto.screens.handover",
    "exacto.screens.turn",
    "exacto.screens.reveal",
)
PREFIX = "exacto.screens."


def screen(name: str) -> type:
    """A screen's class. Any other screen that play does not need is unloaded first."""
    wanted = PREFIX + name
    for loaded in list(sys.modules):
        if loaded.startswith(PREFIX) and loaded != wanted and loaded not in FOR_PLAY:
            del sys.modules[loaded]
            delattr(screens, loaded[len(PREFIX) :])
    if wanted not in sys.modules:
        gc.collect()
        __import__(wanted)
    title_case = "".join([word[0].upper() + word[1:] for word in name.split("_")])
    return getattr(sys.modules[wanted], title_case)
