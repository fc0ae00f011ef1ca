"""The serial ports of what is plugged in. No port is opened."""

import os
from collections.abc import Iterable

from adafruit_board_toolkit import circuitpython_serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from exacto_tools.connection.boot_out import OLDEST_MAJOR, download_page

RASPBERRY_PI, ADAFRUIT, MICROPYTHON = 0x2E8A, 0x239A, 0xF055  # USB vendor ids
MICROPYTHON_ON_PICO = (RASPBERRY_PI, 0x0005)

# What joins a device with no USB drive to the computer, by its USB vendor and product ids.
ADAPTERS = {
    (0x1A86, 0x7523): "a CH340 serial adapter",
    (0x1A86, 0x7522): "a CH340 serial adapter",
    (0x1A86, 0x55D3): "a CH343 serial adapter",
    (0x1A86, 0x55D4): "a CH9102 serial adapter",
    (0x10C4, 0xEA60): "a CP210x serial adapter",
    (0x0403, 0x6001): "an FTDI serial adapter",
    (0x0403, 0x6015): "an FTDI serial adapter",
    (0x303A, 0x1001): "an ESP32's own serial port",  # all that a C3, C6 or H2 has
}

INSTALL_CIRCUITPYTHON = (
    f"Install CircuitPython {OLDEST_MAJOR} or newer from {download_page('')}: hold BOOTSEL as you "
    "plug in a Pico, hold X as you switch on a PicoSystem, or press reset twice quickly on a "
    "PyBadge or PyGamer, and copy your device's file onto the drive that appears. That may erase "
    "the files on the device, so save them first."
)


def console_ports() -> dict[str, str]:
    """The UID behind each CircuitPython console, by port name."""
    consoles = circuitpython_serial.repl_comports()
    return {port.device: (port.serial_number or "").upper() for port in consoles}


def adapters() -> dict[str, str]:
    """Each adapter's kind, by port name. An adapter may lead to something that is no device."""
    ports = sorted(list_ports.comports())
    return {port.device: kind for port in ports if (kind := ADAPTERS.get((port.vid, port.pid)))}


def is_among(port: str, others: Iterable[str | None]) -> bool:
    """A port may have several names, as in /dev/serial/by-id."""
    return os.path.realpath(port) in [os.path.realpath(other) for other in others if other]


def without_circuitpython() -> str | None:
    """What to do, if a device that could be one of ours runs something else."""
    ports = list_ports.comports()
    circuitpython = {port.device for port in circuitpython_serial.comports()}
    findings = [
        f"The device on {port.device} runs {program}."
        for port in ports
        if port.device not in circuitpython and (program := _program_behind(port))
    ]
    findings += [INSTALL_CIRCUITPYTHON] if findings else []
    return " ".join(findings) or None


def _program_behind(port: ListPortInfo) -> str | None:
    if (port.vid, port.pid) == MICROPYTHON_ON_PICO or port.vid == MICROPYTHON:
        return "MicroPython"
    return "something other than CircuitPython" if port.vid in (RASPBERRY_PI, ADAFRUIT) else None
