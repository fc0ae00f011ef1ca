"""Whether each device's tour plays in its heap: on the emulated Pico, cut down to that size."""

import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from exacto.storage.opening import open_saves
from exacto_tools.dev import tour
from exacto_tools.dev.bench.drive import DEVICES, flashed
from exacto_tools.dev.bench.tandem import Tandem
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.emulator.pico import UID, Pico
from exacto_tools.emulator.wiring import PICO, devices_on
from exacto_tools.payload import assembly, bytecode
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.simulator.machine import Drawing, Simulator

# docs/figures.md says how each figure is known. On a SAMD51 or an nRF52840, 4,300 bytes have
# gone to the flash chip's cache.
HEAP_BYTES = {  # the least that a device with each chip has
    "rp2": 162_000,
    "samd51": 145_700,
    "nrf52840": 135_700,
    "esp32s": 162_000,
    "esp32": 116_700,
}
_LARGER_HEAPS = {"pyportal": 206_000, "pyportal-titano": 205_000, "t-display-s3": 8_000_000}
TOUCH_PICO = "pico-touch28"
SPARE_BYTES = 8000
LOG_ROOM = 450  # bytes left in nvm, so that play soon makes the firmware rewrite it
ATTRACT_MS = 60_000
CATCH_UP_MS = 1000


def heap_of(device: DeviceInfo) -> int:
    return _LARGER_HEAPS.get(device.name, HEAP_BYTES[device.chip.name])


def budget(device: DeviceInfo) -> int:
    return heap_of(device) - SPARE_BYTES


def measure(uf2: Path) -> Iterator[str]:
    """In all of the heap too, since a device keeps more code if it has the room."""
    yield f"Each device's whole tour, in its heap less {SPARE_BYTES:,} bytes, and in all of it:"
    most = emulated_heap(uf2)
    runs = [
        (alike, limit)
        for alike in _alike()
        for limit in sorted({min(budget(alike[0]), most), min(heap_of(alike[0]), most)})
    ]
    with ProcessPoolExecutor() as pool:
        tours = [pool.submit(failure_in, uf2, alike[0], limit) for alike, limit in runs]
        for (alike, limit), one in zip(runs, tours, strict=True):
            device, names = alike[0], ", ".join(device.name for device in alike)
            size = f"{limit:,} bytes"
            if limit == most < heap_of(device):
                size += f" (all that this UF2 has; not measured in its own {heap_of(device):,})"
            yield f"  {names} in {size}: {one.result() or 'plays through'}"


def _alike() -> list[list[DeviceInfo]]:
    """The named devices, grouped where the Pico would take the very same tour for each."""
    groups: dict[object, list[DeviceInfo]] = {}
    for device in catalogue.devices().values():
        lent = (device.screen, device.labels, device.features, device.chip, heap_of(device))
        groups.setdefault(lent, []).append(device)
    return list(groups.values())


def emulated_heap(uf2: Path) -> int:
    """What this build of CircuitPython leaves free."""
    with TemporaryDirectory() as drive:
        program = "import gc, time\ntime.sleep(1)\nprint(gc.mem_free(), 'bytes free')"
        Path(drive, "code.py").write_text(program, encoding="utf-8")
        with Pico(uf2, drive) as pico:
            pico.run_until_printed("bytes free")
            return int(re.findall(r"(\d+) bytes free", pico.serial_output())[0])


def failure_in(uf2: Path, device: DeviceInfo, limit: int, more_settings: str = "") -> str | None:
    with ready_to_tour(uf2, device, limit, more_settings) as tandem:
        return _follow_the_tour(tandem)


@contextmanager
def ready_to_tour(
    uf2: Path, device: DeviceInfo, limit: int, more_settings: str = ""
) -> Iterator[Tandem]:
    stand_in = TOUCH_PICO if "touch" in device.features else DEVICES[0]
    wired_as = device.name if device.name in devices_on(PICO.id) else stand_in
    screen = None if wired_as == device.name else device.screen
    settings, nvm = _before_the_tour(replace(catalogue.device(wired_as), screen=device.screen))
    with flashed(wired_as, settings + more_settings) as drive:
        if wired_as != device.name:
            _dress_up(drive, catalogue.device(wired_as), device)
        pico = Pico(uf2, drive, wired_as, nvm, heap_limit=limit, screen=screen)
        with pico, Tandem(pico, device.name, drive) as tandem:
            yield tandem.start()


def _follow_the_tour(tandem: Tandem) -> str | None:
    pico = tandem.pico
    for stop in tour.every_screen(tandem):
        if pico.resets or not (tandem.app.animation.running() or _catches_up(tandem)):
            return f"FAILED by the stop {stop}, {_what_stopped(pico)}"
    pico.run(ATTRACT_MS)
    if pico.resets:
        return f"FAILED in the attract loop, {_what_stopped(pico)}"
    missed = tour.screen_names(tandem.info) - tour.AT_HOME_ONLY - tandem.visited
    if missed or not pico.nvm_erases:
        raise RuntimeError(f"The tour left out {', '.join(missed) or 'rewriting nvm'}.")
    return None


def _catches_up(tandem: Tandem) -> bool:
    """A nearly full heap is collected so often that the Pico can fall behind the simulator."""
    if tandem.differing_pixels():
        tandem.pico.run(CATCH_UP_MS)
    return not tandem.differing_pixels()


def _what_stopped(pico: Pico) -> str:
    error = re.search(r"\w+Error.*", pico.serial_output())
    return error[0] if error else "with another picture than the simulator's"


def _before_the_tour(device: DeviceInfo) -> tuple[str, bytes]:
    """settings.toml in German, and nvm with a log that is nearly full."""
    with Simulator(device, drawing=Drawing.NONE) as simulator:
        simulator.standing_settings = {"language": "de"}
        simulator.device.uid = UID
        tour.prepare(simulator)
        saves = open_saves(simulator.device)
        saves.usb_open = 1  # or the kiosk would hide a traceback
        while simulator.nvm.data.endswith(b"\xff" * LOG_ROOM):
            saves.count("matches")
            saves.commit()
        return (simulator.drive / SETTINGS).read_text(encoding="utf-8"), bytes(simulator.nvm.data)


def _dress_up(drive: Path, pico: DeviceInfo, other: DeviceInfo) -> None:
    """Lend the Pico another device's bytecode, screen size, buttons, features and way of saving."""
    shutil.rmtree(drive / "boards_data")
    assembly.write_tree(
        drive, replace(pico, screen=other.screen, chip=other.chip, features=other.features)
    )
    path = pico.module.replace(".", "/") + ".py"
    source = (PACKAGE.parent / path).read_text(encoding="utf-8")
    chip = "rp2" if other.chip.nvm_appends else "samd51"  # whose watchdog an RP2040 has too
    lent = {
        "SCREEN": other.screen,
        "LABELS": other.labels,
        "FEATURES": other.features,
        "CHIP": chip,
    }
    for name, value in lent.items():
        source = re.sub(f"(?m)^{name} = .*", f"{name} = {value!r}", source)
    (drive / "lib" / path).with_suffix(".mpy").write_bytes(bytecode.compiled(source.encode(), path))
