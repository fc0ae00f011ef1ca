"""The checker must catch each kind of broken deck."""

import random
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from math import dist

import numpy as np
import pytest
from deck_samples import SAMPLE, SAMPLE_3

from exacto_tools.decks import check
from exacto_tools.decks.contents import Faces, load
from exacto_tools.decks.shortcuts import shortcuts


@pytest.fixture
def contents():
    return load(SAMPLE)


def report(contents):
    return "\n".join(check.faults(contents))


def test_a_sound_file_has_no_faults(contents):
    assert report(contents) == ""


@pytest.mark.parametrize(
    ("side", "places", "expected"),
    [
        ("circles", [(5, 50)], "circle at (5, 50) is not wholly on the board"),
        ("holes", [(30, 94)], "hole at (30, 94) is not wholly on the board"),
        ("circles", [(30, 30), (30, 43)], "circles at (30, 30) and (30, 43) touch"),
        ("holes", [(30, 30), (35, 42)], "holes at (30, 30) and (35, 42) touch"),
        ("circles", [(x, y) for x in (10, 38) for y in (10, 30, 60, 80)], "a quadrant has no"),
        ("holes", [(6, 6), (70, 93)], "with back 3 (as stored): 0 right pairs"),
    ],
)
def test_a_misplaced_circle_or_hole_is_reported(contents, side, places, expected):
    getattr(contents.decks["normal"][0][2], side)[: len(places)] = places
    assert expected in report(contents)


def test_each_level_is_held_to_its_own_margin_and_count(contents):
    contents.decks["easy"], contents.decks["hard"] = contents.decks["hard"], contents.decks["easy"]
    assert "miss by less than 6.8 px" in report(contents)
    assert "5 distinct hole distances, where 15 are needed" in report(contents)


@pytest.mark.parametrize(("level", "fewest"), [("easy", 3), ("normal", 5)])
def test_a_deck_needs_its_levels_count_of_distances(contents, level, fewest):
    deck = contents.decks[level][0]
    backs = []
    for faces in deck:
        if all(abs(dist(*faces.holes) - dist(*holes)) > 1 for holes in backs):
            backs.append(faces.holes)

    def with_distances(count):
        cut = [Faces(faces.circles, backs[at % count]) for at, faces in enumerate(deck)]
        return report(replace(contents, decks={level: [cut]}))

    assert "distinct hole distances" not in with_distances(fewest)
    assert f"distances, where {fewest} are needed" in with_distances(fewest - 1)


def test_boards_must_fit_the_screen(contents):
    assert "do not suit a 128x128 screen" in report(replace(contents, screen=(128, 128)))


def test_it_agrees_with_floating_point_on_nudged_circles():
    chance = random.Random(1)
    verdicts = set()
    for _ in range(40):
        contents = load(SAMPLE)
        deck = contents.decks["hard"][0]
        contents = replace(contents, decks={"hard": [deck]})
        circles, at = deck[0].circles, chance.randrange(8)
        circles[at] = tuple(n + chance.randint(-1, 1) for n in circles[at])
        found = report(contents)
        for number, back in enumerate(deck[1:], 2):
            pairs = combinations(circles, 2)
            misses = sorted(abs(dist(*pair) - dist(*back.holes)) for pair in pairs)
            broken = misses[0] > 0.5 or misses[1] < 3 - 1e-9
            verdicts.add(broken)
            assert (f"front 1 (as stored) with back {number} " in found) == broken
    assert verdicts == {True, False}


@pytest.mark.parametrize("limit", [check.PIXEL // 2, 3 * check.PIXEL, 8000 * 255])
def test_misses_are_compared_exactly_up_to_the_largest_board(limit):
    for b in (squared * check.PIXEL**2 for squared in (0, 1, 400, 401, 100_000, 3 * 255**2)):
        edges = [int((Decimal(b).sqrt() + step) ** 2) for step in (-limit, limit)]
        for a in (0, b, *(edge + off for edge in edges for off in (-1, 0, 1))):
            miss = abs(Decimal(a).sqrt() - Decimal(b).sqrt())
            assert check.within(np.int64(a), np.int64(b), limit) == (miss <= limit)
            assert check.within(np.int64(a), np.int64(b), limit, strictly=True) == (miss < limit)


def test_shortcuts_expose_a_rigged_deck(contents):
    circles = [(10, 10), (60, 90), *((30 + n, 40 + n * n) for n in range(6))]
    contents.decks["easy"] = [[Faces(circles, circles[:2])] * 15]
    found = shortcuts(contents, "easy")
    assert (found.shortest, found.longest, found.best_rank, found.colours) == (0, 1, 1, 1)
    assert found.parallel == 0.5  # half of the mirrorings keep the slope


@pytest.mark.parametrize(("sample", "other_aspect"), [(SAMPLE, 1061), (SAMPLE_3, 1000)])
def test_decks_are_sound_only_on_the_glass_that_they_were_solved_for(sample, other_aspect):
    contents = load(sample)
    assert report(contents) == ""
    elsewhere = replace(contents, board=contents.board._replace(aspect=other_aspect))
    assert "0 right pairs" in report(elsewhere)
