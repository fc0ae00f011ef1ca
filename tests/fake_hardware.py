"""CircuitPython's hardware modules for one real device, refusing what the chip would refuse.

    hardware = Hardware("raspberry_pi_pico")
    device = hardware.load("exacto.devices.pico_lcd13").create()
    hardware.press("GP15")

Firmware is loaded privately, so sys.modules and Blinka are untouched. Tests may add or replace
entries of `hardware.modules` before loading. emulator/test_fakes_agree.py holds the fakes to
real CircuitPython.
"""

import __future__

import builtins
import importlib
import importlib.util
import os
from functools import cache
from pathlib import Path
from types import ModuleType, SimpleNamespace

import circuitpython_stubs
from fake_buses import I2C, SPI, I2CDevice
from fake_keypad import Event, EventQueue, Keys, ShiftRegisterKeys
from places import ROOT

_AS_ON_THE_HOST = (
    "array",
    "binascii",
    "collections",
    "errno",
    "gc",
    "io",
    "json",
    "math",
    "random",
    "struct",
)
_BUILT_IN_DISPLAYS = {  # size and backlight pin, from each board.c
    "pybadge": ((160, 128), "TFT_LITE"),
    "pygamer": ((160, 128), "TFT_LITE"),
    "pimoroni_picosystem": ((240, 240), "BACKLIGHT"),
    "clue_nrf52840_express": ((240, 240), "TFT_BACKLIGHT"),
    "adafruit_feather_esp32s2_reverse_tft": ((240, 135), "TFT_BACKLIGHT"),
    "adafruit_feather_esp32s3_reverse_tft": ((240, 135), "TFT_BACKLIGHT"),
    "pyportal": ((320, 240), "TFT_BACKLIGHT"),
    "pyportal_titano": ((480, 320), "TFT_BACKLIGHT"),
    "lilygo_tdisplay_s3": ((320, 170), "LCD_BCKL"),
    "sunton_esp32_2432S028": ((320, 240), "LCD_BCKL"),
    "m5stack_core2": ((320, 240), None),
}
_PLATFORMS = {  # from each port's mpconfigport.h
    "atmel-samd": "MicroChip SAMD51",
    "espressif": "Espressif",
    "nordic": "nRF52840",
    "nrf": "nRF52840",  # the port's name in 9.0
    "stm": "STM32F405",
}
_SAMD_ANALOG = {f"PA{n:02}" for n in range(2, 12)} | {f"PB{n:02}" for n in range(10)}
_FIRST_TICK = 0x1FFF0000  # so that the first wrap comes after 65 s


def _numbers(release):
    return tuple(map(int, release.split(".")))


@cache
def _compiled(source, filename):
    """With annotations ignored, as CircuitPython has it."""
    return compile(source, filename, "exec", __future__.annotations.compiler_flag)


class Reset(BaseException):
    """microcontroller.reset() does not return."""


class Pin:
    def __init__(self, name):
        self.name = name
        self.gpio = int(name[4:]) if name.startswith("GPIO") else None
        self.user = None  # the object that has claimed it
        self.driver = None  # for a part that drives it: gives its level, or None to let it float
        self.level = False  # what a digital input reads with no pull
        self.volts = 1.65  # what an analog input reads
        self.source = None  # for a part that drives it: gives those volts


