"""Closest wins."""

import pytest

from exacto.rules.closest import Closest
from exacto.rules.deck import DeckFile
from exacto.rules.setup import HELPED, PERSON, Setup
from exacto_tools.disk.paths import BOARDS_DATA

FILE = DeckFile(str(BOARDS_DATA / "240x240.deck"))


def by_miss(deal):
    """One pair for each size of error, the right one first."""
    by_size = {abs(deal.error(*pair)): pair for pair in deal.untried()}
    return [by_size[size] for size in sorted(by_size)]


def play_round(game, ranks):
    """Each seat names the pair that is this near."""
    pairs = by_miss(game.deal)
    for _ in ranks:
        game.guess(*pairs[ranks[game.turn]])


@pytest.mark.parametrize("seed", range(6))
def test_the_nearest_takes_the_board_wherever_they_sit(seed):
    game = Closest(FILE, seed, Setup([PERSON] * 3, 0))
    play_round(game, [5, 9, 2])
    assert (game.scores, game.round) == ([0, 0, 1], 2)
    assert [guess.player for guess in game.opened] == [1, 0, 2]


@pytest.mark.parametrize("rank", [0, 3])
def test_all_who_tie_take_one(rank):
    game = Closest(FILE, 1, Setup([PERSON] * 3, 0))
    play_round(game, [rank, 7, rank])
    assert game.scores == [1, 0, 1]


def test_until_the_last_guess_nothing_shows_not_even_a_fit():
    game = Closest(FILE, 1, Setup([PERSON, HELPED, PERSON], 0))
    deal = game.deal
    for pair in by_miss(deal)[:2]:
        game.guess(*pair)
        assert (game.deal, deal.tried, game.scores) == (deal, [], [0, 0, 0])
        assert not any(any(vars(eye).values()) for eye in game.eyes)


@pytest.mark.parametrize(("first_to", "rounds"), [(0, 14), (3, 3)])
def test_it_ends_as_a_match_does_and_a_win_can_be_shared(first_to, rounds):
    game = Closest(FILE, 1, Setup([PERSON] * 3, 1, first_to))
    while not game.over:
        play_round(game, [1, 4, 1])
    assert (game.round, game.scores, game.winners()) == (rounds, [rounds, 0, rounds], [0, 2])
