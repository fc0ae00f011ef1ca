"""What the Pico's device files send to their panel and LED, on real CircuitPython."""

import pytest
from emulator.tandems import DARK, glow_of, glows_at_a_verdict, tandems

from exacto.system import cues
from exacto_tools.simulator.player import nearest_miss

RESET, WAKE, SHOW = 0x01, 0x11, 0x29

# By register, as the drivers in waveshare/Pico_code and pimoroni/pimoroni-pico write them.
BOTH = {0xB2: "0C0C003333", 0xB7: "35", 0xC0: "2C", 0xC2: "01", 0xC3: "12", 0xC4: "20"}
BOTH |= {0xC6: "0F", 0xD0: "A4A1"}
MAKERS = {
    "pico-lcd13": {
        0xBB: "19",
        0xE0: "D0040D11132B3F544C180D0B1F23",
        0xE1: "D0040C11132C3F44512F1F1F2023",
    },
    "pico-display2": {
        0xB0: "00C0",
        0xBB: "1F",
        0xE0: "D00811080C15393350361314292D",
        0xE1: "D008100806063944510B16142F31",
    },
    "pico-display": {
        0xB0: "00C0",
        0xB7: "75",
        0xBB: "3D",
        0xC3: "00",
        0xD6: "A1",
        0xE0: "7004080909052A3341071313292F",
        0xE1: "7003090A09062B3441071214282E",
    },
}


@pytest.mark.parametrize("device", MAKERS)
def test_the_panel_gets_its_makers_voltages_and_gamma_before_it_wakes(uf2, device):
    # With a computer, the console's first write would pause for 50 ms in the middle.
    with tandems(uf2, device, "", usb=False) as (_, pico):
        commands = pico.panel_commands()
    codes = [command.code for command in commands]
    assert (codes[0], codes.count(RESET), codes[-1]) == (RESET, 1, SHOW)
    wake = codes.index(WAKE)
    sent = {command.code: bytes(command.arguments).hex().upper() for command in commands[1:wake]}
    assert sent == BOTH | MAKERS[device]
    # The controller's own 120 ms, and none of the 10 ms that displayio adds unless told not to.
    waited_ms = (commands[wake].time_us - commands[0].time_us) / 1000
    assert waited_ms == pytest.approx(120, abs=2)


def test_the_display_packs_led_is_dark_until_a_cue_lights_it(uf2):
    light, _ = cues.MISS
    with tandems(uf2, "pico-display2", "EXACTO_SEED = 3\n") as (tandem, _):
        assert glows_at_a_verdict(tandem, nearest_miss) == [DARK, glow_of(light), DARK]
