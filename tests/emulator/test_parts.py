"""The parts of the emulator that can be tested with no CircuitPython."""

import json
import os
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest
from descriptions import FOUR_WIRE
from tool_cache import need

from exacto_tools.cli import main
from exacto_tools.emulator import drive, install
from exacto_tools.emulator.emulate import prepare_drive
from exacto_tools.emulator.pico import Pico
from exacto_tools.emulator.terminal import Terminal
from exacto_tools.emulator.uf2 import (
    BLOCK,
    FLASH_START,
    MAGIC,
    RP2040,
    default_device,
    read_firmware,
)
from exacto_tools.emulator.wiring import MIB, PICO, PICOSYSTEM, WIRINGS
from exacto_tools.terminal.errors import UserError

NAME = b"CircuitPython\0BOARD=raspberry_pi_pico\0"


def make_uf2(contents=NAME, family=RP2040, start=FLASH_START):
    pieces = [contents[at : at + 256] for at in range(0, len(contents), 256)]
    return b"".join(
        BLOCK.pack(*MAGIC[:2], 0x2000, start + n * 256, 256, n, len(pieces), family, it, MAGIC[2])
        for n, it in enumerate(pieces)
    )


def test_uf2_becomes_flash_contents(tmp_path):
    contents = NAME.ljust(256) + bytes(range(256))
    (tmp_path / "a.uf2").write_bytes(make_uf2(contents))
    assert read_firmware(tmp_path / "a.uf2").rstrip(b"\xff") == contents.rstrip(b"\xff")


BAD_UF2S = {
    "no file": None,
    "not a UF2": b"<html>",
    "cut short": make_uf2(NAME * 20)[:1024],
    "damaged": make_uf2()[:-1] + b"?",
    "Pico 2": make_uf2(family=0xE48BFF59),
    "another chip": make_uf2(family=0x55114460),
    "not CircuitPython": make_uf2(b"MicroPython"),
    "raspberry_pi_pico_w": make_uf2(b"CircuitPython\0BOARD=raspberry_pi_pico_w\0"),
    "layout": make_uf2(start=0x20000000),
}


@pytest.mark.parametrize("cause", BAD_UF2S)
def test_bad_uf2_gets_cause_and_cure(tmp_path, capsys, cause):
    path = tmp_path / "a.uf2"
    if BAD_UF2S[cause]:
        path.write_bytes(BAD_UF2S[cause])
    assert main(["emulate", "--uf2", str(path)]) == 1
    message = capsys.readouterr().err.replace(str(path), "")
    assert cause in message
    assert "circuitpython.org" in message


def uf2_for(base, folder):
    path = folder / "a.uf2"
    path.write_bytes(make_uf2(f"CircuitPython\0BOARD={base.id}\0".encode()))
    return path


@pytest.mark.parametrize(("base", "device"), [(PICO, "pico-lcd13"), (PICOSYSTEM, "picosystem")])
def test_the_uf2s_base_picks_the_device(tmp_path, base, device):
    assert default_device(uf2_for(base, tmp_path)) == device


@pytest.mark.parametrize(
    ("base", "device", "suited", "wanted"),
    [
        (
            PICO,
            "picosystem",
            "pico-lcd13 or pico-display2 or pico-display or pico-touch28",
            PICOSYSTEM,
        ),
        (PICOSYSTEM, "pico-display2", "picosystem", PICO),
    ],
)
def test_the_other_bases_uf2_is_refused(tmp_path, capsys, base, device, suited, wanted):
    path = uf2_for(base, tmp_path)
    assert main(["emulate", f"--uf2={path}", f"--device={device}"]) == 1
    message = capsys.readouterr().err
    assert f"is for the {base.id}, which is emulated only as {suited}." in message
    assert f"circuitpython.org/board/{wanted.id}." in message
    with pytest.raises(UserError, match=base.id):
        Pico(path, tmp_path, device)


@pytest.fixture
def empty_uf2(tmp_path):
    path = tmp_path / "empty.uf2"
    path.write_bytes(make_uf2())
    return path


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--device=pybadge", "pico-lcd13, pico-display2, picosystem"),
        ("--keys=jump", "not a known word"),
        ("--keys=tap:5,5", "no touch screen"),
        ("--keys=up --device=pico-display2", "no up button"),
        ("--keys=tap:5,5,ok --device=pico-touch28", "no buttons, and so no ok. Use tap:X,Y"),
        ("--keys=tap:320,5 --device=pico-touch28", "off the screen"),
        ("--drive=no-such-folder", "no folder"),
    ],
)
def test_bad_option_is_refused(empty_uf2, capsys, option, cause):
    assert main(["emulate", f"--uf2={empty_uf2}", *option.split()]) == 1
    assert cause in capsys.readouterr().err


