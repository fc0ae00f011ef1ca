"""What outlives a reload, and what a browser can do to that."""

import json

import numpy as np
import pytest
from looking import shown
from playing import game, run_to_the_initials, table
from slow import slow
from web.tandems import saves_of
from web.visitor import SAVES, Visitor, canvas_of, holding, sample

from exacto.rules.deal import Deal
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.web.views import TABLE

pytestmark = slow("reloads the site many times")

FORBIDDEN = """Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('Access is denied.', 'SecurityError'); } })"""
FULL = """Storage.prototype.setItem = () => {
  throw new DOMException('It is full.', 'QuotaExceededError'); }"""


def stored(visitor):
    return saves_of(visitor.in_storage(), visitor.info.size)


def test_a_score_and_a_setting_survive_a_reload_that_comes_at_once(visit):
    visitor = visit(view="240x240")
    player = Player(visitor)
    player.start_solo()
    for choose in (Deal.answer, *[nearest_miss] * 3):
        for colour in choose(game(visitor).deal):
            visitor.tap(visitor.circle(colour))
        is_over = game(visitor).over
        visitor.reload().press("" if is_over else "ok wait:700")
    player.open("operator")
    player.open("volume")  # the firmware would wait three seconds to save this
    visitor.app.parts.saves.commit()
    visitor.reload()
    player.open("top_ten")
    player.open("top_ten")  # among the records
    visitor.expect("menus.top_ten")
    assert table(stored(visitor)) == [("---", 10, 1)]
    assert stored(visitor).settings["volume"][0] == 80


def test_language_sound_scores_and_records_are_the_same_in_every_view(visit):
    visitor = visit()
    player = Player(visitor)
    player.start_solo()
    player.guess(game(visitor).deal.answer())
    player.move_on()
    player.finish(nearest_miss)
    visitor.reload()
    for key in ("language", "de", "sound"):
        player.open(key)
    for view in ("160x128", "320x240-touch"):
        other = visitor.choose(view)
        other.expect("menus.title")
        settings = other.app.parts.settings
        assert (settings["language"], settings["sound"]) == ("de", 0)
        assert table(other.app.parts.saves) == [("---", 10, 1)]
        Player(other).open("top_ten")
        other.expect("menus.records")


def test_a_paused_game_waits_on_its_own_screen_and_the_page_leads_to_it(visit):
    visitor = visit(view="320x170")
    visitor.press("ok ok")
    visitor.choose("160x128").choose(TABLE).expect("menus.title")
    page = visitor.page
    assert "paused on a handheld" in page.inner_text("#guide")
    assert page.get_attribute("[data-view].paused", "data-view") == "320x170"
    page.click("#swap")
    visitor.reload().press("ok ok")
    visitor.expect("play.turn")
    assert "paused" not in page.inner_text("#guide")


def test_a_run_is_signed_on_its_own_screen_though_another_has_ended_since(visit):
    visitor = visit(view="240x240")
    for boards, view in ((1, "160x128"), (2, "240x240")):
        run_to_the_initials(visitor, boards)
        visitor = visitor.choose(view)
    visitor.press("ok")
    Player(visitor).type("BBB")
    visitor.press("ok")
    assert table(stored(visitor)) == [("---", 25, 2), ("BBB", 10, 1)]


def test_what_format_1_stored_is_merged_once_and_its_game_resumes(visit):
    visitor = visit(before=holding(sample("browser-storage-1.json"))).in_view(TABLE)
    visitor.expect("menus.title")
    assert visitor.page.get_attribute("html", "lang") == "fr"
    visitor.page.reload()
    visitor.page.wait_for_selector("html.running")
    visitor.page.click("#swap")
    visitor = visitor.in_view("160x128")
    visitor.press("ok ok")
    visitor.expect("play.turn")
    assert game(visitor).scores == [0, 1]
    assert table(stored(visitor)) == [("ZAB", 10, 1)] and stored(visitor).counts["runs"] == 1


def test_format_1_stays_until_there_is_room_to_store_what_it_became(visit):
    items = sample("browser-storage-1.json")
    page = visit(before=f"{holding(items)}; {FULL}").page
    assert page.evaluate("({ ...localStorage })") == items
    assert page.get_attribute("html", "lang") == "fr"


def test_what_format_2_stored_opens_whole(visit):
    visitor = visit(before=holding(sample("browser-storage-2.json"))).in_view(TABLE)
    Player(visitor).open("today")
    visitor.expect("menus.today")
    assert "3 von 5" in shown(visitor) and table(stored(visitor)) == [("ZAB", 10, 1)]
    visitor = visitor.choose("160x128")
    visitor.press("ok ok")
    visitor.expect("play.turn")
    assert game(visitor).scores == [0, 1]


@pytest.mark.parametrize(
    "garbage",
    [
        {SAVES: "not JSON", "exacto/2/view": "1x1", "exacto/2/handheld": "1x1"},
        {
            SAVES: json.dumps(
                {"shared": {"x": "00", "3": 5, "200": "00", "40": "00" * 5000}, "a": 1}
            )
        },
        {"exacto/1/saves/240x240": "not hexadecimal", "exacto/1/saves/160x128": "00" * 5000},
    ],
    ids=["text", "sections", "format 1"],
)
def test_garbled_storage_starts_clean(visit, garbage):
    visitor = visit(before=holding(garbage))
    visitor.press("ok ok")
    visitor.reload().press("ok ok")
    visitor.expect("play.turn")


@pytest.mark.parametrize("fault", [FORBIDDEN, FULL], ids=["forbidden", "full"])
def test_without_storage_it_says_so_and_remembers_until_the_page_closes(visit, fault):
    visitor = visit(before=fault)
    visitor.press("ok ok ok")
    assert "keeps nothing" in visitor.page.inner_text(".forgetting")
    visitor.hide(True)
    visitor.hide(False)
    visitor.expect("play.turn")
    for _ in range(2):
        visitor.page.click("#swap")
    visitor.power_on().press("ok ok")
    visitor.expect("play.turn")


def test_lasting_storage_is_asked_for_once_there_is_something_to_keep(visit):
    visitor = visit(before="window.asked = 0; navigator.storage.persist = async () => asked++")
    visitor.run(500)
    assert visitor.page.evaluate("asked") == 0
    visitor.press("ok ok ok")
    assert visitor.page.evaluate("asked") == 1


def test_the_game_stands_still_in_a_hidden_tab(visit):
    visitor = visit(view="240x240")
    visitor.press("ok ok ok")
    Player(visitor).name(game(visitor).deal.answer())
    visitor.hide(True)
    visitor.page.clock.fast_forward(7 * 24 * 3600 * 1000)
    visitor.hide(False)
    in_flight = canvas_of(visitor.page, visitor.info.screen)
    visitor.expect("play.reveal")
    assert not np.array_equal(in_flight, visitor.picture())


def test_a_second_tab_does_not_write_over_the_first(visit, address):
    first = visit()
    first.press("ok")
    with Visitor(first.page.context.new_page(), TABLE, False, language="en") as second:
        second.load(first.in_storage())
        second.open(address)
        first.expect("menus.new_match")
        Player(second).start_solo()
    first.load(first.in_storage())
    first.power_on().expect("menus.title")
    Player(first).open("play")
    first.press("ok")
    assert len(stored(first).games) == 2
