"""Counts what crosses the port of a device with no drive, for docs/installing.md."""

import contextlib
import io
import os
import sys
import tempfile
from pathlib import Path

from flash.drives import HELLO, make_drive
from flash.pty_device import PtyDevice

from exacto_tools.cli import main
from exacto_tools.devices.catalogue import device

BYTES_A_SECOND = 11520  # at 115200 baud, with a start bit and a stop bit


def count(name, folder):
    os.environ["EXACTO_BACKUPS"] = str(folder / "backups")
    info = device(name)
    drive = make_drive(folder / "inside", info.board_ids[0], {"code.py": HELLO})
    flash, nvm = ["flash", "--device", name], bytearray(b"\xff" * info.chip.nvm_bytes)
    for what, words in (("first flash", flash), ("second flash", flash), ("doctor", ["doctor"])):
        remote = PtyDevice.without_drive(drive, info.board_ids[0], nvm=nvm)
        with remote, contextlib.redirect_stdout(io.StringIO()):
            assert main([*words, "--port", remote.port]) == 0
        seconds = (remote.bytes_in + remote.bytes_out) / BYTES_A_SECOND
        print(f"{what}: {remote.bytes_in} bytes sent, {remote.bytes_out} received, {seconds:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        count(sys.argv[1] if sys.argv[1:] else "cyd", Path(temporary))
