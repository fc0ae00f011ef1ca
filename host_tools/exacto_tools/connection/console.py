"""A device's serial console, through mpremote, with a time limit on every step."""

import ast
import contextlib
import errno
import io
import os
import re
import struct
import time
from collections.abc import Iterator
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from exacto_tools.terminal.errors import UserError

FIRST_TRY_SECONDS = 0.25
CTRL_D = b"\x04"
STATUS_BAR = re.compile("\x1b]0;.*?\x1b\\\\")
# mpremote raises struct.error when a reply stops short, and ValueError for one that is not text.
LINK_ERRORS = (TransportError, OSError, struct.error, ValueError, SyntaxError)


class PortError(UserError):
    """The serial side failed. The drive may still work."""


class Silence(PortError):
    """The port opened, but nothing answers as CircuitPython does."""


class _Transport(SerialTransport):
    """mpremote looks at the clock only in a silence, so a chatty device would never time out."""

    def __init__(self, port: str) -> None:
        super().__init__(port, timeout=0)
        self.deadline = 0.0
        self._put_back = b""
        self._read, self.serial.read = self.serial.read, self._read_in_time

    def read_until(self, min_num_bytes: int, ending: bytes, **_limits: Any) -> bytes:
        left = self.deadline - time.monotonic()
        return super().read_until(min_num_bytes, ending, timeout=None, timeout_overall=left)

    def raw_paste_write(self, command_bytes: bytes) -> None:
        """Send one window of 128 bytes at a time, though the device offers two.

        An ESP32's console has a buffer of 129 bytes, and a UART cannot hold a sender back.
        """
        self._put_back = self.serial.read(3)[:2]  # the window's size, without the second offer
        super().raw_paste_write(command_bytes)

    def _read_in_time(self, size: int) -> bytes:
        if self._put_back:
            data, self._put_back = self._put_back, b""
            return data
        if time.monotonic() > self.deadline:
            raise TransportError("out of time")
        return self._read(size)


class Console:
    """Opening a console stops the program, and with it auto-reload and the watchdog.

    Leaving the `with` block starts the program again.
    """

    def __init__(self, port: str, seconds: float) -> None:
        self.port = port
        self._seconds = seconds
        self._defined: set[str] = set()
        try:
            self._transport = _Transport(port)
        except (TransportError, ValueError):
            raise PortError(why_closed(port)) from None
        try:
            self._stop_program()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Console":
        return self

    def __exit__(self, *_exception: object) -> None:
        if self._transport.serial.is_open:
            # Leaving raw mode does not start code.py; Ctrl-D at the ordinary prompt does.
            with contextlib.suppress(*LINK_ERRORS), self._limit(self._seconds):
                self._transport.exit_raw_repl()
                if self._transport.read_until(1, b">>> ").endswith(b">>> "):
                    self._transport.serial.write(CTRL_D)
                    self._transport.read_until(1, b"\n")
            self.close()

    def ask(self, program: str) -> Any:
        """Run `program` on the device, and return the Python literal that it prints last."""
        try:
            with self._limit(self._seconds):
                return self._run(program)
        except TransportExecError as error:
            last_line = error.error_output.strip().splitlines()[-1]
            raise PortError(
                f"The device on {self.port} reported {last_line}. Reset it and try again."
            ) from None
        except LINK_ERRORS:
            self.close()
            raise Silence(self._silence()) from None

    def define(self, program: str) -> None:
        """Run a program that only prepares for others, unless it has been run."""
        if program not in self._defined:
            self.ask(program)
            self._defined.add(program)

    def reset(self) -> None:
        """A hard reset, so that boot.py runs. It also flushes the device's cache of the drive."""
        with contextlib.suppress(*LINK_ERRORS), self._limit(self._seconds):
            # The port vanishes under us, perhaps before the device has acknowledged this.
            self._transport.exec_raw_no_follow("import microcontroller\nmicrocontroller.reset()")
        self.close()

    def close(self) -> None:
        """Let go of the port, leaving the program stopped."""
        # Unsent bytes would make closing wait. A vanished port fails in many ways, all harmless.
        with contextlib.suppress(Exception):
            if self._transport.serial.out_waiting:
                self._transport.serial.reset_output_buffer()
        with contextlib.suppress(OSError):
            self._transport.close()  # it drops RTS before DTR, or an ESP32 would be reset
        with contextlib.suppress(OSError):
            self._transport.serial.close()

    def _stop_program(self) -> None:
        """Ctrl-C discards what was sent after it, and the next byte only answers "Press any key".

        So one try seldom reaches the raw REPL. Each waits longer, for a device slow to stop.
        """
        give_up = time.monotonic() + self._seconds
        attempt = 0
        while (left := give_up - time.monotonic()) > 0:
            attempt += 1
            wait = attempt * FIRST_TRY_SECONDS
            try:
                with self._limit(min(wait, left)):
                    self._transport.enter_raw_repl(soft_reset=False)
                # A late answer to an earlier try would put us one reply behind: prove we are not.
                self._transport.use_raw_paste = True
                with self._limit(min(4 * wait, self._seconds)):
                    if self._run(f"print({attempt})") == attempt:
                        return
            except OSError:
                break
            except LINK_ERRORS:
                pass
        raise Silence(self._silence())

    def _run(self, program: str) -> Any:
        printed = STATUS_BAR.sub("", self._transport.exec(program).decode())
        lines = printed.strip().splitlines()
        return ast.literal_eval(lines[-1]) if lines else None

    @contextlib.contextmanager
    def _limit(self, seconds: float) -> Iterator[None]:
        self._transport.deadline = time.monotonic() + seconds
        self._transport.serial.timeout = self._transport.serial.write_timeout = seconds
        with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
            yield

    def _silence(self) -> str:
        return (
            f"The device on {self.port} did not answer within {self._seconds:g} s. Close any "
            "program that reads the port (Mu, Thonny, screen), reset the device and try again."
        )


def why_closed(port: str) -> str:
    """mpremote gives one error for every cause, so ask the system again."""
    try:
        serial.Serial(port, exclusive=True).close()
        code, text = errno.EBUSY, ""  # the port opens now, so it was busy a moment ago
    except (OSError, ValueError) as error:
        code, text = getattr(error, "errno", 0), str(error)
    # On Windows pyserial gives the cause only as text, and "denied" there means "in use".
    if code in (errno.EBUSY, errno.EAGAIN) or (os.name == "nt" and "PermissionError" in text):
        return f"The port {port} is busy. Close the program that has it open (Mu, Thonny, screen)."
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"You have no permission to open the port {port}. On Linux, run "
            "`sudo usermod -aG dialout $USER` (Arch: uucp), then log out and in."
        )
    if code == errno.ENOENT or "FileNotFoundError" in text:
        return f"There is no port {port}. Check the cable, or leave --port out to have it found."
    return f"{port} cannot be used as a serial port ({text}). Leave --port out to have it found."
