"""The device's targets, measured on real CircuitPython on the emulated Pico."""

import re
import shutil
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED, ROBOT
from exacto.system.flow import FRAME_MS
from exacto_tools.dev.bench.drive import flashed
from exacto_tools.dev.bench.heap import HEAP_BYTES
from exacto_tools.dev.bench.tandem import Tandem
from exacto_tools.dev.bench.timed_tandem import PROGRAM, RULE, Frame, Press, TimedTandem
from exacto_tools.devices import catalogue
from exacto_tools.emulator.pico import Pico
from exacto_tools.simulator.player import Player, by_eye, farthest_miss, nearest_miss
from exacto_tools.terminal.errors import UserError

IN_GERMAN = 'EXACTO_SEED = 1\nEXACTO_LANGUAGE = "de"\nEXACTO_NAME = "Café Würfel"\n'
CHANGE_MS, IN_MATCH_MS, FRAME_TARGET_MS = 250, 120, 33.3
ROBOT_TURNS = 12
MATCH = (RULE, "play.handover", "play.turn", "play.reveal", "play.showdown", "play.pause")
PLAIN_LIBRARIES = {
    "adafruit-circuitpython-display-shapes": "adafruit_display_shapes",
    "adafruit-circuitpython-display-text": "adafruit_display_text",
}


def measure(uf2: Path, device: str) -> list[str]:
    figures = _side_by_side(uf2, device)
    ours, plain = figures["OURS"], figures["PLAIN"]
    # With no computer: CircuitPython waits 50 ms before it first writes to a terminal.
    with flashed(device) as drive, Pico(uf2, drive, device, usb=False) as pico:
        logo, menu, ready = (ms - figures["SET-UP"] for ms in _start_up(pico))
    with flashed(device, IN_GERMAN) as drive, Pico(uf2, drive, device, usb=False) as pico:
        german_menu = _start_up(pico)[1] - figures["SET-UP"]
    tandem, idle, held = _timed(uf2, device)
    tight, _, _ = _timed(uf2, device, HEAP_BYTES["rp2"])
    robot = _robots_turns(uf2, device)
    return [
        f"{device} ({catalogue.device(device).size}), six players, in emulated time:",
        f"  whole title: {menu:.0f} ms from code.py's start, less {figures['SET-UP']:.0f} ms of "
        f"display set-up (target 700); the logo at {logo:.0f}, presses answered from {ready:.0f}",
        f"  the same in German, with an accented name: {german_menu:.0f} ms",
        *_answers(tandem.presses),
        f"  a robot's turn: {max(robot):.0f} ms, the slowest of {len(robot)} (target 4000)",
        f"  new round: {ours:.0f} ms against {plain:.0f} ms the plain way in the same run, "
        f"{plain / ours:.1f} times faster (target 7)",
        f"  idle: {sum(grown for grown, _ in idle)} bytes allocated and "
        f"{sum(sent for _, sent in idle)} sent in 2 s each of title and turn (target 0)",
        f"  heap, sampled each ms: {tandem.heap_peak:,} bytes live at most; "
        f"after each match: {', '.join(f'{live:,}' for live in held)}",
        f"The same, in the {HEAP_BYTES['rp2']:,} bytes of heap that an official build leaves:",
        *_answers(tight.presses),
    ]


def _timed(
    uf2: Path, device: str, heap_limit: int = 0
) -> tuple[TimedTandem, list[tuple[int, int]], list[int]]:
    with flashed(device, callers={"code.py": PROGRAM}) as drive:
        (drive / "code.py").write_bytes(PROGRAM)
        with Pico(uf2, drive, device, watch_heap=not heap_limit, heap_limit=heap_limit) as pico:
            _start_up(pico)
            with TimedTandem(pico, device, drive) as tandem:
                idle = [_idle(tandem.start())]
                return tandem, idle, _exercise(tandem, idle)


def _answers(presses: list[Press]) -> list[str]:
    cursor = [p for p in presses if p.button not in ("ok", "back") and p.before == p.after]
    changes = [p for p in presses if p.before != p.after]
    in_match = [p for p in presses if p.before in MATCH]
    on_table = [p for p in in_match if p.after in MATCH and p.after != p.before]
    at_once = [p for p in on_table if not p.is_animation]
    slow = {
        f"{p.before} to {p.after}": p.answered_ms
        for p in sorted(changes, key=_answered)
        if p.answered_ms > (IN_MATCH_MS if p in at_once else CHANGE_MS)
    }
    over = ", ".join(f"{name} {ms:.0f}" for name, ms in slow.items())
    moving = [ms for press in presses for ms in _moving(press.frames)]
    return [
        f"  cursor: {max(map(_answered, cursor)):.1f} ms from press to last pixel, the slowest of "
        f"{len(cursor)} (target 20)",
        f"  any press in a match: {max(p.first_pixel_ms for p in in_match):.0f} ms to its first "
        f"pixel, the slowest of {len(in_match)} (target 35)",
        f"  change of screen in a match: {max(map(_answered, at_once)):.0f} ms to the last pixel, "
        f"the slowest of {len(at_once)} (target {IN_MATCH_MS}); the other "
        f"{len(on_table) - len(at_once)} are animations, whose first frame takes "
        f"{max(map(_answered, on_table)):.0f} at most",
        f"  any change of screen: {max(map(_answered, changes)):.0f} ms, the slowest of "
        f"{len(changes)} (target {CHANGE_MS}); over their target: {over or 'none'}",
        f"  movement: the slowest of {len(moving)} moving frames takes {max(moving):.1f} ms, and "
        f"{sum(ms > FRAME_TARGET_MS for ms in moving)} are over the target of {FRAME_TARGET_MS}",
    ]


