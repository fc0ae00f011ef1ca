"""A walk through every screen by its buttons, worst cases included. Each stop yields a name."""

from collections.abc import Iterator

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto.storage.saves import TOP_TEN, Saves, Score
from exacto.system import cues
from exacto_tools.dev.tour_of_errors import errors
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.simulator.machine import Simulator
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss

Stops = Iterator[str]
LONGEST_NAME = "Café Würfel à l'Été!"


def screen_names() -> set[str]:
    """As `Go` takes them."""
    files = (PACKAGE / "screens").glob("*/[a-z]*.py")
    return {f"{path.parent.name}.{path.stem}" for path in files}


def every_screen(simulator: Simulator, language: str = "en") -> Stops:
    player = Player(simulator)
    simulator.standing_settings = {"language": language}
    for leg in (_first_steps, _six_players, _shared_win, _closest, _solo, _kiosk, _staff, errors):
        simulator.nvm.data[:] = b"\xff" * len(simulator.nvm)
        simulator.write_settings()
        yield from leg(simulator, player)


def _fill_saves(simulator: Simulator) -> None:
    saves = Saves(simulator.nvm, simulator.nvm.chip)
    scores = [Score("WWW", 5230 // (rank * 9 + 1), 99) for rank in range(TOP_TEN)]
    saves.restore(scores, dict.fromkeys(saves.counts, 1234567))


def _deal(simulator: Simulator) -> Deal:
    return simulator.session.game.deal


def _rules_from_the_pause(simulator: Simulator, player: Player, stop: str) -> Stops:
    simulator.press("back")
    player.open("how_to")
    player.wait_until(lambda: not simulator.app.animation.running())
    yield stop
    simulator.press("back back")


def _first_steps(simulator: Simulator, player: Player) -> Stops:
    simulator.power_on()
    yield "title"
    player.open("language")
    yield "language"
    simulator.press("back")
    player.open("top_ten")
    yield "top-ten-empty"
    simulator.press("ok")
    player.open("how_to")
    simulator.press("wait:1200")
    yield "how-to-holes"
    simulator.press("wait:5000")
    yield "how-to-question"
    player.wait_until(lambda: not simulator.app.animation.running())
    yield "how-to-fit"
    simulator.press("ok ok")
    yield "setup"
    simulator.press("ok")
    yield "handover"
    simulator.press("ok next")
    yield "turn"
    player.name(nearest_miss(_deal(simulator)))
    simulator.press("wait:450")
    yield "reveal-rings"
    player.wait_until(lambda: simulator.screen.done)
    yield "reveal-near-miss"
    player.move_on()
    player.name(_deal(simulator).answer())
    player.wait_until(lambda: simulator.app.parts.cues.cue is cues.HIT)
    simulator.press("wait:800")
    yield "reveal-board-flies"
    player.wait_until(lambda: simulator.screen.done)
    yield "reveal-fit"
    player.move_on()
    simulator.press("back")
    yield "pause"
    if "sound" in simulator.screen.keys:
        player.open("sound")
    player.open("quit")
    yield "title-resume"
    player.open("play")
    yield "start-over"


def _six_players(simulator: Simulator, player: Player) -> Stops:
    simulator.write_settings(players=6, level="hard")
    simulator.power_on().press("ok")
    player.seat(1, HELPED)
    player.open(2)
    for kind in (ROBOT, ROBOT + 1, ROBOT + 2):
        player.open(kind)
    yield "seat"
    simulator.press("back")
    player.open("ending")
    yield "setup-six"
    simulator.power_on().press("ok")
    player.seat(1, HELPED)
    simulator.press("ok ok")
    game = simulator.session.game
    while game.turn != 1:
        simulator.session.guess(*nearest_miss(game.deal))
    simulator.press("back back")
    yield "handover-helped"
    simulator.press("ok")
    yield "turn-helped"
    while game.turn == 1 or len(game.deal.tried) < 20:
        simulator.session.guess(*nearest_miss(game.deal))
    simulator.press("back back")
    yield "handover-misses"
    simulator.press("ok")
    player.name(_deal(simulator).tried[0])
    yield "turn-six-tried"
    simulator.press("back")
    yield "turn-six"
    player.guess(farthest_miss(_deal(simulator)))
    yield "reveal-wide-miss"
    player.move_on()
    while game.round < 14 or game.turn != 5:  # one player takes all, for a two-figure score
        simulator.session.guess(
            *(game.deal.answer() if game.turn == 5 else nearest_miss(game.deal))
        )
    simulator.press("back")
    player.open("standings")
    yield "standings-six"
    simulator.press("next")
    yield "misses-six"
    simulator.press("back back")
    yield "handover-six"
    simulator.press("ok")
    player.finish(Deal.answer)
    simulator.press("wait:1300")
    yield "winner-six"


def _shared_win(simulator: Simulator, player: Player) -> Stops:
    simulator.power_on().press("ok ok")
    for stop, choose in (("winner-shared", Deal.answer), ("winner", by_eye(1, strength=1))):
        game = simulator.session.game
        while game.round < 14:
            unbeatable = game.turn == 0
            simulator.session.guess(*(Deal.answer if unbeatable else choose)(game.deal))
        simulator.press("back back ok")
        player.finish(Deal.answer)
        yield stop
        simulator.press("ok" if stop == "winner" else "ok ok")
    yield "final-scores"
    simulator.press("next")
    yield "final-misses"


def _closest(simulator: Simulator, player: Player) -> Stops:
    for players, stop in ((3, "showdown"), (6, "showdown-six")):
        simulator.nvm.data[:] = b"\xff" * len(simulator.nvm)
        simulator.write_settings(players=players)
        simulator.power_on().press("ok")
        player.open("mode")
        if players == 3:
            yield "setup-closest"
        player.open("start")
        if players == 3:
            yield "handover-secret"
            yield from _rules_from_the_pause(simulator, player, "how-to-closest")
        simulator.press("ok")
        choosers = (farthest_miss, by_eye(4, 0), by_eye(3, 0), Deal.answer, Deal.answer)
        for choose in choosers[: players - 1]:
            player.guess(choose(_deal(simulator)))
            player.move_on()
        player.name(nearest_miss(_deal(simulator)))
        if players == 3:
            simulator.press("wait:1500")
            yield "showdown-worst"
        player.wait_until(lambda: simulator.screen.done)
        yield stop


def _solo(simulator: Simulator, player: Player) -> Stops:
    _fill_saves(simulator)
    simulator.power_on()
    player.open("solo")
    yield "solo-setup"
    simulator.press("ok")
    yield "solo-handover"
    yield from _rules_from_the_pause(simulator, player, "how-to-solo")
    simulator.press("ok")
    for _ in range(7):
        player.guess(_deal(simulator).answer())
        if simulator.session.game.round == 8:
            yield "solo-fit"
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    yield "run-over"
    simulator.press("ok")
    player.type("AB")
    yield "initials"
    simulator.press("ok")
    yield "top-ten-more"
    simulator.press("next")
    yield "top-ten"
    simulator.press("ok")
    yield "solo-eye"
    simulator.press("back")
    player.open("solo")
    player.open("animal")
    player.open("help")
    yield "solo-setup-helped"
    player.open("start")
    simulator.press("ok")
    for _ in range(4):
        player.guess(_deal(simulator).answer())
        player.move_on()
    player.finish(nearest_miss)
    player.wait_until(lambda: simulator.screen.done)
    yield "run-over-helped"


def _kiosk(simulator: Simulator, player: Player) -> Stops:
    _fill_saves(simulator)
    simulator.write_settings(
        kiosk=1, pin="0190", name=LONGEST_NAME, warn_after=15, sleep_after=3600
    )
    simulator.device.battery_is_low = True
    simulator.power_on().press("wait:300")
    yield "kiosk-title"
    simulator.press("ok ok ok wait:300")
    yield "low-battery"
    simulator.device.battery_is_low = False
    player.wait_until(lambda: simulator.screen_name == "play.still_there")
    yield "still-there"
    player.wait_until(lambda: simulator.screen_name == "play.handover", 120_000)
    yield "attract"
    simulator.press("ok")
    player.open("operator")
    player.type("1111")
    player.wait_until(lambda: simulator.app.parts.pin_lock.was_wrong)
    yield "pin-wrong"
    player.type("01")
    yield "pin"
    player.type("90")
    yield "pin-checking"
    player.wait_until(lambda: simulator.screen_name == "staff.operator")
    yield "operator-1"
    simulator.press("next " * 6)
    yield "operator-2"
    for key, stop, way_out in (
        ("name", "rename", "back"),
        ("pin", "new-pin", "back"),
        ("remove_score", "remove-score", "back"),
        ("reset_scores", "reset-scores", "back"),
        ("counts", "counts", "back"),
        ("test_card", "test-card", "wait:14000"),
    ):
        player.open(key)
        simulator.press("ok prev" if key in ("test_card", "remove_score") else "")
        yield stop
        simulator.press(way_out)
    yield "operator-3"


def _staff(simulator: Simulator, player: Player) -> Stops:
    """Every value of every setting, from the widest that the file allows."""
    waits = ("demo_after", "warn_after", "dim_after", "sleep_after")
    simulator.write_settings(**dict.fromkeys(waits, 3600))
    simulator.power_on()
    player.open("operator")
    for_sound = ("sound", "volume") if "sound" in simulator.info.features else ()
    for key in (*for_sound, "brightness", "level", "first_to", *waits):
        player.open(key)
        simulator.press("ok ok")
    player.open("remove_score")
    yield "remove-score-empty"
    simulator.press("back")
    player.open("pin")
    player.type("0000")
    yield "new-pin-again"
    player.type("00010")
    yield "new-pin-no-match"
