"""The emulator itself, proved with small programs on real CircuitPython."""

import re
import subprocess
import sys
from contextlib import ExitStack
from itertools import count

import pytest
from PIL import Image, ImageOps

from exacto_tools.cli import main
from exacto_tools.emulator.pico import Pico

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)

# Width, first row, then the clock, data, command, select and backlight pins.
PANELS = {
    "pico-lcd13": (240, 80, 10, 11, 8, 9, 13),
    "pico-display2": (320, 0, 18, 19, 16, 17, 20),
}
BUTTON_PINS = {"pico-lcd13": (19, 21, 15, 17), "pico-display2": (12, 14, 15, 13)}
IDLE = "\nimport time\nwhile True:\n    time.sleep(0.05)\n"


def drawing(device="pico-lcd13", rotation=270, shift=0, invert=True, baudrate=62_500_000):
    """A program that draws `expected_picture`, with its refresh between two marks."""
    width, rowstart, clock, data, command, select, light = PANELS[device]
    init = b"\x01\x80\x96\x11\x80\x0a\x3a\x01\x55\x36\x01\xc0\x29\x00" + b"\x21\x00" * invert
    return f"""
import board, busdisplay, busio, digitalio, displayio, fourwire, vectorio
displayio.release_displays()
bus = fourwire.FourWire(busio.SPI(board.GP{clock}, board.GP{data}), command=board.GP{command},
                        chip_select=board.GP{select}, baudrate={baudrate})
display = busdisplay.BusDisplay(bus, {init}, width={width}, height=240, rotation={rotation},
    rowstart={rowstart - shift}, backlight_pin=board.GP{light}, auto_refresh=False)
group = displayio.Group()
for colour, x, y in ((0xFF0000, 0, 0), (0x00FF00, {width - 30}, 0), (0x0000FF, 0, 230)):
    palette = displayio.Palette(1)
    palette[0] = colour
    group.append(vectorio.Rectangle(pixel_shader=palette, width=30, height=10, x=x, y=y))
display.root_group = group
mark = digitalio.DigitalInOut(board.GP22)
mark.switch_to_output(True)
display.refresh()
mark.value = False
"""


def expected_picture(width=240):
    picture = Image.new("RGB", (width, 240))
    for colour, x, y in ((RED, 0, 0), (GREEN, width - 30, 0), (BLUE, 0, 230)):
        picture.paste(colour, (x, y, x + 30, y + 10))
    return picture


@pytest.fixture
def make_drive(tmp_path):
    numbers = count()

    def make(code, **others):
        drive = tmp_path / f"drive{next(numbers)}"
        drive.mkdir()
        for name, text in {"code": code, **others}.items():
            (drive / f"{name}.py").write_text(text)
        return drive

    return make


@pytest.fixture
def start(uf2, make_drive):
    with ExitStack() as picos:

        def start(code, device="pico-lcd13", files=None, **options):
            drive = make_drive(code, **(files or {}))
            return picos.enter_context(Pico(uf2, drive, device, **options))

        yield start


def printed_until(pico, text):
    found = pico.run_until_printed(text)
    output = pico.serial_output()
    assert found, output
    return output


def first_picture(pico):
    assert pico.run_until_drawn(), pico.serial_output()
    return pico.picture()


def mpremote(pico, *words):
    command = [sys.executable, "-m", "mpremote", "connect", pico.port, "resume", *words]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


@pytest.mark.parametrize("device", PANELS)
def test_picture_is_what_was_drawn(start, device):
    pico = start(drawing(device) + IDLE, device)
    assert first_picture(pico) == expected_picture(PANELS[device][0])


def test_wrong_rotation_shows(start):
    assert first_picture(start(drawing(rotation=90) + IDLE)) == expected_picture().rotate(180)


def test_wrong_offset_shows(start):
    picture = first_picture(start(drawing(shift=20) + IDLE))
    assert picture.crop((20, 0, 240, 240)) == expected_picture().crop((0, 0, 220, 240))
    assert len(picture.crop((0, 0, 20, 240)).getcolors(5000)) > 100


