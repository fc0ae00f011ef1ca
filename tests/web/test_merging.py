"""Browser storage 1 had saves for each screen size. All that they held comes into one memory."""

import json

import pytest
import released
from playing import carry_on, game, play_to_the_end, table
from promises.test_released_data import PAUSED, position
from web.tandems import LikeTheBrowser, saves_of

from exacto.rules.deal import Deal
from exacto.storage.days import DAYS
from exacto.storage.journal import RECORDS
from exacto.storage.opening import open_saves
from exacto.storage.records import Record
from exacto.storage.top_ten import add_score, ranks_shown
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.web.device.chip import Flash
from exacto_tools.web.device.merging import merge
from exacto_tools.web.device.one_memory import OneMemory


def nvm_with(scores=(), settings=None, runs=0, record=None):
    flash = Flash()
    saves = open_saves(flash)
    for score in scores:
        add_score(saves, *score)
    saves.settings, saves.counts["runs"] = settings or {}, runs
    if record:
        fox = Record({}, 0)
        fox.wins, fox.streak, fox.best_eye, fox.eyes = record
        saves.family[RECORDS] = fox.packed()
    saves.commit()
    return bytes(flash.nvm)


def merged(by_size, stored=""):
    memory = OneMemory(stored)
    for size, nvm in by_size.items():
        merge(memory, size, nvm)
    return memory.as_stored()


def test_scores_counts_and_records_add_up_and_the_last_size_has_the_say_on_settings():
    first = {"language": ["de", 0], "volume": [20, 0]}
    stored = merged(
        {
            "160x128": nvm_with([("ADA", 90, 4), ("BOB", 10, 1)], first, 2, (3, 5, 40, b"\1" * 6)),
            "240x240": nvm_with(
                [("BOB", 10, 1)], {"language": ["fr", 0]}, 1, (4, 2, 30, b"\2" * 3)
            ),
        }
    )
    saves = saves_of(stored, "480x320")
    assert table(saves) == [("ADA", 90, 4), ("BOB", 10, 1), ("BOB", 10, 1)]
    assert saves.settings == {"language": ["fr", 0], "volume": [20, 0]}
    fox = Record(saves.family, 0)
    assert (fox.wins, fox.streak, fox.best_eye, fox.eyes) == (7, 5, 30, b"\1" * 5 + b"\2" * 3)
    assert (saves.counts["runs"], saves.damaged) == (3, {})


def test_full_tables_leave_the_best_ten_runs_and_a_row_for_the_best_ten_players():
    one_player = [("ACE", 900 - at, 9) for at in range(10)]
    many = [(f"AA{letter}", 100 - at, 3) for at, letter in enumerate("ABCDEFGHIJ")]
    sizes = {"160x128": one_player, "240x240": many, "320x240": [("ACE", 500, 9)] * 10}
    saves = saves_of(merged({size: nvm_with(runs) for size, runs in sizes.items()}), "480x320")
    assert table(saves)[:10] == one_player
    assert [table(saves)[rank] for rank in ranks_shown(saves.scores)] == one_player[:1] + many[:9]


@pytest.mark.parametrize("sample", ["paused-match-rp2", "paused-run-rp2"])
def test_a_game_of_release_1_0_resumes_beside_one_on_another_screen(sample):
    with LikeTheBrowser("160x128", Drawing.NONE) as small:
        small.power_on().press("ok ok ok")
        Player(small).guess(nearest_miss(game(small).deal))
        old = (released.SAMPLES / f"{sample}.bin").read_bytes()
        stored = merged({"240x240": old, "160x128": bytes(small.nvm.data)})
        before = position(small)
        small.load(stored)
        carry_on(small.power_on())
        assert position(small) == before
    assert sorted(OneMemory(stored).paused()) == ["160x128", "240x240"]
    with LikeTheBrowser("240x240", Drawing.NONE) as square:
        square.load(stored)
        carry_on(square.power_on())
        assert position(square) == PAUSED[sample] | {"device": "240x240"}
        play_to_the_end(square, Deal.answer)


def test_what_an_old_tab_stores_later_is_added_and_costs_nothing():
    with LikeTheBrowser("240x240", Drawing.NONE) as visitor:
        Player(visitor.power_on()).start_solo()
        parts = json.loads(visitor.stored)
        parts["shared"][str(DAYS)] = "0102"
        visitor.erase_saves()
        visitor.power_on().press("ok ok")
        stored = merged({"240x240": bytes(visitor.nvm.data)}, json.dumps(parts))
    saves = saves_of(stored, "240x240")
    assert [saved[0] for saved in saves.games] == [1, 2]
    assert (saves.counts["matches"], saves.counts["runs"]) == (1, 1)
    assert saves.journal.sections[DAYS] == b"\1\2"
