"""What CI always runs, and `make test` only on request, so that it stays short."""

import os

import pytest

from exacto_tools.devices import catalogue


def slow(reason):
    wanted = os.environ.get("CI") or os.environ.get("EXACTO_SLOW")
    return pytest.mark.skipif(not wanted, reason=f"{reason}: set EXACTO_SLOW=1")


solves_a_deck = slow("solves a deck for itself alone")
one_more_case = slow("one more case of a long test")
builds_the_set_up_page = slow("builds the game for every device")


def sampled(cases, always=1):
    """For `parametrize`: the first few always run. A tuple holds several arguments."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [
        pytest.param(*row, marks=one_more_case if at >= always else ())
        for at, row in enumerate(rows)
    ]


def slow_unless_shipped(case, screen):
    """For `parametrize`: a screen of any other size needs decks of its own."""
    is_shipped = "{}x{}".format(*screen) in catalogue.by_size()
    return pytest.param(case, marks=() if is_shipped else solves_a_deck)