def _robots_turns(uf2: Path, device: str) -> list[float]:
    """In ms, from one guess to the next in a match of robots. Each guess adds a save to nvm."""
    with flashed(device, "EXACTO_SEED = 1\n") as drive, Pico(uf2, drive, device) as pico:
        _start_up(pico)
        with Tandem(pico, device, drive) as tandem:
            tandem.start().press("ok")
            for seat in (0, 1):
                Player(tandem).seat(seat, ROBOT + 1)
        pico.play("ok wait:1000")
        guessed: list[float] = []
        saves = bytes(pico.nvm)
        while len(guessed) <= ROBOT_TURNS:
            pico.run(20)
            if saves != bytes(pico.nvm):
                guessed.append(pico.now_us / 1000)
                saves = bytes(pico.nvm)
    return [end - start for start, end in pairwise(guessed)]


def _moving(frames: list[Frame]) -> list[float]:
    """How long each took, of those that follow the last at once and not after a pause."""
    return [
        (frame.end_us - frame.start_us) / 1000
        for last, frame in pairwise(frames)
        if frame.start_us - last.start_us < 2000 * FRAME_MS
    ]


def _answered(press: Press) -> float:
    return press.answered_ms


def _start_up(pico: Pico) -> tuple[float, float, float]:
    """When the logo had been drawn, then the menu, and when the loop first rested."""
    pico.run_until_drawn()
    pico.run_until_asleep(5000)
    bursts = pico.bursts()
    ends = [a.end_us for a, b in pairwise(bursts) if b.start_us - a.end_us > 15e3]
    _wipe, logo, menu, *_ = [*ends, bursts[-1].end_us]
    started = pico.code_start_us or 0
    return (logo - started) / 1000, (menu - started) / 1000, (pico.now_us - started) / 1000


def _idle(tandem: Tandem) -> tuple[int, int]:
    pico = tandem.pico
    pico.run(1000)
    tandem.live_heap()
    pico.bursts()
    before = pico.heap().allocated
    pico.run(2000)
    return abs(pico.heap().allocated - before), sum(burst.bytes for burst in pico.bursts())


def _exercise(tandem: Tandem, idle: list[tuple[int, int]]) -> list[int]:
    """Every screen that a guest meets. Gives the live heap at the same point after each match."""
    player = Player(tandem)
    tandem.press("next " * len(tandem.menu.keys) + "ok " + "next " * 10)
    player.seat(0, HELPED)
    tandem.press("ok ok")
    idle.append(_idle(tandem))
    has_pad = len(tandem.info.labels) == 2
    tandem.press("next " * 8 + "down left up right " * has_pad + "back")
    player.open("standings")
    tandem.press("next back")
    player.open("how_to")
    tandem.press("back back")
    held = []
    for _ in range(3):
        player.guess(nearest_miss(tandem.session.game.deal))
        player.move_on()
        player.guess(farthest_miss(tandem.session.game.deal))
        player.move_on()
        player.finish(Deal.answer)
        tandem.press("ok ok ok")
        held.append(tandem.live_heap())
    tandem.press("back")
    player.open("quit")
    player.open("resume")
    tandem.press("back")
    player.open("quit")
    for key in ("play", "start", "mode", "start"):
        player.open(key)
    tandem.press("ok")
    player.finish(by_eye(1, strength=0))
    tandem.press("ok back")
    player.start_solo()
    player.guess(tandem.session.game.deal.answer())
    player.move_on()
    player.finish(nearest_miss)
    tandem.press("ok ok ok ok ok ok back")
    player.open("top_ten")
    tandem.press("ok back back")
    player.open("operator")
    tandem.press("back")
    tandem.live_heap()
    if tandem.differing_pixels():
        raise RuntimeError("The Pico parted from the simulator:\n" + tandem.pico.serial_output())
    return held


def _side_by_side(uf2: Path, device: str) -> dict[str, float]:
    program = Path(__file__).with_name("round_program.py").read_bytes()
    with flashed(device, callers={"round_program.py": program}) as drive:
        for name, package in PLAIN_LIBRARIES.items():
            try:
                source = Path(str(distribution(name).locate_file(package)))
            except ModuleNotFoundError:
                raise UserError(f"The benchmark needs {name}. Run `make bench`.") from None
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(source, drive / "lib" / package, ignore=ignore, dirs_exist_ok=True)
        (drive / "code.py").write_bytes(program)
        with Pico(uf2, drive, device) as pico:
            finished = pico.run_until_printed("DONE", 30_000)
            console = pico.serial_output()
    if not finished:
        raise RuntimeError("The comparison did not finish:\n" + console)
    return {name: float(ms) for name, ms in re.findall(r"(SET-UP|OURS|PLAIN) ([\d.]+)", console)}
