"""The manual's table of devices."""

import re

import pytest
from places import ROOT

from exacto_tools.decks.layout import board_for
from exacto_tools.devices.catalogue import devices

PAGE = (ROOT / "docs/devices.md").read_text(encoding="utf-8").partition("## Setting it up")[0]


@pytest.mark.parametrize("device", devices().values(), ids=list(devices()))
def test_it_gives_the_width_of_each_devices_boards(device):
    [row] = re.findall(f"(?m)^\\| `{device.name}` .*", PAGE)
    _, _, _, size, widths, *_ = row.split("|")
    share = board_for(device.screen).width / device.screen[0]
    assert size.strip() == device.size
    assert set(map(int, re.findall(r"\d+", widths))) == {
        round(share * mm) for mm in device.glass_mm
    }
