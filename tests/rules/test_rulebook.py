"""The seven rules and the two endings."""

import math
from collections import Counter
from itertools import combinations

import pytest
from glass import on_glass

from exacto.match import Match
from exacto.rules.chance import Chance
from exacto.rules.deal import Deal
from exacto.rules.deck import BOARDS, DeckFile, points
from exacto.rules.geometry import length, within_a_pixel
from exacto.rules.setup import Setup
from exacto.rules.solo import Run
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.simulator.player import nearest_miss

FILE = DeckFile(str(BOARDS_DATA / "240x240.deck"))


def match(players=3, seed=1, level=2, first_to=0):
    return Match(FILE, seed, [0] * players, level, first_to)


def hit(game):
    return game.guess(*game.deal.answer())


def miss(game):
    return game.guess(*nearest_miss(game.deal))


def test_1_fifteen_boards_of_eight_circles_and_two_holes():
    game = match()
    assert sorted([*game.pile, game.deal.front, game.deal.back]) == list(range(15))
    assert (len(set(game.deal.circles)), len(set(game.deal.holes))) == (8, 2)


@pytest.mark.parametrize("path", sorted(BOARDS_DATA.glob("*.deck")), ids=lambda path: path.stem)
def test_2_one_pair_fits_and_the_rest_are_3_mm_off(path):
    file, chance = DeckFile(str(path)), Chance(1)
    for level in range(3):
        deck = file.deck(level, level)
        for front in range(BOARDS):
            for back in set(range(BOARDS)) - {front}:
                deal = Deal(deck, front, back, file, chance)
                holes = on_glass(file.screen, *deal.holes)
                off = {
                    (a, b): abs(on_glass(file.screen, deal.circles[a], deal.circles[b]) - holes)
                    for a, b in combinations(range(8), 2)
                }
                assert [pair for pair in off if deal.fits(*pair)] == [min(off, key=off.get)]
                assert sorted(off.values())[1] * 90 / file.board[0] >= 3


def test_3_the_pile_is_shuffled_and_anyone_may_start():
    games = [match(players=4, seed=seed) for seed in range(400)]
    assert len({tuple(game.pile) for game in games}) == 400
    assert all(game.deal.front != game.deal.back for game in games)
    starts = Counter(game.turn for game in games)
    assert sorted(starts) == [0, 1, 2, 3] and min(starts.values()) > 75


def test_4_only_the_fitting_pair_is_right_in_either_order():
    answer = match().deal.answer()
    for first in range(8):
        for second in set(range(8)) - {first}:
            assert match().guess(first, second).right == ({first, second} == set(answer))


def test_5_after_a_miss_the_next_player_has_the_same_boards():
    game = match()
    deal, pile, starter = game.deal, list(game.pile), game.turn
    turns = [miss(game).player for _ in range(4)]
    assert turns == [(starter + step) % 3 for step in range(4)]
    assert (game.deal, game.pile, game.scores) == (deal, pile, [0, 0, 0])


def test_6_the_winner_keeps_the_back_and_the_front_goes_under():
    game = match()
    miss(game)
    deal, pile, winner = game.deal, list(game.pile), game.turn
    hit(game)
    assert game.scores[winner] == sum(game.scores) == 1
    assert [game.deal.front, game.deal.back, *game.pile] == [*pile, deal.front]
    assert game.turn == (winner + 1) % 3


def test_7_it_ends_with_one_board_left_after_14_rounds():
    game = match()
    for _ in range(14):
        assert not game.over
        while game.turn != 2:
            miss(game)
        hit(game)
    assert game.over and len(game.pile) == 1
    assert (game.scores, game.winners()) == ([0, 0, 14], [2])
    with pytest.raises(ValueError, match="not over"):
        game.guess(0, 1)


def test_7_or_when_someone_has_n_boards():
    game = match(players=2, first_to=3)
    starter = game.turn
    while not game.over:
        hit(game)
    assert (game.round, game.scores[starter], game.winners()) == (5, 3, [starter])


def test_a_tie_is_shared_even_if_nobody_reaches_n():
    game = match(players=2, first_to=8)
    while not game.over:
        hit(game)
    assert (game.scores, game.winners()) == ([7, 7], [0, 1])


def test_a_pair_already_tried_costs_no_turn():
    game = match()
    guess = miss(game)
    turn = game.turn
    assert game.guess(guess.second, guess.first) is None
    assert (game.turn, game.guesses) == (turn, 1)


@pytest.mark.parametrize("players", [1, 7])
def test_a_match_needs_two_to_six(players):
    with pytest.raises(ValueError, match="2 to 6"):
        match(players)


def test_the_error_is_in_tenths_of_a_board_mm():
    for pair in match().deal.untried():
        game = match()
        deal, guess = game.deal, game.guess(*pair)
        off = math.dist(*(deal.circles[colour] for colour in pair)) - math.dist(*deal.holes)
        assert guess.error == pytest.approx(0 if guess.right else off * 900 / 117, abs=0.65)


def test_an_eye_counts_each_players_guesses_by_kind():
    game = match(players=2, level=0)
    starter, deal = game.turn, game.deal
    shortest, *_, longest = sorted(deal.untried(), key=lambda pair: deal.error(*pair))
    assert deal.error(*shortest) < 0 < deal.error(*longest)
    errors = [game.guess(*pair).error for pair in (shortest, longest)]
    hit(game)
    figures = [(eye.short, eye.right, eye.long, eye.error) for eye in game.eyes]
    assert figures[starter] == (1, 1, 0, -errors[0])
    assert figures[1 - starter] == (0, 0, 1, errors[1])


def test_integer_geometry_agrees_with_floats():
    for square in [*range(1, 600), *range(600, 121_000, 97)]:
        assert length(square) == math.isqrt(square * 4096)
        edge = round((math.sqrt(square) + 1) ** 2)
        for other in (square, edge - 1, edge, edge + 1, square + 50_000):
            near = abs(math.sqrt(square) - math.sqrt(other)) <= 1
            assert within_a_pixel(square, other) == within_a_pixel(other, square) == near


def test_deals_are_mirrored_and_answers_spread_over_colours():
    deck, chance = FILE.deck(1, 0), Chance(3)
    deals = [Deal(deck, 0, 1, FILE, chance) for _ in range(800)]
    assert len({frozenset(deal.circles) for deal in deals}) == 4
    assert frozenset(points(deck, 0)[:8]) in {frozenset(deal.circles) for deal in deals}
    colours = Counter(colour for deal in deals for colour in deal.answer())
    assert len(colours) == 8 and 160 < min(colours.values()) <= max(colours.values()) < 240


def test_a_run_gets_harder_and_pays_for_a_streak():
    run = Run(FILE, 1, Setup([0]))
    played = [(run.level, hit(run).points) for _ in range(10)]
    assert [level for level, _ in played] == [0] * 4 + [1] * 4 + [2] * 2
    assert [paid for _, paid in played] == [10, 15, 20, 25, 40, 45, 45, 45, 55, 55]
    miss(run)
    assert (hit(run).points, run.scores, run.lives) == (30, [385], 2)


def test_a_run_ends_at_the_third_miss_or_board_99():
    run = Run(FILE, 1, Setup([0]))
    assert [miss(run) and run.over for _ in range(3)] == [False, False, True]
    run = Run(FILE, 2, Setup([0]))
    while not run.over:
        assert run.deal.front != run.deal.back
        hit(run)
    assert (run.round, run.lives) == (99, 3)
