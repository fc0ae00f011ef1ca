"""The program that stands in for the game while its files are being replaced."""

import ast
from pathlib import Path

from exacto_tools.connection.drive import Contents
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk.paths import PACKAGE
from exacto_tools.payload import libraries, modules
from exacto_tools.payload.slim.hints import without_hints

PATH = "code.txt"
_FIRST_WORDS = b"# Exacto install guard"
_BUILT_IN = """
import board
if hasattr(board, "DISPLAY"):
    display = board.DISPLAY
else:
    import supervisor
    display = supervisor.runtime.display
display.auto_refresh = True
try:
    display.brightness = 1
except RuntimeError:  # the backlight cannot be dimmed
    pass
"""


def source(device: DeviceInfo) -> bytes:
    program = Path(__file__).with_name("guard_program.py").read_text(encoding="utf-8")
    start = f"START_DISPLAY = {_start_display(device)!r}"
    return program.replace('START_DISPLAY = ""', start).encode()


def is_guard(content: bytes | None) -> bool:
    return content is not None and content.startswith(_FIRST_WORDS)


def is_up(contents: Contents) -> bool:
    return is_guard(contents.start(PATH, len(_FIRST_WORDS)))


def _start_display(device: DeviceInfo) -> str:
    """CircuitPython starts a built-in display by itself, but not a Pico's panel.

    The guard can import nothing of ours, so it carries a copy of the panel's driver and of
    the device file's call to it. The pins are thus written down only once.
    """
    if device.description:
        library = modules.display_library(device)
        return _start_described(library, device.description["display"]) if library else _BUILT_IN
    device_file = _parse(device.module)
    calls = (node for node in ast.walk(device_file) if isinstance(node, ast.Call))
    panels = [ast.unparse(call) for call in calls if ast.unparse(call.func) == "panel"]
    display = panels[-1] if panels else "board.DISPLAY"
    driver = _panel_driver(device_file)
    return (
        f"{driver}\nimport board\nSCREEN = {device.screen}\ndisplay = {display}\n"
        "display.auto_refresh = True\ndisplay.brightness = 1\n"
    )


def _start_described(library: str, wiring: dict[str, object]) -> str:
    """The checks have left only numbers and plain words in `wiring`."""
    source = next(
        one.files[f"{library}.py"] for one in libraries.pinned() if f"{library}.py" in one.files
    )
    driver = ast.unparse(ast.parse(without_hints(library, source.read_bytes()).text))
    start = ast.unparse(_parse("exacto.devices.drivers.spi_display"))
    return (
        f"{driver}\n{start}\ndisplay = start({str(wiring['driver']).upper()}, {wiring!r})\n"
        "display.auto_refresh = True\n" + "display.brightness = 1\n" * ("backlight" in wiring)
    )


def _panel_driver(device_file: ast.Module) -> str:
    """The source of the module that the device file imports `panel` from, if it does."""
    for node in ast.walk(device_file):
        if isinstance(node, ast.ImportFrom) and any(one.name == "panel" for one in node.names):
            return ast.unparse(_parse(node.module or ""))
    return ""


def _parse(module: str) -> ast.Module:
    return ast.parse((PACKAGE.parent / f"{module.replace('.', '/')}.py").read_bytes())
