"""What the tour leaves out, though it must be seen and must fit: the rarest and fullest states.

These legs reach into the simulator, and each starts it anew.
"""

from datetime import datetime, timedelta

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto.screens import modes
from exacto.screens.pin_lock import PinLock
from exacto.storage.opening import open_saves
from exacto.storage.top_ten import add_score
from exacto.system import cues
from exacto.system.flow import Go
from exacto_tools.dev import tour
from exacto_tools.dev.tour import Stops, deal_of
from exacto_tools.dev.tour.errors import errors
from exacto_tools.payload.features import has_calendar
from exacto_tools.simulator.machine import Simulator
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss


def every_state(simulator: Simulator, language: str = "en") -> Stops:
    """The tour, and then all the rest."""
    simulator.standing_settings = {"language": language}
    tour.prepare(simulator)
    yield from tour.every_screen(simulator.power_on())
    in_play = (_first_steps, _long_match, _shared_win, _closest, _helped_run, _won_run, _family)
    for leg in (*in_play, many_days, _pin, _open_kiosk, _staff, _drifted_panel, errors):
        simulator.erase_saves()
        simulator.write_settings()
        yield from leg(simulator, Player(simulator))


def _lay_anew(simulator: Simulator) -> None:
    """After guesses that were made behind the screen's back."""
    simulator.app.open(Go("play.handover"))
    simulator.press("wait:600")


def _rules_from_the_pause(simulator: Simulator, player: Player, stop: str) -> Stops:
    player.press("back")
    player.open("how_to")
    player.wait_until(lambda: not simulator.app.animation.running())
    yield stop
    player.press("back back")


def _first_steps(simulator: Simulator, player: Player) -> Stops:
    simulator.power_on()
    yield "title-at-home"
    player.open("top_ten")
    yield "top-ten-empty"
    player.press("ok ok")
    yield "setup"
    for _ in modes.under("play"):
        player.open("mode")
    player.open("start")
    player.press("wait:400")
    yield "handover-two"
    player.press("ok")
    yield "turn-rule"
    player.press("next")
    yield "turn"
    player.name(nearest_miss(deal_of(simulator)))
    player.press("wait:450")
    yield "reveal-rings"
    player.wait_until(lambda: simulator.screen.done)
    yield "reveal-near-miss"
    player.move_on()
    player.name(deal_of(simulator).answer())
    player.wait_until(lambda: simulator.app.parts.ui.cues.cue is cues.HIT)
    player.press("wait:800")
    yield "reveal-board-flies"
    player.wait_until(lambda: simulator.screen.done)
    yield "reveal-fit"
    player.move_on()
    player.press("back")
    yield "pause-at-home"
    if "sound" in simulator.screen.keys:
        player.open("sound")
    player.open("quit")
    yield "title-muted"


def _long_match(simulator: Simulator, player: Player) -> Stops:
    simulator.write_settings(players=6, level="hard")
    simulator.power_on()
    player.press("ok")
    player.seat(1, HELPED)
    player.open(2)
    for kind in (ROBOT, ROBOT + 1, ROBOT + 2):
        player.open(kind)
    yield "seat-sharp"
    player.press("back")
    player.open("ending")
    yield "setup-first-to"
    simulator.erase_saves()
    simulator.power_on()
    player.press("ok")
    player.seat(1, HELPED)
    player.press("ok ok")
    game = simulator.session.game
    while game.turn != 1:
        simulator.session.guess(*nearest_miss(game.deal))
    _lay_anew(simulator)
    yield "handover-helped"
    player.press("ok")
    yield "turn-helped"
    while game.turn == 1 or len(game.deal.tried) < 20:
        simulator.session.guess(*nearest_miss(game.deal))
    _lay_anew(simulator)
    yield "handover-misses"
    player.press("ok")
    player.name(deal_of(simulator).tried[0])
    yield "turn-six-tried"
    player.press("back")
    while game.round < 14 or game.turn != 5:  # one player takes all, for a two-figure score
        simulator.session.guess(
            *(game.deal.answer() if game.turn == 5 else nearest_miss(game.deal))
        )
    player.press("back")
    player.open("standings")
    yield "standings-six"
    player.press("next")
    yield "misses-six"
    player.press("back back")
    yield "turn-last"
    player.finish(Deal.answer)
    yield "winner-of-all"


def _shared_win(simulator: Simulator, player: Player) -> Stops:
    simulator.power_on()
    player.press("ok ok")
    for stop, choose in (("winner-shared", Deal.answer), ("winner", by_eye(1, strength=1))):
        game = simulator.session.game
        while game.round < 14:
            unbeatable = game.turn == 0
            simulator.session.guess(*(Deal.answer if unbeatable else choose)(game.deal))
        player.press("back back")
        player.finish(Deal.answer)
        yield stop
        player.press("ok" if stop == "winner" else "ok ok")
    yield "final-scores"
    player.press("next")
    yield "final-misses"


def _closest(simulator: Simulator, player: Player) -> Stops:
    """Nobody fits. Then two do."""
    simulator.write_settings(players=3)
    simulator.power_on()
    for key in ("play", "mode", "start"):
        player.open(key)
    yield from _rules_from_the_pause(simulator, player, "how-to-closest")
    for stop, choosers in (
        ("showdown", (farthest_miss, by_eye(4, 0))),
        ("showdown-shared", (Deal.answer, Deal.answer)),
    ):
        for choose in choosers:
            player.guess(choose(deal_of(simulator)))
            player.move_on()
        player.name(nearest_miss(deal_of(simulator)))
        if stop == "showdown":
            player.press("wait:2400")
            yield "showdown-worst"
        player.wait_until(lambda: simulator.screen.done)
        yield stop
        player.move_on()


