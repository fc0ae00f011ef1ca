"""The far end of a pseudo-terminal, answering as CircuitPython's console does.

It follows main.c and pyexec.c: Ctrl-C discards the input behind it, the next byte only answers
"Press any key", and leaving raw mode does not start code.py. CPython runs the programs.
"""

import binascii
import builtins
import io
import os
import re
import select
import threading
import time
import zlib
from collections import deque
from types import SimpleNamespace

import pytest
from flash.device_files import DeviceFiles
from flash.drives import SEARCH_PATH, UID, files_in, imported_file

pty = pytest.importorskip("pty", reason="needs pseudo-terminals")
tty = pytest.importorskip("tty")

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
WINDOW = 128
UART_BUFFER = 129  # an ESP32's, in supervisor/shared/serial.c


class Unplugged(BaseException):
    pass


class Reset(BaseException):
    pass


class PtyDevice:
    def __init__(self, drive, board_id="pybadge", uid=UID, nvm=None):
        self.drive, self.board_id, self.uid = drive, board_id, uid
        self.nvm = nvm or bytearray(b"\xff" * (8192 if board_id.startswith("py") else 4096))
        self.system = SimpleNamespace(
            path=list(SEARCH_PATH), implementation=SimpleNamespace(name="circuitpython")
        )
        self.safe_mode = "NONE"
        self.traceback = None
        self.seconds_to_stop = 0
        self.seconds_to_start = 0  # if opening the port resets it
        self.deaf = False  # answers nothing
        self.chatty = False  # prints for ever
        self.deaf_at = None  # text of a program at which it falls silent
        self.unplugged_at = None  # text of a program at which its cable is pulled
        self.misread = {}  # content by path, where the device sees other than the computer
        self.pieces = {}  # by path, of the files that do not lie in one
        self._heap = 0
        self.files = DeviceFiles(drive)
        self.usb_console = object()  # None once boot.py has turned it off
        self.is_uart = False  # which drops what its buffer has no room for
        self.bytes_in = self.bytes_out = 0
        self.before_program = lambda _text: None
        self.other_modules = {}  # by name, for programs that only import them
        self.broken_modules = {}  # the error that importing each raises, by name
        self.events = []  # "stopped", "resumed" and "reset"
        self._input = deque()
        self._plugged = True
        self._master, self._slave = pty.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        self.port = os.ttyname(self._slave)
        self._thread = threading.Thread(target=self._serve)

    @classmethod
    def without_drive(cls, folder, board_id="pybadge", **more):
        """As a plain ESP32: Python may write its files, and its console is a UART."""
        device = cls(folder, board_id, **more)
        device.files.is_writable = device.is_uart = True
        return device

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_exception):
        self._plugged = False
        self._thread.join()
        os.close(self._slave)

    def _serve(self):
        try:
            if self.seconds_to_start:
                self._start_up()
            while True:
                self._run_game()
                try:
                    self._repl()
                    self.events.append("resumed")
                    self._send(b"soft reboot\r\n")
                except Reset:
                    self.events.append("reset")
        except Unplugged:
            os.close(self._master)

    def _start_up(self):
        """An ESP32's ROM speaks first, and what arrives before CircuitPython runs is lost."""
        self._byte()
        self._send(b"\xfe\x80rst:0x1 (POWERON_RESET),boot:0x13\r\n")
        started = time.monotonic() + self.seconds_to_start
        while time.monotonic() < started:
            self._byte()
        self._input.clear()

    def _run_game(self):
        if self.safe_mode == "NONE" and not self.traceback:
            while self._byte() != 3:
                pass
            time.sleep(self.seconds_to_stop)
            self._input.clear()
            self._send(b"KeyboardInterrupt: \r\n\r\nPress any key to enter the REPL.\r\n")
        self._byte()
        self.events.append("stopped")

    def _repl(self):
        while True:
            self._send(b"\r\n>>> ")
            byte = self._byte()
            if byte == 4:
                return
            if byte == 1:
                self._raw_repl()

    def _raw_repl(self):
        scope = {"__builtins__": {**vars(builtins), "__import__": self._import, "open": self._open}}
        self._send(RAW_BANNER)
        line = bytearray()
        while (byte := self._byte()) != 2:
            if byte == 1 and line == b"\x05A":
                self._execute(self._paste(), scope)
            elif byte == 1:
                self._send(RAW_BANNER)
            elif byte == 4:
                self._send(b"OK")
                self._execute(line, scope)
            line = bytearray() if byte in (1, 3, 4) else line + bytes([byte])

    def _paste(self):
        self._send(b"R\x01" + WINDOW.to_bytes(2, "little") + b"\x01")
        program = bytearray()
        while (byte := self._byte()) not in (3, 4):
            program.append(byte)
            if len(program) % WINDOW == 0:
                self._send(b"\x01")
        self._send(b"\x04")
        return program if byte == 4 else b"raise KeyboardInterrupt"

    def _execute(self, program, scope):
        if self.unplugged_at and self.unplugged_at in program.decode():
            raise Unplugged
        if self.deaf_at and self.deaf_at in program.decode():
            self.deaf = True
            return
        self.before_program(program.decode())
        scope["print"] = lambda value: self._send(f"{value}\r\n".encode())
        error = ""
        try:
            exec(program.decode(), scope)
        except (Exception, KeyboardInterrupt) as raised:
            error = f"Traceback (most recent call last):\r\n{type(raised).__name__}: {raised}\r\n"
        self._send(b"\x04" + error.encode() + b"\x04>")

    def _import(self, name, *_rest):
        def reset():
            raise Reset

        if name in self.broken_modules:
            raise self.broken_modules[name]
        if name == "exacto":
            # CPython cannot run bytecode, but the version stands in it as plain text.
            package = self._open(imported_file(files_in(self.drive), name), "rb").read()
            return SimpleNamespace(VERSION=re.search(rb"\d+\.\d+\.\d+", package)[0].decode())
        if name == "binascii" and self.system.path and imported_file(files_in(self.drive), name):
            return SimpleNamespace()  # it is extensible, so the drive's own comes first
        cpu = SimpleNamespace(uid=bytes.fromhex(self.uid))
        runtime = SimpleNamespace(safe_mode_reason=f"supervisor.SafeModeReason.{self.safe_mode}")
        modules = self.other_modules | {
            "binascii": binascii,
            "board": SimpleNamespace(board_id=self.board_id),
            "gc": SimpleNamespace(
                collect=lambda: None, mem_free=lambda: 150 * 1024, mem_alloc=lambda: self._heap
            ),
            "microcontroller": SimpleNamespace(cpu=cpu, nvm=self.nvm, reset=reset),
            "os": self.files.os(self.board_id),
            "storage": self.files.storage(),
            "sys": self.system,
            "usb_cdc": SimpleNamespace(console=self.usb_console),
            "zlib": zlib,
            "supervisor": SimpleNamespace(
                runtime=runtime,
                get_previous_traceback=lambda: self.traceback,
                status_bar=SimpleNamespace(),
            ),
        }
        if name not in modules:
            raise ImportError(f"no module named '{name}'")
        return modules[name]

    def _open(self, path, mode):
        if mode != "rb":
            return self.files.create(path)
        path = path.lstrip("/")
        self._heap += 80 + 16 * self.pieces.get(path, 1)  # as vfs_fat_file.c's map of the file
        return io.BytesIO(self.misread.get(path) or (self.drive / path).read_bytes())

    def _byte(self):
        while not self._input:
            if not self._plugged:
                raise Unplugged
            if self.chatty:
                self._send(b"reading 42\r\n")
            if select.select([self._master], [], [], 0.01)[0]:
                data = os.read(self._master, 4096)
                self.bytes_in += len(data)
                kept = data[:UART_BUFFER] if self.is_uart else data
                self._input.extend(b"" if self.deaf else kept)
        return self._input.popleft()

    def _send(self, data):
        self.bytes_out += len(data)
        while data and self._plugged:
            if select.select([], [self._master], [], 0.01)[1]:
                data = data[os.write(self._master, data) :]
