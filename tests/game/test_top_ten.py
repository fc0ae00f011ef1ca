"""A solo run's score to beat, its initials, and the one row that each set of initials gets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from looking import pictured, shown
from playing import FULL_TABLE, as_regulars, game, run_to_the_initials, start, stored, table

from exacto.devices import chips
from exacto.draw.text import HEART
from exacto.rules.deal import Deal
from exacto.storage.opening import open_saves
from exacto.storage.saves import MOST_SCORES
from exacto.storage.top_ten import add_score, ranks_shown, sign_score
from exacto_tools.backups import backup
from exacto_tools.dev.views import texts
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.simulator.storage import SimulatedStorage

A_REGULARS = [("REG", 900 - rank, 20) for rank in range(10)]


def test_one_regular_cannot_fill_the_table_and_loses_no_run():
    simulator = start(scores=A_REGULARS)
    run_to_the_initials(simulator).type("KID")
    simulator.press("ok")
    assert shown(simulator).count("REG") == 1 and "KID" in shown(simulator)
    assert table(stored(simulator)) == [*A_REGULARS, ("KID", 10, 1)]


def test_a_backup_of_more_than_ten_runs_has_them_all_and_a_format_of_its_own(tmp_path):
    saves = stored(start(scores=A_REGULARS))
    assert '"format": 2' in backup.to_json(backup.of(saves))
    add_score(saves, "KID", 10, 1)
    (tmp_path / "backup.json").write_text(text := backup.to_json(backup.of(saves)))
    assert '"format": 3' in text and backup.read(tmp_path / "backup.json").scores == saves.scores


def test_a_worse_run_with_the_same_initials_pushes_nobody_out():
    others = [(f"AA{rank}", 10, 1) for rank in range(9)]
    simulator = start(scores=[("REG", 900, 20), *others])
    run_to_the_initials(simulator, boards=2).type("REG")
    simulator.press("ok")
    assert "Your best still stands" in shown(simulator)
    saves = stored(simulator)
    assert [table(saves)[rank] for rank in ranks_shown(saves.scores)][1:] == others


@given(st.lists(st.tuples(st.sampled_from([*"ABCDEFGHIJKL", *"AAAA", "-"]), st.integers(1, 99))))
def test_the_rows_are_everyones_best_and_the_best_ten_runs_are_always_kept(runs):
    storage = SimulatedStorage(chips.named("rp2"))
    saves, best = open_saves(storage), {}
    for at, (letter, points) in enumerate(runs):
        if (rank := add_score(saves, "---", points, 1)) is not None:
            assert len(saves.scores) <= MOST_SCORES
            sign_score(saves, rank, letter * 3)
        name = at if letter == "-" else letter
        best[name] = max(best.get(name, 0), points)
    saves.commit()
    kept = [score.points for score in open_saves(storage).scores]
    assert [kept[rank] for rank in ranks_shown(saves.scores)] == sorted(best.values())[::-1][:10]
    assert kept[:10] == sorted(points for _, points in runs)[::-1][:10]


def test_the_footer_names_the_places_that_show():
    simulator = start(scores=FULL_TABLE)
    Player(simulator).open("top_ten")
    assert "1 to 3" in shown(simulator) and "AA0" in shown(simulator)
    simulator.press("next")
    assert "4 to 10" in shown(simulator) and "AA9" in shown(simulator)


def test_presses_that_hurry_the_last_reveal_type_nothing_and_an_entry_is_confirmed():
    simulator = start()
    player = run_to_the_initials(simulator)
    simulator.press("ok wait:600 " * 6)
    assert (simulator.screen_name, simulator.screen.typed) == ("play.initials", "")
    player.type("AAA")
    assert table(stored(simulator)) == [("---", 10, 1)]
    simulator.press("next ok ok")  # corrects the last letter
    assert table(stored(simulator)) == [("AAB", 10, 1)]


@pytest.mark.parametrize(("keys", "initials"), [("ok", "JOE"), ("next ok ok ok ok", "BBB")])
def test_the_last_initials_are_offered_after_a_switch_off(keys, initials):
    simulator = start()
    run_to_the_initials(simulator).type("JOE")
    simulator.press("ok")
    run_to_the_initials(simulator.power_on(), boards=2)
    assert "JOE" in shown(simulator)
    simulator.press(f"wait:1100 {keys}")
    assert table(stored(simulator)) == [(initials, 25, 2), ("JOE", 10, 1)]


def test_the_score_to_beat_shows_until_it_is_this_runs_own():
    simulator = as_regulars(start(drawing=Drawing.ON_DEMAND, scores=[("TOP", 20, 2)]))
    player, seen = Player(simulator), []
    player.start_solo()
    for _ in range(3):
        seen.append(shown(simulator).split()[3:5])
        player.guess(game(simulator).deal.answer())
        player.move_on()
    assert seen == [["0", "20"], ["10", "20"], ["25", "25"]]
    assert "small_cup" in dict(pictured(simulator))


def test_a_runs_standings_show_its_points_and_its_lives():
    simulator = start()
    player = Player(simulator)
    player.start_solo()
    for choose in (Deal.answer, nearest_miss):
        player.guess(choose(game(simulator).deal))
        player.move_on()
    simulator.press("back")
    player.open("standings")
    inks = [line.grid.pixel_shader for line in texts(simulator) if line.padded == HEART]
    assert "10 points" in shown(simulator) and inks[0] is inks[1] is not inks[2]


def test_winning_board_99_is_celebrated():
    simulator = start(drawing=Drawing.ON_DEMAND)
    player = Player(simulator)
    player.start_solo()
    while game(simulator).round < 99:
        simulator.session.guess(*game(simulator).deal.answer())
    simulator.press("back back")
    player.finish(Deal.answer)
    assert "Which" not in shown(simulator)
    player.wait_until(lambda: simulator.screen.done)
    assert "All 99 boards!" in shown(simulator) and "paw" in dict(pictured(simulator))