def test_missing_inversion_shows(start):
    picture = first_picture(start(drawing(invert=False) + IDLE))
    assert picture == ImageOps.invert(expected_picture())


def test_another_devices_pins_show_nothing(start):
    pico = start(drawing("pico-display2") + "print('drawn')" + IDLE, "pico-lcd13")
    printed_until(pico, "drawn")
    assert pico.bursts() == []
    assert pico.picture().getbbox() is None


def test_backlight_follows_brightness(start):
    pico = start(drawing() + "while True:\n display.brightness = float(input())\n print('set')")
    first_picture(pico)
    for level in (0.25, 0):
        pico.serial_input(f"{level}\r".encode())
        printed_until(pico, "set")
        assert pico.backlight == pytest.approx(level, abs=0.01)
    assert pico.picture().getbbox() is None


@pytest.mark.parametrize("baudrate", [62_500_000, 15_625_000])
def test_pixels_travel_at_the_spi_clock(start, baudrate):
    pico = start(drawing(baudrate=baudrate) + IDLE)
    first_picture(pico)
    rise, fall = pico.marks()[-2:]
    bursts = [burst for burst in pico.bursts() if burst.start_us > rise.time_us]
    assert (rise.high, fall.high) == (True, False)
    assert bursts[-1].end_us < fall.time_us
    assert sum(burst.bytes for burst in bursts) == 240 * 240 * 2
    for burst in bursts:
        assert burst.end_us - burst.start_us == pytest.approx(burst.bytes * 8e6 / baudrate)
    assert pico.run_until_quiet(100, 200)
    assert pico.bursts() == []


def test_a_screen_that_keeps_changing_is_never_quiet(start):
    pico = start(drawing() + "while True:\n group[0].x ^= 1\n display.refresh()")
    while not pico.marks():
        pico.run(100)
    assert not pico.run_until_quiet(100, 300)


def test_code_start_and_sleep_are_timed(start):
    pico = start(
        "import board, digitalio, time\n"
        "mark = digitalio.DigitalInOut(board.GP22)\n"
        "mark.switch_to_output(True)\n"
        "time.sleep(60)\n"
        "mark.value = False\n"
    )
    pico.run(65_000)
    rise, fall = pico.marks()[:2]
    assert 0 < rise.time_us - pico.code_start_us < 20_000
    assert fall.time_us - rise.time_us == pytest.approx(60e6, abs=50_000)


@pytest.mark.parametrize("device", PANELS)
def test_buttons_reach_keypad(start, device):
    pins = ", ".join(f"board.GP{pin}" for pin in BUTTON_PINS[device])
    code = f"""
import board, keypad, time
keys = keypad.Keys(({pins}), value_when_pressed=False)
time.sleep(0.5)
print("ready")
while True:
    if event := keys.events.get():
        print(event.key_number, "down" if event.pressed else "up", event.timestamp)
    time.sleep(0.01)
"""
    pico = start(code, device)
    printed_until(pico, "ready")
    pico.play("prev next ok hold:back:500")
    events = re.findall(r"(\d) (down|up) (\d+)", pico.serial_output())
    assert [event[:2] for event in events] == [(n, way) for n in "0123" for way in ("down", "up")]
    assert int(events[-1][2]) - int(events[-2][2]) == pytest.approx(500, abs=25)


def test_nvm_survives_and_only_overwriting_erases(start):
    code = """
from microcontroller import nvm
import time
boots = nvm[0]
nvm[boots] = 7
if boots == 2:
    nvm[0] = 3
time.sleep(0.5)
print("saved")
"""
    pico = start(code, nvm=b"\x02")
    printed_until(pico, "saved")
    assert (pico.nvm[:5], pico.nvm_erases) == (b"\x03\xff\x07\xff\xff", 1)
    pico.power_cycle()
    printed_until(pico, "saved")
    assert (pico.nvm[:5], pico.nvm_erases) == (b"\x03\xff\x07\x07\xff", 1)


