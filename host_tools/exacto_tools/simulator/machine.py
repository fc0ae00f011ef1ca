"""A simulated device with the firmware running on it, on a clock that we move."""

import random
import shutil
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from exacto_tools.payload.settings import SETTINGS
from exacto_tools.simulator.blinka import painting  # before the firmware imports displayio

# isort: split
from exacto.app import App
from exacto.devices import chips
from exacto.start import Firmware
from exacto.storage.opening import open_saves
from exacto.storage.session import Session
from exacto.system.taps import Taps
from exacto_tools.devices import catalogue, keys
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.outputs import save_png
from exacto_tools.payload import assembly, save_file
from exacto_tools.simulator.device import Reset, SimulatedDevice
from exacto_tools.simulator.storage import SimulatedStorage
from exacto_tools.terminal.errors import UserError

Kind = TypeVar("Kind")
SETTLE_MS = 200  # for the first screen's script to begin


class Drawing(Enum):
    LIVE = "every refresh reaches the panel, as on a device"
    ON_DEMAND = "the screen is drawn when a picture is asked for"
    NONE = "bitmaps stay blank too: for long runs"


class Simulator:
    """Call `power_on` to start the game, and again to cut the power and restart."""

    def __init__(
        self,
        device: str | DeviceInfo,
        seed: int | None = None,
        state: Path | None = None,
        drawing: Drawing = Drawing.LIVE,
    ) -> None:
        self.info = catalogue.device(device) if isinstance(device, str) else device
        if self.info.description:  # a description names no chip, so take the emulator's
            self.info = replace(self.info, chip=chips.named("rp2"))
        self.drawing = drawing
        self.step_ms = 5
        self._folder = tempfile.TemporaryDirectory(prefix="exacto-", ignore_cleanup_errors=True)
        self.drive = Path(self._folder.name)
        (self.drive / "boards_data").mkdir()
        for path, content in assembly.boards_data(self.info).items():
            (self.drive / path).write_bytes(content)
        if state:
            state.mkdir(parents=True, exist_ok=True)
            if (state / SETTINGS).exists():
                shutil.copy(state / SETTINGS, self.drive)
        self.storage = SimulatedStorage(self.info.chip, state)
        self.nvm = self.storage.nvm
        self.device = SimulatedDevice(self.info, self.storage, str(self.drive), seed)
        if seed is not None and not state:  # no scores are kept, so the id may repeat with the seed
            self.device.new_id = partial(random.Random(seed).randrange, 1, 0x1000000)
        self.device.display.live = drawing is Drawing.LIVE
        self.standing_settings: dict[str, object] = {}  # written along with any others
        self.played: list[keys.Step] = []
        self.resets = 0

    def __enter__(self: Kind) -> Kind:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    @property
    def app(self) -> App:
        return self.require_running()

    def require_running(self) -> App:
        if not self.firmware.app:
            raise UserError("The firmware stopped with the error above.")
        return self.firmware.app

    @property
    def screen(self) -> Any:
        """Untyped, since each screen has a class of its own, which is loaded when it opens."""
        return self.app.screen

    @property
    def menu(self) -> Any:
        """The part of a menu screen that has the choices' `keys`, and the cursor `at` one."""
        return getattr(self.screen, "title", self.screen)

    @property
    def screen_name(self) -> str:
        return self.app.screen_name

    @property
    def session(self) -> Session:
        return self.app.parts.session

    @property
    def drops_presses(self) -> bool:
        """Whether OK would now be taken for an impatient thumb's."""
        return self.app.parts.ui.extra_presses.pause_ms > 0

    @property
    def drops_taps(self) -> bool:
        """Whether a tap would now be taken for one that was meant for the last screen."""
        taps = self.app.buttons
        return self.drops_presses or not (isinstance(taps, Taps) and taps.is_calm())

    def write_settings(self, **values: object) -> None:
        """Replace settings.toml. The firmware reads it at power-on."""
        values = values | self.standing_settings
        lines = [f'EXACTO_{name.upper()} = "{value}"\n' for name, value in values.items()]
        (self.drive / SETTINGS).write_text("".join(lines), encoding="utf-8")

    def erase_saves(self) -> None:
        self.nvm.data[:] = b"\xff" * len(self.nvm)
        self.storage.file.content = save_file.blank(self.info.chip)

    def power_on(self, by_watchdog: bool = False) -> "Simulator":
        self._boot(by_watchdog)
        self.run(SETTLE_MS)
        return self

    def run(self, ms: int) -> None:
        painting.on = self.drawing is not Drawing.NONE
        while ms > 0:
            try:
                self.firmware.step()
            except Reset:
                self.resets += 1
                self._boot()
            self.device.uptime += min(ms, self.step_ms)
            ms -= self.step_ms

    def play(self, steps: Iterable[keys.Step], shots: Path = Path()) -> None:
        for step in steps:
            self.played.append(step)
            if isinstance(step, keys.Wait):
                self.run(step.ms)
            elif isinstance(step, keys.Shot):
                save_png(self.picture(), shots / f"{step.name}.png")
            elif isinstance(step, keys.Tap):
                for landed, ms in ((True, step.ms), (False, keys.RELEASE_MS)):
                    self.device.touch.set_finger(landed, step.x, step.y)
                    self.run(ms)
            else:
                hold = keys.as_pressed(step, self.info.labels)
                for down, ms in ((True, hold.ms), (False, keys.RELEASE_MS)):
                    self.device.set_key(keys.BUTTONS.index(hold.button), down)
                    self.run(ms)

    def press(self, script: str) -> None:
        self.play(keys.parse(script))

    def leave_alone(self, ms: int) -> None:
        """Unlike a wait among presses, an emulator that follows this run spends the time too."""
        self.run(ms)

    def picture(self) -> Image.Image:
        if self.drawing is Drawing.ON_DEMAND:
            self.device.display.redraw()
        return self.device.panel.picture()

    def _boot(self, by_watchdog: bool = False) -> None:
        painting.on = self.drawing is not Drawing.NONE
        self.device.restart(by_watchdog)
        # As boot.py would for a kiosk. Only a kiosk reads `is_hidden`.
        self.device.file.is_hidden = not open_saves(self.device.storage).usb_open
        self.firmware = Firmware(self.device)
