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
    kind: Kind  # the key to the set-up page's own message
    sentence: str  # for a terminal
    detail: str = ""  # the files or the line at fault
