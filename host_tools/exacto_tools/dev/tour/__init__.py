"""The one walk through every screen. The gallery, the heap benchmark and the browser all take it.

It only presses or taps, after one switch-on, so that an emulated Pico or a browser can follow the
simulator. Each leg goes from the title back to the title, and yields a name at each stop.
"""

from collections.abc import Iterator
from functools import partial

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, PERSON, ROBOT, Setup
from exacto.rules.solo import Run
from exacto.storage import settings_file, starting
from exacto.storage.opening import open_saves
from exacto.storage.saves import TOP_TEN
from exacto.storage.session import Session
from exacto.storage.top_ten import add_score
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.payload import features
from exacto_tools.simulator.machine import Simulator
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss

Stops = Iterator[str]
PIN = "0190"
SETTINGS = {
    "seed": 1,
    "players": 6,
    "first_to": 2,
    "name": "Café Würfel à l'Été!",  # as long as a name can be
    "pin": PIN,
    "warn_after": 15,
    "demo_after": 3600,
    "volume": 101,  # wrong on purpose, to bring up a notice
}
AT_HOME_ONLY = {"menus.records", "menus.record"}


def screen_names(device: DeviceInfo | None = None) -> set[str]:
    """As `Go` takes them. With a device, only those that it has."""
    files = (PACKAGE / "screens").glob("*/[a-z]*.py")
    unused = features.unused_by(device) if device else set()
    return {
        f"{path.parent.name}.{path.stem}"
        for path in files
        if path.relative_to(PACKAGE.parent).as_posix() not in unused
    }


