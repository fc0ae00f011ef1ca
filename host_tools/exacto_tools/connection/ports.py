"""The serial ports of what is plugged in. No port is opened."""

from adafruit_board_toolkit import circuitpython_serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from exacto_tools.connection.boot_out import OLDEST_MAJOR, download_page

RASPBERRY_PI, ADAFRUIT, MICROPYTHON = 0x2E8A, 0x239A, 0xF055  # USB vendor ids
MICROPYTHON_ON_PICO = (RASPBERRY_PI, 0x0005)

ESP32_SERIAL_ONLY = (0x303A, 0x1001)  # the chip's fixed USB port, which can show no drive

INSTALL_CIRCUITPYTHON = (
    f"Install CircuitPython {OLDEST_MAJOR} or newer from {download_page('')}: hold BOOTSEL as you "
    "plug in a Pico, hold X as you switch on a PicoSystem, or press reset twice quickly on a "
    "PyBadge or PyGamer, and copy your board's file onto the drive that appears. That may erase "
    "the files on the device, so save them first."
)


def console_ports() -> dict[str, str]:
    """The UID behind each CircuitPython console, by port name."""
    consoles = circuitpython_serial.repl_comports()
    return {port.device: (port.serial_number or "").upper() for port in consoles}


def without_circuitpython() -> str | None:
    """What to do, if a board that could be one of ours runs something else, or has no drive."""
    ports = list_ports.comports()
    circuitpython = {port.device for port in circuitpython_serial.comports()}
    findings = [
        f"The device on {port.device} runs {program}."
        for port in ports
        if port.device not in circuitpython and (program := _program_behind(port))
    ]
    findings += [INSTALL_CIRCUITPYTHON] if findings else []
    findings += [
        f"The device on {port.device} is an ESP32 that shows only a serial port. An ESP32-C3, C6 "
        "or H2 cannot have a USB drive, and Exacto needs one. An ESP32-S3 gets its drive once it "
        f"runs CircuitPython: press reset, or install that from {download_page('')}."
        for port in ports
        if (port.vid, port.pid) == ESP32_SERIAL_ONLY
    ]
    return " ".join(findings) or None


def _program_behind(port: ListPortInfo) -> str | None:
    if (port.vid, port.pid) == MICROPYTHON_ON_PICO or port.vid == MICROPYTHON:
        return "MicroPython"
    return "something other than CircuitPython" if port.vid in (RASPBERRY_PI, ADAFRUIT) else None