class Hardware:
    def __init__(self, board_id, release=circuitpython_stubs.NEWEST):
        """`release` is any from 9.0.0. Pins and modules are from the next one that has stubs."""
        self.version = _numbers(release)
        stubs = next(one for one in circuitpython_stubs.RELEASES if _numbers(one) >= self.version)
        self.build = circuitpython_stubs.build(board_id, stubs)
        self.is_rp2 = self.build.port == "raspberrypi"
        chip_pins = {name: Pin(name) for name in self.build.pins.values()}
        self.pins = {name: chip_pins[chip] for name, chip in self.build.pins.items()}
        self.now_ms = 0
        self.on_sleep = lambda: None  # called after each sleep, to press keys meanwhile
        self.light_sleeps = 0
        self.down = set()  # pins, and shift register bits, that are pressed
        # The pins whose button joins them to the supply, and not to ground.
        self.to_supply = {self.pins[name] for name in ("D1", "D2") if "reverse_tft" in board_id}
        self.scanners = []
        self.pwms = []
        self.spi_parts = []  # on the wires of an SPI bus, whether or not one has been set up
        self.i2c_parts = {}  # by clock pin, data pin and address
        self.pixels = None  # the bytes last sent to NeoPixels
        self.display = None
        self.watchdog = WatchDog(self)
        self.cpu = SimpleNamespace(reset_reason="POWER_ON", uid=b"a fake's")
        self.runtime = Runtime(has_bluetooth=self.build.port == "nordic" or "esp32s3" in board_id)
        if self.version >= (9, 2, 5):
            self.runtime.display = None
        self.modules = self._modules()
        self.loaded = {}

    def check_free(self, pin, user):
        if not isinstance(pin, Pin):
            raise TypeError(f"{pin!r} is not a Pin")
        if pin.user is not None:
            raise ValueError(f"{pin.name} in use")
        if pin.name.startswith("CYW") and not isinstance(user, DigitalInOut):
            raise TypeError(f"{pin.name} belongs to the radio")

    def claim(self, pin, user):
        self.check_free(pin, user)
        pin.user = user
        return pin

    def press(self, key, down=True):
        """`key` is a pin's name, or a bit of the shift register."""
        (self.down.add if down else self.down.discard)(self.pins.get(key, key))
        for scanner in self.scanners:
            scanner.scan()

    def release(self, key):
        self.press(key, False)

    def sleep(self, seconds):
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        self.now_ms += round(seconds * 1000)
        if self.watchdog.has_run_out():
            raise Reset
        self.on_sleep()

    def ticks_ms(self):
        return (_FIRST_TICK + self.now_ms) % (1 << 29)

    def load(self, name):
        """Import a firmware module as this device would."""
        if name in self.loaded:
            return self.loaded[name]
        parent, _, child = name.rpartition(".")
        stem = ROOT / "firmware" / "lib" / name.replace(".", "/")
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if not path.is_file():
            raise ImportError(f"no module named '{name}'")
        module = self.loaded[name] = ModuleType(name)
        self.run(path.read_text(encoding="utf-8"), vars(module), str(path))
        if parent:
            setattr(self.load(parent), child, module)
        return module

    def run(self, source, scope=None, filename="<test>"):
        scope = {} if scope is None else scope
        scope["__builtins__"] = {**vars(builtins), "__import__": self._import}
        exec(_compiled(source, filename), scope)
        return scope

    def _import(self, name, _globals=None, _locals=None, names=(), _level=0):
        top = name.partition(".")[0]
        if top == "exacto":
            module = self.load(name)
            for child in names or ():
                if not hasattr(module, child):
                    self.load(f"{name}.{child}")
            return module if names else self.load(top)
        if top.startswith("adafruit_") and top not in self.build.modules:
            library = Path(importlib.util.find_spec(top).origin)
            return SimpleNamespace(**self.run(library.read_text(encoding="utf-8")))
        if top not in self.build.modules | {"gc", "micropython"}:
            raise ImportError(f"no module named '{name}'")
        if name in _AS_ON_THE_HOST:
            return importlib.import_module(name)
        if name not in self.modules:
            raise NotImplementedError(f"{name} is in this build, but has no fake")
        return self.modules[name]

    def _modules(self):
        def bound(fake):
            return type(fake.__name__, (fake,), {"hardware": self})

        def names(*words):
            return SimpleNamespace(**{word: word for word in words})

        board = {"board_id": self.build.id, **self.pins}
        if "DISPLAY" in self.build.names:
            (width, height), light = _BUILT_IN_DISPLAYS[self.build.id]
            for name, pin in self.pins.items():
                if name.startswith(("TFT_", "LCD_")) and name not in (light, "LCD_VSYNC"):
                    pin.user = "the built-in display"
            board["DISPLAY"] = bound(BusDisplay)(
                None, b"", width=width, height=height, backlight_pin=self.pins.get(light)
            )
        own_buses = {
            "I2C": lambda: bound(I2C)(self.pins["SCL"], self.pins["SDA"]),
            "SPI": lambda: bound(SPI)(*(self.pins[name] for name in ("SCK", "MOSI", "MISO"))),
        }
        board |= {name: bus for name, bus in own_buses.items() if name in self.build.names}
        contents = {
            "adafruit_bus_device.i2c_device": {"I2CDevice": I2CDevice},
            "alarm": {
                "time": SimpleNamespace(TimeAlarm=self._time_alarm),
                "sleep_memory": bytearray(b"\xa5" * 256),  # noise, until it is written
                "light_sleep_until_alarms": self._light_sleep,
            },
            "analogio": {"AnalogIn": bound(AnalogIn)},
            "audiocore": {"RawSample": RawSample},
            "audioio": {"AudioOut": bound(AudioOut)},
            "board": board,
            "busdisplay": {"BusDisplay": bound(BusDisplay)},
            "busio": {"I2C": bound(I2C), "SPI": bound(SPI)},
            "digitalio": {"DigitalInOut": bound(DigitalInOut), "Pull": names("UP", "DOWN")},
            "displayio": {"Group": list, "release_displays": self._release_displays},
            "fourwire": {"FourWire": bound(FourWire)},
            "keypad": {
                "Event": bound(Event),
                "EventQueue": EventQueue,
                "Keys": bound(Keys),
                "ShiftRegisterKeys": bound(ShiftRegisterKeys),
            },
            "microcontroller": {
                "Pin": Pin,
                "ResetReason": names("POWER_ON", "BROWNOUT", "SOFTWARE", "WATCHDOG", "UNKNOWN"),
                "cpu": self.cpu,
                "disable_interrupts": lambda: None,  # nothing interrupts the fake
                "enable_interrupts": lambda: None,
                "nvm": Nvm(b"\xff" * (4096 if self.is_rp2 else 8192)),
                "reset": self._reset,
                "watchdog": self.watchdog,
            },
            "micropython": {"const": lambda value: value},
            "neopixel_write": {"neopixel_write": self._neopixel_write},
            "os": {"urandom": os.urandom},
            "pwmio": {"PWMOut": bound(PWMOut)},
            "supervisor": {
                "RunReason": names("STARTUP", "AUTO_RELOAD", "SUPERVISOR_RELOAD", "REPL_RELOAD"),
                "runtime": self.runtime,
                "ticks_ms": self.ticks_ms,
            },
            "sys": {
                "platform": self._platform(),
                "implementation": SimpleNamespace(version=self.version),
            },
            "time": {"sleep": self.sleep, "monotonic": lambda: self.now_ms / 1000},
            "usb_cdc": {},
            "watchdog": {"WatchDogMode": names("RAISE", "RESET")},
        }
        return {name: SimpleNamespace(**content) for name, content in contents.items()}

    def _platform(self):
        if not self.is_rp2:
            return _PLATFORMS[self.build.port]
        return "RP2350" if "pico2" in self.build.id else "RP2040"

    def _reset(self):
        raise Reset

    def _neopixel_write(self, output, data):
        if not output.is_output:
            raise ValueError("the pin is an input")
        self.pixels = bytes(data)

    def _release_displays(self):
        if self.display:
            bus, light = self.display.bus, self.display.light
            for pin in self.pins.values():
                if pin.user is not None and pin.user in (bus, light, getattr(bus, "spi", None)):
                    pin.user = None
            self.pwms = [pwm for pwm in self.pwms if pwm is not light]
        self.display = None

    def _time_alarm(self, *, monotonic_time):
        if monotonic_time < self.now_ms / 1000:
            raise ValueError("Time is in the past.")
        return monotonic_time

    def _light_sleep(self, wake):
        """The RP2040 wakes on a tick of its calendar clock."""
        self.light_sleeps += 1
        ticks = int(wake - self.now_ms / 1000) + 1
        self.sleep(ticks - self.now_ms % 1000 / 1000)