def prepare(simulator: Simulator) -> None:
    """Before the switch-on: a kiosk, on a device that can be one, with a full top ten.

    The power went during the last reveal of a solo run.
    """
    simulator.write_settings(**SETTINGS, kiosk=int(simulator.info.chip.safe_mode))
    saves = open_saves(simulator.device)
    for rank in range(TOP_TEN):
        add_score(saves, "WW" + chr(ord("W") - rank), 5230 // (rank * 9 + 1), 99)
    saves.counts = dict.fromkeys(saves.counts, 1234567)
    settings, _ = settings_file.load(simulator.device.drive, saves)
    stem = f"{simulator.device.drive}/boards_data/{simulator.info.size}"
    session = Session(stem, simulator.info.screen, saves, settings, lambda: 1)
    starting.start(session, Run, Setup([PERSON]))
    while not session.game.over:
        session.guess(*nearest_miss(session.game.deal))
    saves.commit()


def every_screen(simulator: Simulator) -> Stops:
    """From the switch-on that follows `prepare`."""
    for leg in (arrival, *LEGS, _left_alone):
        yield from leg(simulator, Player(simulator))


def arrival(simulator: Simulator, player: Player) -> Stops:
    yield "notice"
    player.press("ok ok")
    yield "recap"
    for screen in ("play.reveal", "play.run_over"):
        player.wait_until(partial(_has_told, simulator, screen))
        player.press_on()
    player.press("back")
    yield "title"


def staff(simulator: Simulator, player: Player) -> Stops:
    player.open("operator")
    player.type(PIN[:2])
    yield "pin"
    player.type(PIN[2:])
    player.wait_until(lambda: simulator.screen_name == "staff.operator")
    yield "settings"
    for key, presses, way_out in (
        ("name", "", "back"),
        ("pin", "", "back"),
        ("remove_score", "prev", "ok"),
        (None, "", "back back"),
        ("reset_scores", "", "back"),
        ("counts", "", "back"),
        ("test_card", "", "wait:14000"),
    ):
        if key:
            player.open(key)
        player.press(presses)
        yield f"staff-{key or 'confirm'}"
        player.press(way_out)
    yield "settings-last"
    if "calibrate" in simulator.screen.keys:
        player.open("calibrate")
        yield "calibrate"
        player.press("wait:16000")
    player.press("back")
    player.open("language")
    yield "language"
    player.press("ok")


def solo_run(simulator: Simulator, player: Player) -> Stops:
    player.open("solo")
    yield "solo-setup"
    player.press("ok")
    player.move_on()
    yield "solo-rule"
    for board in range(5):
        player.guess(deal_of(simulator).answer())
        if board == 4:
            yield "solo-fit"
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    yield "run-over"
    player.press_on()
    player.type("AB")
    yield "initials"
    player.press("ok")
    yield "initials-confirm"
    player.press("ok")
    yield "top-ten-more"
    player.press("next")
    yield "top-ten"
    player.press("ok")
    yield "solo-eye"
    player.press("back")


def match(simulator: Simulator, player: Player) -> Stops:
    player.press("ok")
    player.seat(0, HELPED)
    player.open(2)
    player.open(ROBOT)
    yield "seat"
    player.press("back")
    yield "setup-six"
    player.press("ok wait:400")
    yield "handover"
    player.move_on()
    for choose in (farthest_miss, *[nearest_miss] * 5):  # so that every person misses
        player.guess(choose(deal_of(simulator)))
        if choose is farthest_miss:
            yield "reveal-wide-miss"
        player.move_on()
    yield "turn-six"
    yield from _pause(simulator, player)
    player.finish(Deal.answer)
    player.press("wait:1300")
    yield "winner-six"
    player.press("ok")
    yield "final-scores-six"
    player.press("back")


def _pause(simulator: Simulator, player: Player) -> Stops:
    """From a turn, and back to it."""
    player.press("back")
    yield "pause"
    player.open("standings")
    yield "standings"
    player.press("next")
    yield "misses"
    player.press("back")
    player.open("how_to")
    player.press("wait:1200")
    yield "how-to-holes"
    player.press("wait:5000")
    yield "how-to-question"
    player.wait_until(lambda: not simulator.app.animation.running())
    yield "how-to-fit"
    player.press("back")
    player.open("quit")
    yield "title-resume"
    player.open("play")
    yield "start-over"
    player.press("ok")
    player.move_on()


def closest_wins(simulator: Simulator, player: Player) -> Stops:
    for key in ("play", "mode"):
        player.open(key)
    yield "setup-closest"
    player.open("start")
    player.press("wait:400")
    yield "handover-secret"
    player.move_on()
    choose = by_eye(1)
    player.guess(choose(deal_of(simulator)))
    while simulator.screen_name != "play.showdown":
        player.move_on()
        player.guess(choose(deal_of(simulator)))
    yield "showdown-six"
    player.move_on()
    player.finish(choose)
    player.press("ok back")


def records(simulator: Simulator, player: Player) -> Stops:
    """A kiosk has none."""
    if simulator.app.parts.settings["kiosk"]:
        return
    player.open("top_ten")
    yield "records"
    player.press("ok")
    yield "record"
    player.press("back back")


def todays_boards(simulator: Simulator, player: Player) -> Stops:
    """Only a device with a calendar has them."""
    if not features.has_calendar(simulator.info):
        return
    player.open("today")
    yield "today"
    player.press("ok")
    for choose in (Deal.answer, nearest_miss, farthest_miss):
        player.guess(choose(deal_of(simulator)))
        yield f"today-{choose.__name__.replace('_', '-')}"
        player.move_on()
    yield "today-turn"
    player.press("back")
    player.open("how_to")
    player.wait_until(lambda: not simulator.app.animation.running())
    player.press("back")
    player.open("standings")
    yield "today-so-far"
    player.press("ok")
    player.finish(Deal.answer)
    yield "today-result"
    player.press("back")


def _left_alone(simulator: Simulator, player: Player) -> Stops:
    """Only a kiosk's guests meet these. It ends in the attract loop."""
    player.press("ok ok ok")
    for screen, stop in (("play.still_there", "still-there"), ("play.handover", "attract")):
        for _ in range(120):
            if simulator.screen_name != screen:
                simulator.leave_alone(500)
        yield stop


def _has_told(simulator: Simulator, screen: str) -> bool:
    return simulator.screen_name == screen and simulator.screen.done


def deal_of(simulator: Simulator) -> Deal:
    return simulator.session.game.deal


# The staff come first, since the names in any code stay on the heap once it has run.
LEGS = (staff, solo_run, match, closest_wins, records, todays_boards)
