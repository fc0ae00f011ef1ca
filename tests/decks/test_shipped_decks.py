"""The committed files: the guarantee, and what makes them good to play."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from math import atan2, degrees, dist

import numpy as np
import pytest
from glass import on_glass
from slow import sampled

from exacto.rules.deck import LEVELS, MAX_FILE_BYTES
from exacto_tools.decks.check import faults
from exacto_tools.decks.contents import load
from exacto_tools.decks.layout import board_for
from exacto_tools.decks.matches import Matches
from exacto_tools.decks.shortcuts import shortcuts
from exacto_tools.decks.twins import twins
from exacto_tools.decks.variety import variety
from exacto_tools.disk.paths import BOARDS_DATA

BOARDS = {
    (160, 128): (77, 100, 6, 1000),
    (240, 240): (117, 186, 9, 1000),
    (320, 240): (157, 186, 13, 1000),
    (240, 135): (84, 107, 7, 1061),
    (320, 170): (111, 134, 9, 1000),
    (480, 320): (212, 250, 17, 1000),
}
RELEASED = [(160, 128), (240, 240), (320, 240)]
MARGIN_MM = {"easy": 8, "normal": 5, "hard": 3}


@pytest.fixture(scope="module", params=BOARDS, ids=str)
def shipped(request):
    return load(path(request.param, "deck"), request.param)


def path(screen, suffix):
    return BOARDS_DATA / "{}x{}.{}".format(*screen, suffix)


def boards(contents, *levels):
    return [faces for level in levels or LEVELS for deck in contents.decks[level] for faces in deck]


def test_the_file_is_whole_and_sound(shipped):
    assert shipped.version == (3 if shipped.screen == (240, 135) else 2)
    assert shipped.board == BOARDS[shipped.screen] == board_for(shipped.screen)
    assert [len(decks) for decks in shipped.decks.values()] == [16, 16, 16]
    assert len(shipped.to_bytes()) <= MAX_FILE_BYTES
    assert list(faults(shipped)) == []


@pytest.mark.parametrize("level", LEVELS)
def test_the_guarantee_holds_in_plain_arithmetic(shipped, level):
    margin = max(3, MARGIN_MM[level] * shipped.board.width / 90)
    for deck in shipped.decks[level]:
        for front, back in permutations(deck, 2):
            holes = on_glass(shipped.screen, *back.holes)
            pairs = [on_glass(shipped.screen, *pair) for pair in combinations(front.circles, 2)]
            misses = sorted(abs(pair - holes) for pair in pairs)
            assert misses[0] <= 0.5
            assert misses[1] >= margin


def test_the_cursor_has_room_and_holes_keep_from_the_edge(shipped):
    width, height, radius, _ = shipped.board

    def inset(centres):
        return min(min(x, y, width - 1 - x, height - 1 - y) for x, y in centres)

    for circles, holes in boards(shipped):
        assert inset(circles) >= radius + 3
        assert min(dist(*pair) for pair in combinations(circles, 2)) >= 2 * radius + 1 + 4
        assert inset(holes) >= radius + MARGIN_MM["easy"] * width / 90


@pytest.mark.parametrize("level", LEVELS)
def test_no_deck_repeats_a_front_and_no_deck_is_repeated(shipped, level):
    decks = {
        frozenset(
            tuple(sorted(round(dist(*pair)) for pair in combinations(faces.circles, 2)))
            for faces in deck
        )
        for deck in shipped.decks[level]
    }
    assert [len(shapes) for shapes in decks] == [15] * 16


def test_circles_reach_across_the_board(shipped):
    for circles, _ in boards(shipped):
        for axis, side in zip(zip(*circles, strict=True), shipped.board[:2], strict=True):
            assert max(axis) - min(axis) > 0.4 * side


@pytest.mark.parametrize("level", LEVELS)
def test_holes_are_near_and_far_and_at_all_angles(shipped, level):
    for deck in shipped.decks[level]:
        lengths = [dist(*faces.holes) for faces in deck]
        assert max(lengths) > 1.9 * min(lengths)
    angles = Counter(
        degrees(atan2(abs(a[1] - b[1]), abs(a[0] - b[0]))) // 15.01
        for _, (a, b) in boards(shipped, level)
    )
    assert min(angles[sixth] for sixth in range(6)) >= 5


@pytest.mark.parametrize("level", LEVELS)
def test_no_shortcut_wins_often(shipped, level):
    found = shortcuts(shipped, level)
    assert found.best_rank < 0.075
    assert found.parallel < 0.07
    assert found.colours < 0.07


def limits_missed(file, level):
    found = variety(load(file), Matches(file), level)
    missed = {
        "twins": found.twins > 0.1,
        "distance": found.distance_rounds > 4,
        "rank": found.rank_share > 0.08,
    }
    return [limit for limit in missed if missed[limit]]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("screen", sampled([(screen,) for screen in BOARDS]), ids=str)
def test_matches_seldom_repeat_themselves(screen, level):
    assert limits_missed(path(screen, "deck"), level) == []


@pytest.mark.parametrize(
    ("screen", "level", "missed"),
    sampled(
        [
            ((160, 128), "easy", ["twins", "distance", "rank"]),
            ((160, 128), "hard", ["twins"]),
            ((240, 240), "easy", ["twins", "distance"]),
            ((320, 240), "easy", ["twins", "distance", "rank"]),
            ((320, 240), "normal", ["twins"]),
        ]
    ),
    ids=str,
)
def test_the_first_releases_decks_miss_those_limits(screen, level, missed):
    assert limits_missed(path(screen, "release1"), level) == missed


@pytest.mark.parametrize("screen", RELEASED, ids=str)
def test_the_first_releases_decks_are_still_sound(screen):
    released = load(path(screen, "release1"), screen)
    assert (released.version, list(faults(released))) == (1, [])


def decks_by_distance(screen, decks):
    """For each run of hole distances within a pixel of the next, the deck of each such back."""
    backs = sorted(
        (on_glass(screen, *faces.holes), at) for at, deck in enumerate(decks) for faces in deck
    )
    runs = [[backs[0][1]]]
    for (shorter, _), (longer, at) in pairwise(backs):
        if longer - shorter > 1:
            runs.append([])
        runs[-1].append(at)
    return runs


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_distance_is_in_four_decks_at_most_and_on_two_backs_of_each(shipped, level):
    for run in decks_by_distance(shipped.screen, shipped.decks[level]):
        backs = Counter(run)
        assert len(backs) <= 4
        assert min(backs.values()) >= 2


def test_no_hard_deck_holds_twins(shipped):
    for deck in shipped.decks["hard"]:
        fronts = [faces.circles for faces in deck]
        assert twins(fronts, fronts, shipped.board).sum() == len(fronts)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shipped", RELEASED, ids=str, indirect=True)
def test_fronts_fill_the_board_about_as_well_as_the_first_releases(shipped, level):
    width, height, *_ = shipped.board
    probes = np.add.outer(np.arange(2, width, 4), 1j * np.arange(2, height, 4)).ravel()

    def way_to_nearest_circle(contents):
        circles = np.array([faces.circles for faces in boards(contents, level)]) @ (1, 1j)
        return abs(circles[:, :, None] - probes).min(axis=1).mean()

    released = load(path(shipped.screen, "release1"))
    assert way_to_nearest_circle(shipped) < 1.03 * way_to_nearest_circle(released)


def test_demonstrations_have_sound_boards_that_no_game_has(shipped):
    def shapes(contents):
        return {
            tuple(sorted(round(dist(*pair)) for pair in combinations(faces.circles, 2)))
            for faces in boards(contents)
        }

    demo = load(path(shipped.screen, "demo"), shipped.screen)
    assert demo.board == shipped.board and list(faults(demo)) == []
    assert not shapes(demo) & shapes(shipped)
