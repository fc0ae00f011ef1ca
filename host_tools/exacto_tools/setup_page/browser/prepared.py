"""What the build has worked out for the page, with libraries that a browser lacks."""

from functools import cache
from pathlib import Path

import msgspec

from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.pages.rendering import Look

FILE = Path(__file__).with_name("prepared.json")  # only in the page's copy of this folder


class Prepared(msgspec.Struct):
    look: Look
    built_ins: dict[str, list[str]]  # by device: its imports that a file on the drive could hide


@cache
def read() -> Prepared:
    return msgspec.json.decode(FILE.read_bytes(), type=Prepared)


def built_ins_of(device: DeviceInfo) -> list[str]:
    return read().built_ins[device.name]
