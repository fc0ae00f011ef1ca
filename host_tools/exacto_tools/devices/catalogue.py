"""The devices: ours, from the constants at the top of each device file, and makers' own."""

import ast
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from exacto.devices import chips
from exacto.devices.chips import Chip
from exacto.devices.contract import Labels
from exacto.devices.description import features_of, labels_of
from exacto_tools import description
from exacto_tools.description.checks import Description
from exacto_tools.devices.pixel_shapes import aspect_of
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.terminal.errors import UserError

DESCRIBED = "described"  # the device file that follows a description


class BoardDrive(NamedTuple):
    kib: int  # for estimates only: the flasher asks the drive itself
    bootloader: str  # how the Board-ID in INFO_UF2.TXT begins, or "" if there is no such file


@dataclass(frozen=True)
class DeviceInfo:
    name: str
    hardware: str
    screen: tuple[int, int]
    board_ids: tuple[str, ...]
    chip: Chip
    features: tuple[str, ...]  # as contract.py lists them
    labels: Labels
    drives: dict[str, BoardDrive]  # by board id, if the file says
    way_in: str  # how to open a kiosk's USB, where safe mode cannot
    description: Description | None = None
    stated_aspect: float | None = None
    glass_mm: tuple[float, ...] = ()  # the picture's width on each panel that it may have

    @property
    def aspect(self) -> int:
        """A pixel's height over its width, in thousandths."""
        return aspect_of(self.screen, self.stated_aspect)

    @property
    def device_file(self) -> str:
        """As the drive names it."""
        return DESCRIBED if self.description else self.name

    @property
    def module(self) -> str:
        return "exacto.devices." + self.device_file.replace("-", "_")

    @property
    def size(self) -> str:
        return "{}x{}".format(*self.screen)


@cache
def devices() -> dict[str, DeviceInfo]:
    found = map(_from_device_file, sorted((PACKAGE / "devices").glob("*.py")))
    return {info.name: info for info in found if info}


def _from_device_file(path: Path) -> DeviceInfo | None:
    """Device files import hardware modules, so they are parsed and not run."""
    constants = {
        ast.unparse(node.targets[0]): node.value
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.Assign)
    }
    if "BOARD_IDS" not in constants:
        return None

    def value(name: str) -> Any:
        return ast.literal_eval(constants[name])

    def optional(name: str, default: Any) -> Any:
        return value(name) if name in constants else default

    drives = optional("DRIVES", {})
    return DeviceInfo(
        name=path.stem.replace("_", "-"),
        hardware=value("HARDWARE"),
        screen=value("SCREEN"),
        board_ids=value("BOARD_IDS"),
        chip=chips.named(value("CHIP")),
        features=value("FEATURES"),
        labels=value("LABELS"),
        drives={board_id: BoardDrive(*facts) for board_id, facts in drives.items()},
        way_in=optional("WAY_IN", ""),
        stated_aspect=optional("PIXEL_ASPECT", None),
        glass_mm=optional("GLASS_MM", ()),
    )


def described(name: str, given: Description) -> DeviceInfo:
    """A description suits any hardware, so its chip is known only once it is plugged in."""
    width, height = map(int, given["display"]["size"].split("x"))
    return DeviceInfo(
        name=name,
        hardware="a device of your own",
        screen=(width, height),
        board_ids=(),
        chip=chips.UNKNOWN,
        features=features_of(given),
        labels=labels_of(given),
        drives={},
        way_in="",
        description=given,
        stated_aspect=given["display"].get("pixel_aspect"),
    )


def chip_on(board_id: str) -> Chip | None:
    """None for hardware that none of our devices is built on."""
    return next((one.chip for one in devices().values() if board_id in one.board_ids), None)


def drives() -> dict[str, BoardDrive]:
    """By board id, from every device whose bootloader shows as a drive."""
    every = (pair for info in devices().values() for pair in info.drives.items())
    return {board_id: one for board_id, one in every if one.bootloader}


def by_size() -> dict[str, DeviceInfo]:
    """One device for each screen size, smallest first.

    Devices with buttons are preferred, and then those with the most features.
    """
    ordered = sorted(
        devices().values(), key=lambda info: (info.screen, not info.labels, -len(info.features))
    )
    sizes: dict[str, DeviceInfo] = {}
    for info in ordered:
        sizes.setdefault(info.size, info)
    return sizes


def device_names() -> str:
    """For the help of an option."""
    return "one of: " + ", ".join(devices()) + "; or a FILE.toml that describes it"


def is_description(name: str) -> bool:
    return name.strip().lower().endswith(".toml")


def device(name: str) -> DeviceInfo:
    """By its name, or by the path of its description."""
    if is_description(name):
        path = Path(os.path.expanduser(name.strip()))
        return described(path.name, description.read(path))
    try:
        return devices()[name.strip().lower().replace("_", "-")]
    except KeyError:
        raise UserError(
            f"There is no device called {name!r}. Choose one of: {', '.join(devices())}. "
            "Or describe your own in a file whose name ends in .toml: see docs/own-device.md."
        ) from None
