import pytest
from slow import sampled

from exacto.match import Match
from exacto.rules import robot
from exacto.rules.chance import Chance
from exacto.rules.deck import DeckFile
from exacto_tools.dev.bench.players import BLIND, ROBOTS, first_guess_rate
from exacto_tools.disk.paths import BOARDS_DATA

FILES = {path.stem: DeckFile(str(path)) for path in BOARDS_DATA.glob("*.deck")}


@pytest.mark.parametrize("screen", sampled(sorted(FILES)))
def test_strengths_and_levels_are_ordered_and_blind_play_is_far_behind(screen):
    def rates(strategy):
        return [first_guess_rate(FILES[screen], level, strategy, 500) for level in range(3)]

    weak, middling, sharp = (rates(strategy) for strategy in ROBOTS.values())
    for level in range(3):
        assert weak[level] + 0.1 < middling[level] < sharp[level] - 0.1
    for easy, normal, hard in (middling, sharp):
        assert easy > normal > hard
    assert weak[0] > weak[2]
    for name, strategy in BLIND.items():
        for blind, worst_eye, fair_eye in zip(rates(strategy), weak, middling, strict=True):
            assert blind < 0.6 * worst_eye and blind < 0.3 * fair_eye, name


def test_a_robot_never_repeats_a_wrong_guess():
    for seed in range(60):
        match, chance = Match(FILES["160x128"], seed, [2, 2], 2), Chance(seed)
        while match.round == 1:
            deal = match.deal
            assert match.guess(
                *robot.choose(deal.circles, deal.holes, deal.aspect, deal.untried(), 0, chance)
            )
