"""The Node.js process that emulates the chip, and calls into it."""

import base64
import json
import subprocess
import threading
from contextlib import suppress
from typing import Any

from exacto_tools.emulator import install
from exacto_tools.terminal.errors import UserError


class Engine:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._unread_replies = 0
        self._process = subprocess.Popen(
            [install.node(), install.SCRIPTS / "main.js"],
            env=install.node_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C must leave Node.js running, so that nvm can still be saved.
            start_new_session=True,
        )

    def call(self, request: str, **parameters: Any) -> Any:
        """Bytes among the parameters travel as base64."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        line = json.dumps([request, parameters], default=lambda b: base64.b64encode(b).decode())
        with self._lock:
            with suppress(BrokenPipeError):
                requests.write(line.encode() + b"\n")
                self._unread_replies += 1
                requests.flush()
            reply = b""
            # More than one is due if Ctrl-C interrupted the call before.
            while self._unread_replies:
                reply = replies.readline()
                self._unread_replies -= 1
        if not reply:
            raise UserError("The emulator's Node.js process stopped. Check the UF2 and try again.")
        return json.loads(reply)

    def fetch(self, request: str, **parameters: Any) -> bytes:
        return base64.b64decode(self.call(request, **parameters) or "")

    def close(self) -> None:
        self._process.kill()
        with suppress(BrokenPipeError), self._process:
            pass  # leaving the block closes the pipes and reaps the process
