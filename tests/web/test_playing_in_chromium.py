"""Keys, touches and sound."""

import pytest
from slow import sampled, slow
from web.visitor import PHONE

from exacto.devices import DOWN, RIGHT
from exacto.rules.deal import Deal
from exacto_tools.simulator.player import Player, nearest_miss
from exacto_tools.web.views import TABLE

HTML = "text/html"
HANDHELD = "240x240"
LISTENING = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    connect.call(this, (window.ear = new AnalyserNode(to.context, { smoothingTimeConstant: 0 })));
  }
  return connect.call(this, to);
};
window.pitch = () => {
  const levels = new Float32Array(ear.frequencyBinCount);
  ear.getFloatFrequencyData(levels);
  const loudest = Math.max(...levels);
  return loudest < -70 ? 0 : (levels.indexOf(loudest) * ear.context.sampleRate) / ear.fftSize;
};
"""


def hears(visitor, hertz):
    """Sound runs in real time, and a note lasts while the page's clock stands still."""
    for _ in range(200):
        if abs(visitor.page.evaluate("pitch()") - hertz) < 30:
            return True
        visitor.page.wait_for_timeout(25)
    return False


@pytest.mark.parametrize("by_keys", sampled([False, True]))
def test_a_first_visit_plays_a_match_on_the_table(visit, by_keys):
    visitor = visit(**PHONE)
    player = Player(visitor, by_keys)
    visitor.expect("menus.title")
    assert not visitor.page.locator("[data-button]:visible").count()
    for key in ("play", "ending", "start"):  # first to 2
        player.open(key)
    player.move_on()
    player.guess(nearest_miss(visitor.session.game.deal))
    visitor.expect("play.reveal")
    player.move_on()
    player.finish(Deal.answer)
    visitor.expect("play.winner")


@slow("plays one more match")
def test_a_match_by_keyboard_and_mouse(visit):
    visitor = visit(view=HANDHELD)
    player = Player(visitor)
    visitor.expect("menus.title")
    visitor.press("ok")
    player.open("ending")  # first to 2
    player.open("start")
    visitor.press("ok down right up left")
    visitor.expect("play.turn")
    for colour in nearest_miss(visitor.session.game.deal):
        visitor.tap(visitor.circle(colour))
    visitor.expect("play.reveal")
    player.move_on()
    player.finish(Deal.answer)
    visitor.expect("play.winner")


def test_a_match_on_a_phone_is_resumed_after_a_reload(visit):
    visitor = visit(view=HANDHELD, **PHONE)
    player = Player(visitor)
    visitor.tap(visitor.screen.title.places[0])
    visitor.press("ok ok down right up left")
    visitor.expect("play.turn")
    for choose in (Deal.answer, nearest_miss):
        for colour in choose(visitor.session.game.deal):
            visitor.tap(visitor.circle(colour))
        visitor.expect("play.reveal")
        player.move_on()
    visitor.press("back")
    visitor.expect("play.pause")

    visitor.reload().expect("menus.title")
    visitor.press("ok ok")
    visitor.expect("play.turn")
    game = visitor.session.game
    assert (sum(game.scores), len(game.deal.tried)) == (1, 1)


def test_the_other_keys_and_presses_that_come_at_once(visit):
    visitor = visit(view=HANDHELD)
    typed = [",", ",", "a", "b", "Control+a", "Space", "Backspace", "Shift+A", "ArrowDown"]
    for key in typed:  # all within one frame
        visitor.page.keyboard.press(key)
    visitor.alone("prev prev ok back ok back ok down")
    visitor.run(500)
    visitor.expect("menus.new_match")
    assert visitor.page.evaluate("scrollY") == 0


def test_a_drag_from_a_circle_picks_nothing(visit):
    visitor = visit(view=HANDHELD)
    visitor.press("ok ok ok wait:400")
    box, mouse = visitor.page.locator("canvas").bounding_box(), visitor.page.mouse
    for colour, act in ((0, mouse.down), (1, mouse.up)):
        x, y = (box["width"] * pixel / 240 for pixel in visitor.circle(colour))
        mouse.move(box["x"] + x, box["y"] + y)
        act()
        visitor.run(100)
    visitor.expect("play.turn")


def test_a_name_is_typed_though_a_and_b_are_buttons(visit):
    visitor = visit(view=HANDHELD)
    player = Player(visitor)
    for key in ("operator", "name"):
        player.open(key)
    for key, letter in zip([*"Bar 9x", "Backspace"], "Bar 9x\b", strict=True):
        visitor.page.keyboard.press(key)
        visitor.device.type(letter)
        visitor.run(100)
    visitor.expect("staff.rename")
    assert visitor.screen.typed == "Bar 9"


def test_a_held_key_repeats_until_the_window_loses_the_focus(visit):
    visitor = visit(view=HANDHELD)
    visitor.page.keyboard.down("ArrowRight")
    visitor.device.set_key(RIGHT, True)
    visitor.run(630)
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    visitor.device.set_key(RIGHT, False)
    visitor.run(500)
    visitor.expect("menus.title")
    assert visitor.screen.title.at == 3


def test_a_screen_reader_can_press_the_buttons(visit):
    visitor = visit(view=HANDHELD, locale="nl", language="nl")
    visitor.page.get_by_role("button", name="omlaag", exact=True).evaluate("key => key.click()")
    visitor.device.set_key(DOWN, True)
    visitor.device.set_key(DOWN, False)
    visitor.expect("menus.title")
    assert visitor.screen.title.at == 1


@pytest.mark.parametrize("options", sampled([{}, PHONE]), ids=["keyboard", "touch"])
def test_a_press_sounds_and_a_hidden_tab_is_silent(visit, options):
    visitor = visit(view=HANDHELD, before=LISTENING, **options)
    visitor.push("ok")
    visitor.page.clock.run_for(20)
    assert hears(visitor, 784)
    visitor.page.clock.run_for(32)
    assert hears(visitor, 1175)
    visitor.hide(True)
    assert hears(visitor, 0)


@slow("two more visits")
def test_in_another_pages_frame_a_click_gives_the_game_the_keys(chromium, address):
    outer = f'<iframe src="{address}" width=900 height=500></iframe><div style="height: 300vh">'
    with chromium.new_context(service_workers="block") as context:
        context.route(f"{address}blog", lambda route: route.fulfill(body=outer, content_type=HTML))
        for view, target in ((HANDHELD, "[data-button=left]"), (TABLE, "canvas")):
            page = context.new_page()
            page.add_init_script(f"localStorage['exacto/2/view'] = '{view}'")
            page.goto(f"{address}blog")
            game = page.frames[1]
            game.wait_for_selector("html.running")
            game.evaluate(
                "addEventListener('keydown', (key) => window.taken = key.defaultPrevented)"
            )
            game.click(target, position={"x": 20, "y": 20})
            page.keyboard.press("ArrowDown")
            assert game.evaluate("window.taken") and page.evaluate("scrollY") == 0


def test_keys_go_to_what_is_in_view(visit):
    visitor = visit(view=HANDHELD, reduced_motion="reduce")
    page = visitor.page
    page.focus('[data-view="160x128"]')
    page.evaluate("scrollTo(0, innerHeight - 60)")  # a sliver of the game still shows
    for key in (".", "a"):
        page.keyboard.press(key)
    visitor.expect("menus.title")
    page.evaluate("scrollTo(0, 100)")  # the focus stays on the list, which is now out of sight
    visitor.press("ok")
    visitor.expect("menus.new_match")
    assert page.evaluate("scrollY") == 0
