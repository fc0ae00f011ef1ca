"""Which code stays in memory. A KB of it costs 20 ms to import and 0.5 KB of heap to keep."""

import sys

# Each comes after what it imports, so that no one step is long.
FOR_PLAY = (
    "exacto.deal",
    "exacto.match",
    "exacto.session",
    "exacto.screens.menu",
    "exacto.draw.table",
    "exacto.draw.score_bar",
    "exacto.draw.card",
    "exacto.draw.lay_on",
    "exacto.draw.stage",
    "exacto.screens.handover",
    "exacto.screens.turn",
    "exacto.screens.reveal",
)
# Modules, and packages of them, that are needed only now and then.
SELDOM = ("exacto.settings_file", "exacto.plain_text")
SELDOM_IN = ("exacto.screens", "adafruit_display_shapes", "adafruit_displayio_layout.layouts")


def unload(keep: str = "") -> None:
    """Forget what play does not need. What is still in use lives on until it is not."""
    for name in list(sys.modules):
        package, _, leaf = name.rpartition(".")
        if (package in SELDOM_IN or name in SELDOM) and name not in FOR_PLAY and name != keep:
            del sys.modules[name]
            delattr(sys.modules[package], leaf)


def screen(name: str) -> type:
    """The class in screens/`name`.py."""
    wanted = "exacto.screens." + name
    unload(wanted)
    __import__(wanted)
    title_case = "".join([word[0].upper() + word[1:] for word in name.split("_")])
    return getattr(sys.modules[wanted], title_case)