def test_the_drive_can_be_written_and_replaced(start, make_drive):
    boot = "import storage\nstorage.remount('/', readonly=False)\n"
    boot += "with open('note', 'w') as f: f.write('kept')"
    pico = start("print('first')", files={"boot": boot})
    printed_until(pico, "Press any key")
    assert pico.drive_file("note") == b"kept"
    assert b"Board ID:raspberry_pi_pico" in pico.drive_file("boot_out.txt")
    pico.power_cycle(make_drive("import time; time.sleep(0.5); print('second')"))
    assert "second" in printed_until(pico, "Press any key")


def test_light_sleep_ends_at_a_time_or_a_press(start):
    code = """
import alarm, board, time
began = time.monotonic()
alarm.light_sleep_until_alarms(alarm.time.TimeAlarm(monotonic_time=began + 4.5))
print("slept", time.monotonic() - began, "seconds")
alarm.light_sleep_until_alarms(alarm.pin.PinAlarm(board.GP15, value=False, pull=True))
print("pressed")
"""
    pico = start(code)
    assert 4 <= float(re.search(r"slept (\S+)", printed_until(pico, "seconds"))[1]) <= 5
    assert not pico.run_until_printed("pressed", 1000)
    pico.play("ok")
    printed_until(pico, "pressed")


REPORT_REASON = """
import microcontroller, time, watchdog
time.sleep(0.5)
print(microcontroller.cpu.reset_reason, "booted")
input()
"""
HANG = """
microcontroller.watchdog.timeout = 0.5
microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
for _ in range(8):
    time.sleep(0.25)
    microcontroller.watchdog.feed()
print("hanging")
while True:
    pass
"""


def test_reset_reboots_with_its_reason(start):
    pico = start(REPORT_REASON + "microcontroller.reset()")
    assert "POWER_ON" in printed_until(pico, "booted")
    pico.serial_input(b"\r")
    assert "SOFTWARE" in printed_until(pico, "booted")
    pico.power_cycle()
    assert "POWER_ON" in printed_until(pico, "booted")
    assert pico.resets == 1


def test_watchdog_reboots_only_when_starved(start):
    pico = start(REPORT_REASON + HANG)
    printed_until(pico, "booted")
    pico.serial_input(b"\r")
    printed_until(pico, "hanging")
    assert pico.resets == 0
    assert "WATCHDOG" in printed_until(pico, "booted")


def test_safe_mode_survives_the_reset_and_runs_safemode_py(start):
    code = "import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()"
    pico = start(code, files={"safemode": "import microcontroller\nmicrocontroller.nvm[0] = 9"})
    assert "safe mode" in printed_until(pico, "Press any key")
    assert (pico.nvm[0], pico.resets) == (9, 1)


@pytest.mark.parametrize(
    ("boot", "offered"),
    [
        ("pass", {"console", "drive"}),
        ("storage.disable_usb_drive()", {"console"}),
        ("usb_cdc.disable()", {"drive"}),
        ("usb_cdc.enable(console=False, data=True)", {"data", "drive"}),
        ("usb_cdc.disable(); storage.disable_usb_drive()", set()),
    ],
)
def test_usb_offers_what_boot_py_allows(start, boot, offered):
    pico = start(IDLE, files={"boot": "import storage, usb_cdc\n" + boot})
    pico.run(3500)
    assert pico.usb_interfaces == offered | {"hid", "midi"}
    pico.serial_input(b"\x03")
    assert pico.run_until_printed("KeyboardInterrupt", 500) == ("console" in offered)


def test_without_usb_the_program_sees_no_computer(start):
    code = "import microcontroller as m, supervisor as s, time\ntime.sleep(1)\n"
    code += "m.nvm[0] = s.runtime.usb_connected"
    for usb in (True, False):
        pico = start(code, usb=usb)
        pico.run(4000)
        assert pico.nvm[0] == usb


