"""An emulated Pico or PicoSystem, for tests, benchmarks and `exacto emulate`."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np
from PIL import Image

from exacto_tools.devices import catalogue, keys, rgb565
from exacto_tools.disk.outputs import save_png
from exacto_tools.emulator import controls
from exacto_tools.emulator import drive as fat
from exacto_tools.emulator.described import wiring_of
from exacto_tools.emulator.engine import Engine
from exacto_tools.emulator.install import bootrom
from exacto_tools.emulator.records import Burst, Heap, Mark, Note, PanelCommand
from exacto_tools.emulator.terminal import Terminal
from exacto_tools.emulator.uf2 import FIRMWARE_SIZE, default_device, read_firmware
from exacto_tools.emulator.wiring import resized
from exacto_tools.terminal.errors import UserError

NVM_OFFSET = FIRMWARE_SIZE
NVM_SIZE = 4096
UID = b"EMULATED"

RUN_SLICE_MS = 250  # keeps Ctrl-C prompt
FREE_SLICE_MS = 5
LONGEST_FRAME_MS = 1000
SERIAL_KEPT = 1 << 20
# Takes heap away until the given number of bytes is free. The pieces are small, since the
# heap grows in steps that depend on the build, and one large piece would cost more than its size.
BALLAST = "import gc; _ballast = [bytearray(1000) for _ in range(264) if gc.mem_free() > {}]\n"


class Pico:
    """Powered on, and standing still except in the `run` methods, `play` and `free_running`."""

    def __init__(
        self,
        uf2: Path | str,
        drive: Path | str,
        device: str | None = None,
        nvm: bytes | None = None,
        *,
        usb: bool = True,
        watch_heap: bool = False,
        heap_limit: int | None = None,
        touch_seed: int = 1,
        screen: tuple[int, int] | None = None,
    ) -> None:
        device = default_device(Path(uf2)) if device is None else device
        self._wiring = resized(wiring_of(device), screen) if screen else wiring_of(device)
        self._labels = catalogue.device(device).labels
        self._code_prefix = BALLAST.format(heap_limit) if heap_limit else ""
        self._serial = bytearray()
        firmware = read_firmware(Path(uf2), self._wiring.base)
        if nvm is not None and len(nvm) > NVM_SIZE:
            raise UserError(
                f"An RP2040 has {NVM_SIZE} bytes of nvm, not {len(nvm)}. "
                "Use the saved state of a Pico or a PicoSystem."
            )
        with ExitStack() as cleanup:
            self._terminal = Terminal()
            cleanup.callback(self._terminal.close)
            self._engine = Engine()
            cleanup.callback(self._engine.close)
            self._engine.call(
                "create",
                bootrom=bootrom(),
                wiring=asdict(self._wiring),
                nvm_offset=NVM_OFFSET,
                usb=usb,
                watch_heap=watch_heap,
                touch_seed=touch_seed,
            )
            self._engine.call("write_flash", offset=0, data=firmware + (nvm or b""))
            self.power_cycle(drive)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> "Pico":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def power_cycle(self, drive: Path | str | None = None) -> None:
        """Cut the power and restore it. Flash survives, unless `drive` replaces the files."""
        if drive is not None:
            image = fat.make_image(Path(drive), self._wiring.base, self._code_prefix)
            code = fat.code_offset(image)
            self._engine.call("write_flash", offset=fat.OFFSET, data=image)
            self._engine.call("locate_code", offset=code and fat.OFFSET + code)
        self._engine.call("power_on")

    def cut_power_in_flash(self, after: int = 0, share: float = 0.5) -> None:
        """Let `after` more flash steps pass, and cut the next with that `share` of it done.

        A step is one erase, or the programming of one page. The power comes back at once.
        """
        self._engine.call("cut_in_flash", after=after, share=share)

    # Letting time pass

    def run(self, ms: float) -> None:
        while ms > 0:
            self._advance("run", ms=min(ms, RUN_SLICE_MS))
            ms -= RUN_SLICE_MS

    def run_until_quiet(self, quiet_ms: float = 200, limit_ms: float = 10_000) -> bool:
        """Run until no pixel has been sent for `quiet_ms`. False if the limit came first."""
        return self._advance("run_until_quiet", quiet_ms=quiet_ms, limit_ms=limit_ms)

    def run_until_asleep(self, limit_ms: float = LONGEST_FRAME_MS) -> bool:
        """Run until the program sleeps, as it does between frames."""
        return self._advance("run_until_asleep", limit_ms=limit_ms)

    def run_until_drawn(self, limit_ms: float = 20_000) -> bool:
        """Run until code.py has drawn on a lit panel, and then slept or stopped drawing."""
        limit_us = self.now_us + limit_ms * 1000
        while (status := self._engine.call("status"))["now_us"] < limit_us:
            started, drawn = status["code_start_us"], status["last_pixel_us"]
            if not (status["visible"] and started and drawn and drawn > started):
                self.run(10)
            elif self.run_until_asleep() or self.now_us - self._status("last_pixel_us") > 2e6:
                return True
        return False

    def run_until_printed(self, text: str, limit_ms: float = 20_000) -> bool:
        """Run until `text` is in what `serial_output` would return."""
        limit_us = self.now_us + limit_ms * 1000
        while text.encode() not in self._serial:
            if self.now_us >= limit_us:
                return False
            self.run(10)
        return True

    @contextmanager
    def free_running(self) -> Iterator[None]:
        """Run in the background, no faster than real time, for programs that open `port`."""
        stop = Event()

        def keep_running() -> None:
            while not stop.is_set():
                due = time.monotonic() + FREE_SLICE_MS / 1000
                self.run(FREE_SLICE_MS)
                stop.wait(due - time.monotonic())

        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(keep_running)
            try:
                yield
            finally:
                stop.set()
                running.result()

    def _advance(self, request: str, **parameters: float) -> bool:
        if typed := self._terminal.read():
            self.serial_input(typed)
        result = self._engine.call(request, **parameters)
        printed = self._engine.fetch("take_serial")
        self._terminal.write(printed)
        self._serial += printed
        del self._serial[:-SERIAL_KEPT]
        return bool(result)

    # Buttons, touch and screen

    def set_button(self, name: str, down: bool) -> None:
        controls.check_button(name, self._wiring)
        self._engine.call("set_button", pin=self._wiring.buttons[name], down=down)

    def set_finger(self, pixel: tuple[int, int] | None) -> None:
        """Land on a pixel, or slide to it. None lifts the finger."""
        controls.check_touch(self._wiring)
        self._engine.call("set_finger", pixel=pixel)

    def set_drift(
        self, offset: tuple[float, float] = (0, 0), gain: tuple[float, float] = (1, 1)
    ) -> None:
        """From now on a finger at x reads as one at `offset + gain * x` did, and so for y."""
        controls.check_touch(self._wiring)
        self._engine.call("set_drift", offset=offset, gain=gain)

    def play(self, steps: Iterable[keys.Step] | str, shots_dir: Path | str = ".") -> None:
        steps = keys.parse(steps) if isinstance(steps, str) else list(steps)
        controls.check_steps(steps, self._wiring, self._labels)
        for step in steps:
            match step:
                case keys.Hold():
                    hold = keys.as_pressed(step, self._labels)
                    self.set_button(hold.button, True)
                    self.run(hold.ms)
                    self.set_button(hold.button, False)
                    self.run(keys.RELEASE_MS)
                case keys.Tap(x, y, ms):
                    self.set_finger((x, y))
                    self.run(ms)
                    self.set_finger(None)
                    self.run(keys.RELEASE_MS)
                case keys.Wait(ms):
                    self.run(ms)
                case keys.Shot(name):
                    self.run_until_asleep()  # or the frame might be half drawn
                    save_png(self.picture(), Path(shots_dir, f"{name}.png"))

    def picture(self) -> Image.Image:
        """What a viewer sees: black while the panel or its backlight is off."""
        size = width, height = self._wiring.glass.width, self._wiring.glass.height
        data = self._engine.fetch("picture")
        if not data:
            return Image.new("RGB", size)
        return rgb565.to_image(np.frombuffer(data, np.uint16).reshape(height, width))

    @property
    def backlight(self) -> float:
        """From 0 to 1."""
        return float(self._status("backlight"))

    def panel_commands(self) -> list[PanelCommand]:
        """What the panel was told since last asked, apart from drawing."""
        return [PanelCommand(**command) for command in self._engine.call("take_panel_commands")]

    # Sound, LED and power

    def notes(self) -> list[Note]:
        """What the piezo began to play since last asked."""
        return [Note(**note) for note in self._engine.call("take_notes")]

    @property
    def led(self) -> tuple[float, ...]:
        """Red, green and blue, each from 0 to 1. Empty on a device with no LED."""
        return tuple(self._status("led"))

    def set_battery(self, volts: float) -> None:
        """The PicoSystem's cell, or a Pico's VSYS."""
        self._engine.call("set_supply", volts=volts)

    def set_charger(self, plugged_in: bool) -> None:
        """USB power with no computer behind it."""
        self._engine.call("set_supply", charger=plugged_in)

    # Measurements

    @property
    def now_us(self) -> float:
        return float(self._status("now_us"))

    @property
    def code_start_us(self) -> float | None:
        """When code.py was first read, to be compiled, since the last reset."""
        return self._status("code_start_us")

    @property
    def resets(self) -> int:
        """How often the watchdog or the program has reset the chip."""
        return int(self._status("resets"))

    def bursts(self) -> list[Burst]:
        """Pixels sent since last asked."""
        return [Burst(**burst) for burst in self._engine.call("take_bursts")]

    def marks(self) -> list[Mark]:
        """Changes of the mark pin since last asked."""
        return [Mark(**mark) for mark in self._engine.call("take_marks")]

    def heap(self) -> Heap:
        return Heap(**self._engine.call("heap"))

    def _status(self, name: str) -> Any:
        return self._engine.call("status")[name]

    # Storage

    @property
    def nvm(self) -> bytes:
        return self._engine.fetch("read_flash", offset=NVM_OFFSET, size=NVM_SIZE)

    @property
    def nvm_erases(self) -> int:
        return int(self._status("nvm_erases"))

    @property
    def flash_steps(self) -> int:
        return int(self._status("flash_steps"))

    @property
    def power_cuts(self) -> int:
        """Those that `cut_power_in_flash` has brought about."""
        return int(self._status("power_cuts"))

    @property
    def drive_image(self) -> bytes:
        """The whole FAT drive, as flash holds it now."""
        size = fat.size_on(self._wiring.base)
        return self._engine.fetch("read_flash", offset=fat.OFFSET, size=size)

    def drive_file(self, name: str) -> bytes:
        """A file on the drive, as flash holds it now."""
        return fat.read_file(self.drive_image, name)

    # USB

    @property
    def port(self) -> str:
        """The console's pseudo-terminal. It keeps its path across resets."""
        return self._terminal.path

    @property
    def usb_interfaces(self) -> set[str]:
        """Of "console", "data", "drive", "hid", "midi" and "video"; empty until enumerated."""
        return set(self._status("usb_interfaces"))

    def serial_input(self, data: bytes) -> None:
        self._engine.call("type", data=data)

    def serial_output(self) -> str:
        """What the console printed since last asked."""
        printed, self._serial = self._serial, bytearray()
        return printed.decode(errors="replace").replace("\r\n", "\n")
