"""What counts as a twin, and what `deck check` says that matches repeat."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from math import dist

import pytest
from deck_samples import SAMPLE_2

from exacto.match import Match
from exacto.rules.deck import LEVELS, DeckFile
from exacto.rules.setup import PERSON
from exacto_tools.decks import variety
from exacto_tools.decks.contents import Faces, load
from exacto_tools.decks.layout import Board
from exacto_tools.decks.matches import Matches
from exacto_tools.decks.twins import twins
from exacto_tools.disk.paths import BOARDS_DATA

BOARD = Board(200, 200, 6)
FRONT = [(10, 10), (50, 20), (120, 15), (30, 80), (160, 70), (90, 120), (20, 170), (180, 150)]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (FRONT[::-1], True),
        ([(199 - x, y) for x, y in FRONT], True),
        ([(x, 199 - y) for x, y in FRONT], True),
        ([(199 - x, 199 - y) for x, y in FRONT], True),
        ([(x + 5, y + 12) for x, y in FRONT], True),
        ([(x + 6, y + 12) for x, y in FRONT], False),
        ([(y, x) for x, y in FRONT], False),
        ([*FRONT[:7], (12, 12)], False),
    ],
    ids=["recoloured", "across", "down", "both", "a diameter", "further", "turned", "one way"],
)
def test_twins_lie_within_a_diameter_under_some_mirroring(other, expected):
    assert twins([FRONT], [other], BOARD).tolist() == [[expected]]
    assert twins([other], [FRONT], BOARD).tolist() == [[expected]]


def are_twins(one, other, board):
    def covers(these, those):
        return all(min(dist(a, b) for b in those) <= 2 * board.radius + 1 for a in these)

    mirrored = (
        [(abs(right - x), abs(bottom - y)) for x, y in other]
        for right, bottom in product((0, board.width - 1), (0, board.height - 1))
    )
    return any(covers(one, way) and covers(way, one) for way in mirrored)


@pytest.mark.parametrize("level", range(3), ids=LEVELS)
def test_the_report_agrees_with_matches_played_out_plainly(monkeypatch, level):
    path = BOARDS_DATA / "320x240.release1"
    contents = load(path)
    with_twin, repeats, ranks = [], [], Counter()
    for seed in range(1, 21):
        match, deals = Match(DeckFile(str(path)), seed, [PERSON, PERSON], level), []
        while not match.over:
            deals.append(match.deal)
            match.guess(*match.deal.answer())
        for deal in deals:
            others = (other.circles for other in deals if other.front != deal.front)
            with_twin.append(any(are_twins(deal.circles, one, contents.board) for one in others))
            repeats.append(sum(abs(dist(*deal.holes) - dist(*one.holes)) <= 1 for one in deals))
            pairs = sorted(dist(*pair) for pair in combinations(deal.circles, 2))
            ranks[pairs.index(dist(*(deal.circles[at] for at in deal.answer()))) + 1] += 1

    monkeypatch.setattr(variety, "MATCHES", 20)
    found = variety.variety(contents, Matches(path), LEVELS[level])
    assert found.twins == pytest.approx(sum(with_twin) / 280)
    assert found.distance_rounds == max(repeats)
    assert ranks[found.rank] == max(ranks.values()) == round(found.rank_share * 280)


def test_the_report_exposes_twins_in_different_decks(tmp_path):
    contents = load(SAMPLE_2)
    circles = [(10, 10), (60, 90), *((30 + n, 40 + n * n) for n in range(6))]
    decks = [
        [Faces([*circles[:7], (35 + n // 4, 65 + n % 4)], circles[:2])] * 15 for n in range(16)
    ]
    contents = replace(contents, decks=dict.fromkeys(LEVELS, decks))
    (path := tmp_path / "rigged.deck").write_bytes(contents.to_bytes())
    assert variety.variety(contents, Matches(path), "easy") == (1, 94, 14, 28, 1)