class Nvm(bytearray):
    def __setitem__(self, index, value):
        if isinstance(index, slice) and len(value) != len(self[index]):
            raise ValueError("Slice and value different lengths.")
        super().__setitem__(index, value)


class WatchDog:
    def __init__(self, hardware):
        vars(self).update(hardware=hardware, timeout=0, mode=None, feeds=[], unstoppable=False)

    def __setattr__(self, name, value):
        port = self.hardware.modules["sys"].platform
        if name == "timeout" and value > (8 if self.hardware.is_rp2 else 16):
            raise ValueError("timeout is too long")
        if name == "timeout" and self.mode and port == "Espressif":
            raise ValueError("task is already subscribed")
        if name == "mode" and value == "RAISE" and port not in ("Espressif", "nRF52840"):
            raise NotImplementedError
        if name == "mode" and value == "RESET" and port == "nRF52840":
            vars(self)["unstoppable"] = True
        if name == "mode" and value and not self.timeout:
            raise Reset
        if name == "mode" and value and self.hardware.cpu.reset_reason == "SOFTWARE":
            self.hardware.cpu.reset_reason = "WATCHDOG"  # after arming, it reads as a time-out
        vars(self)[name] = value
        self.feed()  # as arming does

    def feed(self):
        if self.mode:
            self.feeds.append(self.hardware.now_ms)

    def has_run_out(self):
        is_running = self.mode or self.unstoppable
        return is_running and self.hardware.now_ms - self.feeds[-1] >= 1000 * self.timeout


