"""Small programs that must print the same on the fake hardware and on real CircuitPython.

A program works a button by printing `press NAME` or `release NAME`, and then waiting.
"""

import pytest
from emulator.tandems import release_on
from fake_hardware import Hardware

from exacto_tools.emulator.pico import Pico

BUTTONS = {"ok": "SW_A", "back": "SW_B"}
CELL_VOLTS = 3.7

START = """
import analogio, board, digitalio, keypad, microcontroller, pwmio, supervisor, sys, time
while not supervisor.runtime.usb_connected:
    time.sleep(0.1)
time.sleep(0.5)
print("begin")

def button(action, name):
    print(action, name)
    time.sleep(0.1)

def attempt(source):
    try:
        exec(source, globals())
        print(source, "works")
    except Exception as error:
        print(source, type(error).__name__)
"""
KEYPAD = """
def report(when):
    time.sleep(0.1)
    events = []
    print(when, len(keys.events), keys.events.overflowed)
    while event := keys.events.get():
        events.append((event.key_number, event.pressed))
    print(events, keys.events.overflowed)

button("press", "ok")
keys = keypad.Keys((board.SW_A, board.SW_B), value_when_pressed=False, max_events=3)
report("already down")
keys.reset()
report("reset")
for _ in range(2):
    button("press", "back")
    button("release", "back")
report("too many")
keys.events.clear()
button("release", "ok")
report("let go")
"""
INPUTS = """
pin = digitalio.DigitalInOut(board.SW_A)
pin.switch_to_input(digitalio.Pull.UP)
print(pin.value)
button("press", "ok")
print(pin.value)
print(digitalio.DigitalInOut(board.VBUS_DETECT).value, analogio.AnalogIn(board.BAT_SENSE).value)
print("seconds to the wrap, in tens:", ((1 << 29) - supervisor.ticks_ms()) // 10000)
print(sys.platform, sys.implementation.version[:3], len(microcontroller.nvm))
board.DISPLAY.brightness = 0.25
print(board.DISPLAY.width, board.DISPLAY.height, board.DISPLAY.brightness)
"""
REFUSALS = """
attempt("digitalio.DigitalInOut(board.LCD_CS)")
attempt("digitalio.DigitalInOut(board.BACKLIGHT)")
attempt("digitalio.DigitalInOut(board.LCD_VSYNC)")
attempt("digitalio.DigitalInOut(board.SW_A).value = True")
attempt("analogio.AnalogIn(board.SW_B)")
attempt("pwmio.PWMOut(board.LED_G)")
attempt("red = pwmio.PWMOut(board.LED_R, frequency=50000)")
attempt("pwmio.PWMOut(board.LED_B, frequency=50000, variable_frequency=True)")
attempt("pwmio.PWMOut(board.LED_B, frequency=50000)")
attempt("red.frequency = 440")
attempt("red.duty_cycle = 65536")
attempt("free = pwmio.PWMOut(board.GP0, variable_frequency=True)")
attempt("free.frequency = 0")
attempt("pwmio.PWMOut(board.GP1)")
attempt("pwmio.PWMOut(board.SW_Y)")
attempt("board.DISPLAY.brightness = 1.5")
attempt("microcontroller.nvm[4095:4097] = b'ab'")
attempt("microcontroller.watchdog.timeout = 9")
attempt("microcontroller.watchdog.feed()")
attempt("time.sleep(-1)")
"""


def obey(line, set_button):
    action, _, name = line.partition(" ")
    if action in ("press", "release"):
        set_button(name, action == "press")


def printed_by_circuitpython(pico):
    pico.set_battery(CELL_VOLTS)
    lines, unfinished = [], ""
    while "end" not in lines:
        assert pico.run_until_printed("\n"), lines
        *whole, unfinished = (unfinished + pico.serial_output()).split("\n")
        for line in map(str.rstrip, whole):
            obey(line, pico.set_button)
            lines.append(line)
    begin = next(at for at, line in enumerate(lines) if line.endswith("begin"))
    return lines[begin + 1 : lines.index("end")]


def printed_by_the_fake(program, release):
    hardware, lines = Hardware("pimoroni_picosystem", release), []
    hardware.runtime.usb_connected = True
    hardware.pins["VBUS_DETECT"].level = True
    hardware.pins["BAT_SENSE"].volts = CELL_VOLTS / 3

    def write(*values):
        lines.append(" ".join(map(str, values)))
        obey(lines[-1], lambda name, down: hardware.press(BUTTONS[name], down))

    hardware.run(program, {"print": write})
    return lines[1:-1]


@pytest.mark.parametrize("body", [KEYPAD, INPUTS, REFUSALS], ids=["keypad", "inputs", "refusals"])
def test_the_fake_prints_what_circuitpython_prints(picosystem_uf2, tmp_path, body):
    program = START + body + 'print("end")\n'
    (tmp_path / "code.py").write_text(program)
    with Pico(picosystem_uf2, tmp_path) as pico:
        real = printed_by_circuitpython(pico)
        assert real and printed_by_the_fake(program, release_on(pico)) == real
