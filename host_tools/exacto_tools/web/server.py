"""Serves a folder to this computer alone."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from exacto_tools.terminal.errors import UserError


class _Handler(SimpleHTTPRequestHandler):
    # Otherwise the system is asked, and Windows may call a script plain text.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # the site may be built again at any time
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        """A visit is a score of requests, which would bury the address."""


class Server(ThreadingHTTPServer):
    """Port 0 takes any that is free."""

    request_queue_size = 64  # a browser opens more connections at once than the default allows

    def __init__(self, folder: Path, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to you"
            raise UserError(
                f"Port {port} {cause}. Name another, with --serve PORT or make web PORT=."
            ) from None

    @contextmanager
    def in_the_background(self) -> Iterator["Server"]:
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        with self:
            try:
                yield self
            finally:
                self.shutdown()

    @property
    def address(self) -> str:
        return f"http://localhost:{self.server_port}/"