class PinUser:
    def deinit(self):
        self.pin.user = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.deinit()


class DigitalInOut(PinUser):
    def __init__(self, pin):
        self.pin = self.hardware.claim(pin, self)
        self.switch_to_input()

    def switch_to_input(self, pull=None):
        self.is_output, self.pull = False, pull

    def switch_to_output(self, value=False):
        self.is_output, self.pull = True, None
        self.value = value

    @property
    def value(self):
        if self.pin in self.hardware.down:  # a button shorts it to ground
            return False
        if self.pin.driver and (level := self.pin.driver()) is not None:
            return level
        return self.pull == "UP" or self.pin.level

    @value.setter
    def value(self, level):
        if not self.is_output:
            raise AttributeError("Cannot set value when direction is input.")
        self.pin.level = bool(level)


class AnalogIn(PinUser):
    def __init__(self, pin):
        analog = range(26, 30) if self.hardware.is_rp2 else range(1, 21)  # else an ESP32-S3's
        if pin.gpio not in analog and pin.name not in _SAMD_ANALOG:
            raise ValueError(f"{pin.name} has no ADC")
        self.pin = self.hardware.claim(pin, self)

    @property
    def value(self):
        volts = self.pin.source() if self.pin.source else self.pin.volts
        reading = min(4095, round(volts / 3.3 * 4095))
        return reading << 4 | reading >> 8  # 12 bits, stretched to 16


class PWMOut:
    def __init__(self, pin, *, duty_cycle=0, frequency=500, variable_frequency=False):
        self.hardware.check_free(pin, self)
        self.variable_frequency = variable_frequency
        for other in self.hardware.pwms if self.hardware.is_rp2 else ():
            # Sixteen outputs, in pairs that share a counter.
            if other.pin.gpio % 16 == pin.gpio % 16:
                raise RuntimeError(f"{pin.name} and {other.pin.name} share a PWM channel")
            shared = other.pin.gpio % 16 // 2 == pin.gpio % 16 // 2
            if shared and other.variable_frequency and not variable_frequency:
                raise RuntimeError(f"{pin.name} and {other.pin.name} share a PWM frequency")
            if shared and (variable_frequency or other.frequency != frequency):
                raise ValueError(f"{pin.name} and {other.pin.name} share a PWM frequency")
        self.pin = self.hardware.claim(pin, self)
        vars(self)["frequency"] = frequency
        self.duty_cycle = duty_cycle
        self.hardware.pwms.append(self)

    def __setattr__(self, name, value):
        if name == "duty_cycle" and not (isinstance(value, int) and 0 <= value <= 65535):
            raise ValueError("duty_cycle must be 0-65535")
        if name == "frequency" and not self.variable_frequency:
            raise AttributeError("Invalid variable_frequency")
        if name == "frequency" and value <= 0:
            raise ValueError("Invalid PWM frequency")
        vars(self)[name] = value