def test_a_touch_screen_that_is_not_modelled_is_refused(empty_uf2, capsys):
    assert main(["emulate", f"--uf2={empty_uf2}", f"--device={FOUR_WIRE}"]) == 1
    assert "only touch screen is an xpt2046" in capsys.readouterr().err


def test_missing_programs_are_named(empty_uf2, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match=r"Install Node\.js"):
        Pico(empty_uf2, tmp_path)
    with pytest.raises(UserError, match="needs mtools"):
        drive.make_image(tmp_path)


def test_another_chips_nvm_is_refused(empty_uf2, tmp_path):
    with pytest.raises(UserError, match="4096 bytes of nvm"):
        Pico(empty_uf2, tmp_path, nvm=bytes(8192))


@pytest.mark.parametrize(("base", "size"), [(PICO, MIB), (PICOSYSTEM, 15 * MIB)])
def test_drive_image_holds_the_tree(tmp_path, base, size):
    need("mcopy")
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "a_long_module_name.py").write_bytes(b"x = 1\n" * 999)
    (tmp_path / "code.py").write_bytes(b"print(1)")
    image = drive.make_image(tmp_path, base, code_prefix="pass\n")
    assert len(image) == size
    assert drive.read_file(image, "lib/a_long_module_name.py") == b"x = 1\n" * 999
    assert image[drive.code_offset(image) :].startswith(b"pass\nprint(1)")


def test_overfull_drive_is_refused(tmp_path):
    need("mcopy")
    (tmp_path / "big").write_bytes(bytes(MIB))
    with pytest.raises(UserError, match="1 MB drive"):
        drive.make_image(tmp_path)


def test_seed_replaces_the_old_one_in_a_copy(tmp_path):
    need("mcopy")
    source, target = tmp_path / "source", tmp_path / "target"
    source.mkdir()
    original = b"\xef\xbb\xbfexacto_seed = 1\r\nMINE = 2\r\n[wifi]"
    (source / "settings.toml").write_bytes(original)
    prepare_drive(target, "pico-lcd13", source, seed=7)
    assert (target / "settings.toml").read_bytes() == original.replace(b"1", b"7  # flash 1")
    assert (source / "settings.toml").read_bytes() == original


def test_default_drive_is_a_fresh_install_that_fits(tmp_path):
    need("mcopy")
    prepare_drive(tmp_path, "pico-display2")
    assert drive.read_file(drive.make_image(tmp_path), "boards_data/320x240.deck")


def test_terminal_passes_bytes_unchanged():
    terminal = Terminal()
    try:
        with open(terminal.path, "r+b", buffering=0) as port:
            terminal.write(b"\x03\r\n")
            assert port.read(3) == b"\x03\r\n"
        terminal.write(bytes(1_000_000))  # with no reader, this must not block
        assert terminal.read() == b""
    finally:
        terminal.close()


def run_node(*arguments, env=os.environ):
    result = subprocess.run([install.node(), *arguments], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_fast_path_agrees_with_rp2040js_on_every_opcode():
    need("node", "npm")
    script = Path(__file__).with_name("compare_thumb.mjs")
    report = run_node(script, env=install.node_environment())
    assert report["differences"][:3] == []
    assert report["compared"] > 150_000


@pytest.mark.parametrize(
    ("sideways", "madctl", "column", "row", "seen"),
    [
        (True, 0x70, 5, 9, [5, 9, 0xF800]),  # as the makers' drivers set it
        (True, 0xC0, 9, 314, [5, 9, 0xF800]),  # as Adafruit's does
        (True, 0x00, 5, 9, [9, 234, 0xF800]),
        (True, 0x78, 5, 9, [5, 9, 0x001F]),  # red and blue swapped
        (True, 0xC0, 9, 5, None),  # in the 80 rows that have no glass
        (False, 0x04, 5, 9, [5, 9, 0xF800]),  # as on the PicoSystem
    ],
)
def test_panel_puts_a_red_pixel_where_madctl_says(sideways, madctl, column, row, seen):
    need("node")
    glass = WIRINGS["pico-lcd13" if sideways else "picosystem"].glass
    commands = [
        [0x21],
        [0x3A, 0x55],
        [0x36, madctl],
        [0x2A, *divmod(column, 256) * 2],
        [0x2B, *divmod(row, 256) * 2],
        [0x2C, 0xF8, 0x00],
    ]
    script = f"""
        import {{ Panel }} from '{(install.SCRIPTS / "panel.js").as_uri()}';
        const panel = new Panel({json.dumps(asdict(glass))});
        panel.memory.fill(0);
        for (const [code, ...data] of {commands}) {{
          panel.command(code);
          data.forEach((byte) => panel.data(byte));
        }}
        const view = panel.view();
        const at = view.findIndex(Boolean);
        console.log(JSON.stringify(at < 0 ? null : [at % 240, Math.floor(at / 240), view[at]]));
    """
    assert run_node("--input-type=module", "--eval", script) == seen