def test_mpremote_works_before_and_after_a_reset(start):
    pico = start("import time\ntime.sleep(0.5)\nprint('started')" + IDLE)
    printed_until(pico, "started")
    with pico.free_running():
        assert mpremote(pico, "eval", f"len({'x' * 3000!r})").strip() == "3000"
        assert mpremote(pico, "exec", "print('y' * 9000)").strip() == "y" * 9000
        reset = "import microcontroller, time; time.sleep(0.2); microcontroller.reset()"
        mpremote(pico, "exec", "--no-follow", reset)
    printed_until(pico, "started")
    with pico.free_running():
        reason = mpremote(pico, "eval", "__import__('microcontroller').cpu.reset_reason")
    assert "SOFTWARE" in reason


def test_heap_figures_agree_with_circuitpythons_own(start):
    code = """
import gc, time
def spike():
    big = [bytearray(1000) for _ in range(40)]
    sum(range(5000))
kept = [str(n) * 20 for n in range(300)]
spike()
time.sleep(0.5)
gc.collect()
print("kept", gc.mem_alloc(), "bytes")
time.sleep(0.1)
for n in range(20):
    bytearray(100)
print("littered")
time.sleep(10)
"""
    pico = start(code, watch_heap=True)
    kept = int(re.search(r"kept (\d+)", printed_until(pico, "bytes"))[1])
    heap = pico.heap()
    assert heap.allocated == kept
    assert heap.live == pytest.approx(kept, abs=1000)
    assert heap.peak == pytest.approx(kept + 40_000, abs=4000)
    printed_until(pico, "littered")
    littered = pico.heap()
    assert littered.allocated > kept + 2000
    assert littered.live == pytest.approx(kept, abs=1000)


def test_heap_limit_takes_the_rest_away(start):
    code = """
import time
time.sleep(0.5)
held = []
try:
    while True:
        held.append(bytearray(1000))
except MemoryError:
    held = len(held)
print("held", held, "KB")
"""
    output = printed_until(start(code, heap_limit=60_000), "KB")
    assert 50 <= int(re.search(r"held (\d+)", output)[1]) <= 60


def test_command_plays_keys_and_keeps_state(uf2, make_drive, tmp_path, capsys):
    code = "import microcontroller as m, os\nm.nvm[0] = (m.nvm[0] + 1) % 256\n"
    drive = make_drive(code + drawing() + "print('seed', os.getenv('EXACTO_SEED'))" + IDLE)
    options = {"uf2": uf2, "drive": drive, "seed": 42, "state": tmp_path, "shots": tmp_path}
    words = ["emulate", "--keys=ok shot:a", *(f"--{k}={v}" for k, v in options.items())]
    assert (main(words), main(words)) == (0, 0)
    assert Image.open(tmp_path / "a.png").tobytes() == expected_picture().tobytes()
    assert (tmp_path / "nvm.bin").read_bytes()[0] == 1
    assert "seed 42" in capsys.readouterr().out


def test_command_says_when_nothing_is_drawn(uf2, make_drive, capsys):
    drive = make_drive("import time; time.sleep(0.5); 1 / 0")
    assert main(["emulate", f"--uf2={uf2}", f"--drive={drive}", "--keys=ok"]) == 1
    printed = capsys.readouterr()
    assert "ZeroDivisionError" in printed.out
    assert "Nothing appeared" in printed.err


def test_command_runs_freely_until_stopped(uf2, make_drive, tmp_path):
    script = "import sys; from exacto_tools.cli import main; sys.exit(main())"
    options = {"uf2": uf2, "drive": make_drive(IDLE), "state": tmp_path, "shots": tmp_path}
    command = [sys.executable, "-c", script, "emulate"]
    command += [f"--{name}={value}" for name, value in options.items()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with open(process.stdout.readline().split()[-1], "r+b", buffering=0) as port:
                assert port.read(1)
        finally:
            process.terminate()
    assert process.returncode == 0
    assert (tmp_path / "screen.png").exists()
    assert (tmp_path / "nvm.bin").stat().st_size == 4096
