"""What `exacto emulate` does: prepare a drive, then play keys or run freely."""

import re
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from exacto_tools.devices import catalogue, keys
from exacto_tools.disk.files import read_whole, write_whole
from exacto_tools.disk.outputs import save_png
from exacto_tools.emulator.controls import check_steps
from exacto_tools.emulator.described import wiring_of
from exacto_tools.emulator.drive import make_image
from exacto_tools.emulator.pico import Pico
from exacto_tools.emulator.uf2 import default_device, read_firmware
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.payload.settings_edit import with_line
from exacto_tools.terminal.errors import UserError

MAX_STATE_BYTES = 1024 * 1024
PICTURE_INTERVAL_S = 0.2
TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[\d;]*[A-Za-z]")


def emulate(
    uf2: Path,
    device: str | None,
    drive: Path | None,
    seed: int | None,
    state: Path | None,
    script: str | None,
    shots: Path,
) -> None:
    # Refuse bad input before any slow work.
    steps = None if script is None else keys.parse(script)
    if device is None:
        device = default_device(uf2)
    wiring = wiring_of(device)
    read_firmware(uf2, wiring.base)
    check_steps(steps or [], wiring, catalogue.device(device).labels)
    saved = state / "nvm.bin" if state else None
    if state:
        state.mkdir(parents=True, exist_ok=True)
    nvm = read_whole(saved, MAX_STATE_BYTES) if saved and saved.exists() else None

    with TemporaryDirectory() as scratch:
        prepare_drive(Path(scratch), device, drive, seed, state)
        pico = Pico(uf2, scratch, device, nvm)
    with pico:
        try:
            if steps is None:
                _run_freely(pico, shots)
            else:
                _play(pico, steps, shots)
        finally:
            if saved:
                write_whole(saved, pico.nvm)


def prepare_drive(
    target: Path,
    device: str,
    source: Path | None = None,
    seed: int | None = None,
    state: Path | None = None,
) -> None:
    """Fill `target` from `source`, which is left alone, or with a fresh install."""
    if source:
        # This refuses a folder too big to be a drive, before it is copied.
        make_image(source, wiring_of(device).base)
        shutil.copytree(source, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    else:
        from exacto_tools.payload.assembly import write_tree

        write_tree(target, catalogue.device(device))
    # The drive is FAT, so Settings.toml is the same file.
    settings = next((p for p in target.iterdir() if p.name.lower() == SETTINGS), target / SETTINGS)
    if state and (state / SETTINGS).exists():
        settings.write_bytes(read_whole(state / SETTINGS, MAX_STATE_BYTES))
    if seed is not None:
        before = settings.read_bytes() if settings.exists() else b""
        settings.write_bytes(with_line(before, "seed", seed))


def _play(pico: Pico, steps: list[keys.Step], shots: Path) -> None:
    try:
        if not pico.run_until_drawn():
            raise UserError(
                "Nothing appeared on the screen. Check that the drive was flashed for this "
                "--device, and the console's output above."
            )
        pico.play(steps, shots)
    finally:
        print(TERMINAL_CODES.sub("", pico.serial_output()), end="", flush=True)


def _run_freely(pico: Pico, shots: Path) -> None:
    screen = shots / "screen.png"
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that nvm is still saved
    print(f"Serial port: {pico.port}\nScreen: {screen}\nCtrl-C stops.", flush=True)
    shown = None
    with suppress(KeyboardInterrupt), pico.free_running():
        while True:
            if (picture := pico.picture()) != shown:
                save_png(picture, screen)
                shown = picture
            time.sleep(PICTURE_INTERVAL_S)
