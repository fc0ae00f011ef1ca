"""Runs the firmware a pass at a time, as a page must never wait. js/machine.js calls this."""

from exacto.devices import TYPED
from exacto.start import Firmware
from exacto_tools.web.device.browser import Browser, Reset
from exacto_tools.web.device.one_memory import OneMemory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_firmware: Firmware
_device: Browser
_wiring: "Any"
_memory: OneMemory
_stored_save = 0  # the number of the last save that the page has been given


def switch_on(wiring: "Any", stored: str) -> None:
    global _firmware, _device, _wiring, _memory, _stored_save
    _wiring, _device, _memory = wiring, Browser(wiring), OneMemory(stored)
    _memory.put_on(_device, wiring.size)
    _firmware = Firmware(_device)
    # A good start stores nothing, so that opening a second tab does not restart the first.
    _stored_save = _firmware.saves().journal.save_number if _firmware.app else 0
    _store()


def step(ms: int) -> None:
    try:
        _firmware.step()
        _device.uptime += ms
        _store()
    except Reset:
        _store()
        switch_on(_wiring, _memory.as_stored())


def merged(stored: str, size: str, nvm: str) -> str:
    """`nvm` is what that size kept in browser storage 1, in hexadecimal."""
    from exacto_tools.web.device.merging import merge

    memory = OneMemory(stored)
    merge(memory, size, bytes.fromhex(nvm))
    return memory.as_stored()


def paused() -> str:
    """The sizes on which a game waits."""
    return " ".join(_memory.paused())


def set_key(key: int, down: bool) -> None:
    _device.set_key(key, down)


def set_finger(landed: bool, x: int, y: int) -> None:
    _device.touch.events.append((landed, x, y))


def type_letter(letter: str) -> bool:
    """False if the screen does not take it just now."""
    if letter not in _device.typing:
        return False
    for down in (True, False):
        _device.set_key(TYPED, down, letter)
    return True


def save() -> None:
    """Save at once what the firmware would put off, such as a changed setting."""
    if _firmware.app:
        _firmware.saves().commit()
        _store()


def language() -> str:
    return _firmware.app.parts.settings["language"] if _firmware.app else ""


def _store() -> None:
    global _stored_save
    journal = _firmware.saves().journal
    if journal.save_number != _stored_save:
        _stored_save = journal.save_number
        _memory.take(journal.sections, _wiring.size)
        _wiring.store(_memory.as_stored())
