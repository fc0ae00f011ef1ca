"""One thing that is wrong with a drive."""

from typing import Literal, NamedTuple

Kind = Literal[
    "interrupted",
    "not_installed",
    "too_new",
    "boot_failed",
    "bad_files",
    "in_the_way",
    "settings_unfit",
    "bad_setting",
    "misnamed_settings",
    "no_pin",
]


class Problem(NamedTuple):
    kind: Kind  # by which the set-up page finds its own words
    sentence: str  # for a terminal
    detail: str = ""  # the files or the line that it concerns