def _helped_run(simulator: Simulator, player: Player) -> Stops:
    simulator.power_on()
    for key in ("solo", "animal", "help"):
        player.open(key)
    yield "solo-setup-helped"
    player.open("start")
    yield from _rules_from_the_pause(simulator, player, "how-to-solo")
    for _ in range(8):  # up to the hardest level
        player.guess(deal_of(simulator).answer())
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    yield "run-over-helped"


def _won_run(simulator: Simulator, player: Player) -> Stops:
    """Signed with initials that have done better still."""
    saves = open_saves(simulator.device)
    add_score(saves, "AAA", 9999, 99)
    saves.commit()
    simulator.power_on()
    player.start_solo()
    while simulator.session.game.round < 99:
        simulator.session.guess(*deal_of(simulator).answer())
    player.press("back")
    player.open("standings")
    yield "solo-standings"
    player.press("back back")
    player.finish(Deal.answer)
    player.press("wait:2200")
    yield "run-won"
    player.wait_until(lambda: simulator.screen.done)
    player.press_on()
    player.type("AAAA")
    yield "top-ten-outdone"


def _family(simulator: Simulator, player: Player) -> Stops:
    """Six players get better from match to match."""
    simulator.write_settings(players=6)
    simulator.power_on()
    player.press("ok ok ok")
    for strength in (0, 0, 1, 0, 1, 1, 2):
        game, choose = simulator.session.game, by_eye(simulator.session.game.seed, strength)
        while game.round < 14:
            simulator.session.guess(*(choose if strength < 2 else Deal.answer)(game.deal))
        player.press("back back")
        player.finish(Deal.answer)
        if strength < 2:
            player.press("ok ok ok")
    yield "winner-new-best"
    player.wait_until(lambda: not simulator.app.animation.running())
    player.press("ok back")
    player.open("top_ten")
    yield "records-six"
    player.press("ok")
    yield "record-full"
    player.press("ok")
    yield "record-clear"


def many_days(simulator: Simulator, player: Player) -> Stops:
    """Years from now, two perfect days. The second runs past midnight."""
    if not has_calendar(simulator.info):
        return
    device = simulator.device
    simulator.power_on()
    player.start_solo()
    simulator.power_on()
    yield "title-fullest"
    for is_late in (False, True):
        device.now = datetime(2035, 1, 1 + is_late, 0, 1)
        player.open("today")
        player.press("ok")
        device.now += timedelta(days=is_late)
        player.finish(Deal.answer)
        player.press("wait:600")
        yield "today-late" if is_late else "today-perfect"
        player.press("back")


def _pin(simulator: Simulator, player: Player) -> Stops:
    simulator.write_settings(kiosk=1, pin=tour.PIN)
    simulator.device.battery_is_low = True
    simulator.power_on()
    player.press("ok ok ok wait:300")
    yield "low-battery"
    simulator.device.battery_is_low = False
    simulator.power_on()
    player.open("operator")
    for _ in range(3):
        player.wait_until(lambda: not PinLock(simulator.app.parts).seconds_left())
        player.type("1111")
    yield "pin-wrong"
    player.type(tour.PIN)
    player.press("wait:300")
    yield "pin-checking"


def _drifted_panel(simulator: Simulator, player: Player) -> Stops:
    if "touch" not in simulator.info.features:
        return
    simulator.power_on()
    player.press("wait:400 tap:0,0 tap:0,0 tap:0,0")
    yield "title-taps-astray"
    player.press("tap:0,0:4200" + " wait:400 tap:0,0" * 4)
    yield "calibrate-missed"


def _open_kiosk(simulator: Simulator, player: Player) -> Stops:
    simulator.write_settings(kiosk=1, pin=tour.PIN)
    saves = open_saves(simulator.device)
    saves.usb_open = 1
    saves.commit()
    simulator.power_on()
    yield "title-usb-open"
    player.open("operator")
    player.type(tour.PIN)
    player.wait_until(lambda: simulator.screen_name == "staff.operator")
    player.move_to("open_usb")
    yield "settings-close-usb"


def _staff(simulator: Simulator, player: Player) -> Stops:
    """Every value of every setting, from the widest that the file allows."""
    waits = ("demo_after", "warn_after", "dim_after", "sleep_after")
    simulator.write_settings(**dict.fromkeys(waits, 3600))
    simulator.power_on()
    player.open("operator")
    for key in ("sound", "volume", "brightness", "level", "first_to", *waits):
        if key in simulator.screen.keys:
            player.open(key)
            player.press("ok " * 5)
    yield "settings-widest"
    player.open("test_card")
    player.press("ok prev")
    yield "test-card-pressed"
    player.press("wait:14000")
    player.open("remove_score")
    yield "remove-score-empty"
    player.press("back")
    player.open("pin")
    player.type("0000")
    yield "new-pin-again"
    player.type("00010")
    yield "new-pin-no-match"
    player.type("0000000")
    player.open("remove_pin")
    yield "remove-pin"
    player.press("back back")
    player.open("operator")
    player.type("0000")
    player.open("counts")
