"""Whether every screen and mode plays through on the emulated Pico with its heap cut down."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from exacto.rules.deal import Deal
from exacto.rules.setup import HELPED
from exacto.storage.saves import TOP_TEN, Saves, Score
from exacto_tools import payload
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.dev.bench.twin import Twin
from exacto_tools.dev.tour import screen_names
from exacto_tools.devices import catalogue
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.emulator.pico import Pico
from exacto_tools.emulator.wiring import PICO, devices_on
from exacto_tools.payload import bytecode
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.nvm import Nvm
from exacto_tools.simulator.player import Player, by_eye, nearest_miss

LIMITS = (120_000, 125_000, 130_000, 135_000, 140_000)  # tried in turn
ROOMIER = (142_000, 152_000, 160_000)  # each a little past a step in power_on.py
PIN = "0001"
# The last line is wrong on purpose, to bring up a notice.
SETTINGS = f"""EXACTO_SEED = 1
EXACTO_PLAYERS = 6
EXACTO_FIRST_TO = 2
EXACTO_NAME = "Café Wunderwürfel"
EXACTO_LANGUAGE = "de"
EXACTO_KIOSK = 1
EXACTO_PIN = {PIN}
EXACTO_WARN_AFTER = 15
EXACTO_DEMO_AFTER = 3600
EXACTO_VOLUME = 101
"""
LOG_ROOM = 200  # bytes left in nvm, so that play soon makes the firmware rewrite it
ATTRACT_MS = 60_000


def measure(uf2: Path) -> Iterator[str]:
    yield f"Every screen and mode, with the Pico's heap cut down (target {LIMITS[0]:,} bytes):"
    for size in catalogue.by_size():
        for limit in LIMITS:
            failure = failure_in(uf2, size, limit)
            yield f"  {size} in {limit:,} bytes: {failure or 'plays through'}"
            if not failure:
                break
    yield "With more heap the firmware keeps more code in it, so these must play through too:"
    for limit in ROOMIER:
        failure = failure_in(uf2, size, limit)
        yield f"  {size} in {limit:,} bytes: {failure or 'plays through'}"


def failure_in(uf2: Path, size: str, limit: int) -> str | None:
    """A device that has no emulator lends the Pico its pictures, decks and way of saving."""
    native = [name for name in devices_on(PICO.id) if catalogue.device(name).size == size]
    device = (native or DEVICES)[0]
    looks_like = device if native else catalogue.by_size()[size].name
    with flashed(device, SETTINGS) as drive:
        if not native:
            _resize(drive, catalogue.device(device), catalogue.device(looks_like))
        pico = Pico(uf2, drive, device, _used_nvm(looks_like), heap_limit=limit)
        with pico, Twin(pico, looks_like, drive) as twin:
            twin.device.features = catalogue.device(device).features
            twin.start()
            for _ in _visit_every_screen(twin):
                if pico.resets or twin.differing_pixels():
                    return _what_stopped(pico)
            pico.run(ATTRACT_MS)
            if pico.resets:
                return _what_stopped(pico)
            missed = screen_names() - twin.visited
            if missed or not pico.nvm_erases:
                raise RuntimeError(f"The tour left out {', '.join(missed) or 'rewriting nvm'}.")
            return None


def _what_stopped(pico: Pico) -> str:
    error = re.search(r"\w+Error.*", pico.serial_output())
    return "FAILED, " + (error[0] if error else "with another picture than the simulator's")


def _resize(drive: Path, device: catalogue.DeviceInfo, other: catalogue.DeviceInfo) -> None:
    shutil.rmtree(drive / "boards_data")
    (drive / "boards_data").mkdir()
    for path, content in payload.boards_data(other).items():
        (drive / path).write_bytes(content)
    path = device.module.replace(".", "/") + ".py"
    source = (PACKAGE.parent / path).read_text(encoding="utf-8")
    source = source.replace(str(device.screen), str(other.screen))
    source = source.replace(f'"{device.chip.name}"', f'"{other.chip.name}"')
    (drive / "lib" / path).with_suffix(".mpy").write_bytes(bytecode.compiled(source.encode(), path))


def _used_nvm(device: str) -> bytes:
    """A full top ten and a paused match, at the end of a log that is nearly full."""
    with Simulator(device, seed=1, drawing=Drawing.NONE) as simulator:
        simulator.write_settings(players=6, first_to=2)  # resuming it sets the table for the next
        simulator.power_on().press("ok ok")
        games = simulator.session.waiting
    nvm = Nvm(catalogue.device(DEVICES[0]).chip)
    saves = Saves(nvm, nvm.chip)
    saves.games = games
    saves.set_usb_open(True)  # or the kiosk would hide a traceback
    saves.restore([Score("WWW", TOP_TEN - rank, 1) for rank in range(TOP_TEN)], saves.counts)
    while nvm.data.endswith(b"\xff" * LOG_ROOM):
        saves.count("matches")
        saves.commit()
    return bytes(nvm.data)


def _visit_every_screen(twin: Twin) -> Iterator[None]:
    """Staff screens come first, since the names in any code stay on the heap once it has run."""
    player = Player(twin)
    twin.press("ok")
    player.open("operator")
    player.type(PIN)
    for tool in ("name", "pin", "remove_score", "reset_scores", "counts", "test_card"):
        player.open(tool)
        twin.press("" if tool == "test_card" else "back")
        yield
    twin.press("back")
    player.open("language")
    player.open("fr")
    player.open("top_ten")
    twin.press("next ok")
    player.open("how_to")
    twin.press("ok")
    player.open("resume")
    twin.press("back")
    player.open("quit")
    yield

    player.start_solo()
    for _ in range(2):
        player.guess(twin.session.game.deal.answer())
        player.move_on()
    player.finish(nearest_miss)
    twin.press("ok ok ok ok ok back")
    yield

    player.open("play")
    player.open("start")
    player.seat(0, HELPED)
    twin.press("ok ok")
    for _ in range(7):  # every player misses
        player.guess(nearest_miss(twin.session.game.deal))
        player.move_on()
        yield
    twin.press("back")
    player.open("standings")
    twin.press("next back")
    player.open("how_to")
    twin.press("back back ok")
    player.finish(Deal.answer)
    twin.press("ok back")
    yield

    for key in ("play", "mode", "start"):
        player.open(key)
    twin.press("ok")
    player.finish(by_eye(1))
    twin.press("ok ok")
    yield

    while twin.screen_name != "play.still_there":
        twin.run(1000)
        twin.pico.run(1000)
