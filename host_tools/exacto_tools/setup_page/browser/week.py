"""What the page shows of an archive, and the table card."""

from datetime import date
from functools import cache
from typing import Any

import msgspec

from exacto_tools.pages import rendering
from exacto_tools.pages.wording import Wording
from exacto_tools.scores import archive, rankings, report
from exacto_tools.scores.archive import Archive, Strike
from exacto_tools.setup_page.browser import prepared
from exacto_tools.setup_page.browser.messages import refused_as
from exacto_tools.terminal.columns import short_id

_wording = cache(Wording)


class Row(msgspec.Struct):
    """A device at its latest collection, with what was played since the one before."""

    model: str
    id: str
    day: date
    matches: int
    runs: int
    faults: int


class Overview(msgspec.Struct):
    rows: list[Row]
    struck: list[Strike]
    name: str
    leaderboard: str


def overview(kept: Archive) -> Overview:
    rows = [
        Row(
            kept.devices[visit.device].model,
            short_id(visit.device),
            day,
            visit.counts.get("matches", 0),
            visit.counts.get("runs", 0),
            sum(visit.counts.get(fault, 0) for fault in report.FAULTS) + len(visit.notes),
        )
        for day, visit in report.visits(kept, every=False)
    ]
    name, language = rankings.name_and_language(kept)
    best = rankings.of_archive(kept, archive.now().date())
    return Overview(rows, kept.struck, name, _page("leaderboard", language, name, best=best))


def card(facts: dict[str, Any], language: str, typed_name: str) -> str:
    """`facts` is from `card.facts.of`."""
    with refused_as("bad_name"):
        name = rendering.checked_name(typed_name)
    return _page("card", language, name, **facts)


def _page(kind: str, language: str, name: str, **facts: object) -> str:
    look = prepared.read().look
    return rendering.render(kind, _wording(language), look, language, name, **facts).decode()
