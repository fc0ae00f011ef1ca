"""Help helps the child, and nobody else."""

import pytest
from looking import pictured, shown
from playing import as_regulars, game, start, stored
from slow import sampled, slow

from exacto.match import Match
from exacto.rules.deal import Deal
from exacto.rules.deck import DeckFile
from exacto.rules.setup import HELPED, PERSON
from exacto.system.flow import Go
from exacto_tools.dev.bench.fairness import ADULT, CHILD, HELPED_CHILD, wins
from exacto_tools.disk.paths import BOARDS_DATA
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, miss_with_given

each_file = pytest.mark.parametrize(
    "path", sorted(BOARDS_DATA.glob("*.deck")), ids=lambda path: path.stem
)


@pytest.mark.parametrize(
    ("size", "level"), sampled([("160x128", 2), ("240x135", 1), ("240x240", 0), ("320x240", 1)])
)
def test_help_makes_a_shaky_eye_a_match_for_a_good_one(size, level):
    """Every size and every level, but not each with each: the benchmark does that."""
    file = DeckFile(str(BOARDS_DATA / f"{size}.deck"))
    assert wins(file, level, [CHILD, ADULT], 40)[0] < 0.2
    assert 0.4 <= wins(file, level, [HELPED_CHILD, ADULT], 400)[0] <= 0.6


@slow("plays a thousand matches")
def test_sitting_after_a_helped_player_is_no_great_advantage():
    def advantage(name):
        _, after, other = wins(
            DeckFile(str(BOARDS_DATA / name)), 0, [HELPED_CHILD, ADULT, ADULT], 500
        )
        return after - other

    assert abs(advantage("240x240.deck")) < 0.12
    assert advantage("240x240.release1") > 0.2, "where all share one back, it is"


@each_file
@pytest.mark.parametrize("level", range(3))
def test_a_helped_player_has_the_same_front_and_a_back_with_another_answer(path, level):
    for seed in range(10):
        match, plain = (Match(DeckFile(str(path)), seed, [0, kind], level) for kind in (HELPED, 0))
        while not match.over:
            usual, helped = match.deals
            assert (usual.circles, usual.holes) == (plain.deal.circles, plain.deal.holes)
            assert helped.circles == usual.circles and helped.answer() != usual.answer()
            assert sum(helped.fits(*pair) for pair in helped.untried()) == 1
            for one in (match, plain):
                one.guess(*one.deal.answer())


def helped_hand_over(**options):
    simulator = as_regulars(start(**options))
    simulator.press("ok")
    Player(simulator).seat(1, HELPED)
    simulator.press("ok")
    if game(simulator).turn == 0:
        simulator.session.guess(*game(simulator).deal.answer())
        simulator.app.open(Go("play.handover"))
    simulator.press("wait:600")
    return simulator, Player(simulator)


@pytest.mark.parametrize("gap", ["", "wait:900"])
def test_no_number_of_taps_at_the_hand_over_spends_a_helped_turn(gap):
    simulator, _ = helped_hand_over()
    guesses = game(simulator).guesses
    simulator.press(f"ok {gap} " * 4)
    assert (simulator.screen_name, game(simulator).guesses) == ("play.turn", guesses)


def test_a_helped_miss_tells_the_next_player_nothing_and_is_remembered_for_the_child():
    simulator, player = helped_hand_over()
    simulator.press("ok")
    usual, helped = game(simulator).deals
    player.guess(pair := miss_with_given(helped))
    player.move_on()
    assert simulator.app.parts.table().deal is usual and len(usual.untried()) == 28
    holes = (usual.holes, helped.holes)
    simulator.power_on().press("ok")
    usual, helped = game(simulator).deals
    assert (usual.tried, helped.tried, (usual.holes, helped.holes)) == ([], [pair], holes)


def test_who_is_helped_is_marked_in_the_bar_and_the_standings():
    simulator, player = helped_hand_over(drawing=Drawing.ON_DEMAND)
    for size in ("small", "middle"):
        places = dict(pictured(simulator))
        (bulb, _), faces = places[f"{size}_bulb"], [places[f"{size}_face{at}"][0] for at in (0, 1)]
        assert abs(bulb - faces[1]) < abs(bulb - faces[0])
        simulator.press("back")
        player.open("standings")


def test_a_helped_run_is_given_circles_and_stays_out_of_the_top_ten():
    simulator = start()
    player = Player(simulator)
    for key in ("solo", "help", "start"):
        player.open(key)
    simulator.press("ok")
    assert simulator.screen.picker.first in game(simulator).deal.answer()
    player.guess(Deal.answer(game(simulator).deal))
    simulator.power_on().press("ok ok")
    player.finish(miss_with_given)
    player.wait_until(lambda: simulator.screen.done)
    assert "10 points" in shown(simulator) and stored(simulator).scores == []
    assert game(simulator).seats != [PERSON]