class RawSample:
    def __init__(self, buffer, *, sample_rate=8000):
        self.buffer = buffer
        self.sample_rate = sample_rate


class AudioOut:
    def __init__(self, pin):
        if pin.name not in ("PA02", "PA05"):
            raise ValueError(f"{pin.name} has no DAC")
        self.hardware.claim(pin, self)
        self.stop()

    def play(self, sample, *, loop=False):
        if not 0 < sample.sample_rate <= 1_000_000:
            raise ValueError("sample_rate is out of range")
        self.sample, self.loop = sample, loop

    def stop(self):
        self.sample, self.loop = None, False


class Runtime:
    """After shared-bindings/supervisor/Runtime.c. The workflow starts unless boot.py forbids it."""

    usb_connected, run_reason = False, "STARTUP"

    def __init__(self, has_bluetooth):
        self.has_bluetooth = self.will_start_bluetooth = has_bluetooth

    @property
    def ble_workflow(self):
        return False  # until boot.py has run

    @ble_workflow.setter
    def ble_workflow(self, on):
        if not self.has_bluetooth:
            raise NotImplementedError
        self.will_start_bluetooth = on


class FourWire:
    def __init__(
        self, spi, *, command, chip_select, reset=None, baudrate=24_000_000, polarity=0, phase=0
    ):
        self.spi, self.baudrate, self.mode = spi, baudrate, (polarity, phase)
        self.command = self.hardware.claim(command, self)
        self.chip_select = chip_select and self.hardware.claim(chip_select, self)
        self.reset = reset and self.hardware.claim(reset, self)


class BusDisplay:
    def __init__(
        self,
        bus,
        table,
        *,
        width,
        height,
        colstart=0,
        rowstart=0,
        rotation=0,
        backlight_pin=None,
        backlight_on_high=True,
        brightness=1,
        auto_refresh=True,
    ):
        if self.hardware.display:
            raise RuntimeError("Too many displays")
        self.hardware.display = self
        self.bus, self.width, self.height = bus, width, height
        self.commands = list(self._commands(table))
        self.corner = (colstart, rowstart)
        self._rotation, self.on_high = rotation, backlight_on_high
        self.light = backlight_pin and self._backlight(backlight_pin)
        self._brightness = brightness
        if self.light:
            self.brightness = brightness
        self.auto_refresh = auto_refresh
        self.root_group = "console"
        self.shown = "console" if auto_refresh else "noise"

    def _backlight(self, pin):
        return type("PWMOut", (PWMOut,), {"hardware": self.hardware})(pin, frequency=50000)

    @staticmethod
    def _commands(table):
        """(command, arguments, wait in ms) for each entry."""
        table = iter(table)
        for command in table:
            count = next(table)
            arguments = bytes([next(table) for _ in range(count & 0x7F)])
            wait = next(table) if count & 0x80 else 10
            yield command, arguments, 500 if wait == 255 else wait

    @property
    def rotation(self):
        return self._rotation

    @rotation.setter
    def rotation(self, degrees):
        if (degrees - self._rotation) % 180:
            self.width, self.height = self.height, self.width
        self._rotation = degrees

    @property
    def brightness(self):
        return self._brightness

    @brightness.setter
    def brightness(self, level):
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = float(level)
        if not self.light:
            raise RuntimeError("Brightness not adjustable")
        self.light.duty_cycle = int((level if self.on_high else 1 - level) * 65535)

    def refresh(self):
        self.shown = self.root_group


class FramebufferDisplay:
    """A monitor, after shared-bindings/framebufferio."""

    def __init__(self, width, height):
        self.width, self.height, self.rotation = width, height, 0

    @property
    def brightness(self):
        raise RuntimeError("Brightness not adjustable")

    @brightness.setter
    def brightness(self, _level):
        raise RuntimeError("Brightness not adjustable")

    def refresh(self):
        self.shown = self.root_group
