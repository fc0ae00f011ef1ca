"""Today's boards in a browser: its date, a reload, and the ways to pass a result on."""

from datetime import datetime

import pytest
from playing import game
from slow import slow
from web.visitor import PHONE, holding, sample

from exacto.rules.deal import Deal
from exacto_tools.simulator.player import Player, farthest_miss, nearest_miss
from exacto_tools.web.views import TABLE

RESULT = "Exacto #1 3/5\n✅🟨❌✅✅\n"
PLAYED = holding(sample("browser-storage-2.json"))
SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"
REFUSING = """
for (const [owner, name] of [[navigator, 'share'], [navigator.clipboard, 'writeText']])
  owner[name] = async () => { throw new DOMException('', '%s'); }"""


def at_the_result(visit, before="", **options):
    visitor = visit(before=f"{PLAYED}; {before}", **options).in_view(TABLE)
    Player(visitor).open("today")
    return visitor


@slow("reloads the site many times")
def test_a_reload_undoes_no_guess_and_a_computer_copies_the_result(visit, address):
    visitor = visit(
        address + "?from=a-friend#top", permissions=["clipboard-read", "clipboard-write"]
    )
    player = Player(visitor)
    for choose in (Deal.answer, nearest_miss, farthest_miss, Deal.answer, Deal.answer):
        player.open("today")
        player.press("ok")
        player.name(choose(game(visitor).deal))
        visitor.reload()
    player.open("today")
    visitor.expect("menus.today")
    player.press("ok")
    visitor.page.wait_for_selector("#copied")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == RESULT + address


def test_a_phone_opens_its_share_sheet(visit, address):
    visitor = at_the_result(visit, SHEET, **PHONE)
    Player(visitor).press("ok")
    assert visitor.page.evaluate("shared") == RESULT + address
    assert not visitor.page.is_visible("#copied")


@slow("one more visit")
@pytest.mark.parametrize(("error", "offers"), [("NotAllowedError", True), ("AbortError", False)])
def test_a_refusal_leaves_the_result_to_copy_by_hand(visit, address, error, offers):
    visitor = at_the_result(visit, REFUSING % error, permissions=["clipboard-read"], **PHONE)
    Player(visitor).press("ok")
    page = visitor.page
    assert page.is_visible("#sharing") == offers
    if offers:
        page.tap("#share-again")
        page.wait_for_selector("#sharing", state="hidden")
        assert page.evaluate("navigator.clipboard.readText()") == RESULT + address
        visitor.press("back")
        visitor.expect("menus.title")


@slow("one more visit")
@pytest.mark.parametrize(
    ("zone", "local"),
    [("Pacific/Auckland", datetime(2027, 1, 2, 1)), ("America/Denver", datetime(2027, 1, 1, 5))],
)
def test_the_day_and_the_wait_go_by_the_players_own_clock(visit, zone, local):
    visitor = visit(before=PLAYED, timezone_id=zone).in_view(TABLE)
    visitor.device.now = local
    Player(visitor).open("today")
    visitor.expect("menus.today")
