"""Standard output and error. A message that cannot be shown must not stop the work."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any


class _Forgiving:
    def __init__(self, stream: Any) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with suppress(OSError):
            self.send(text)
        return len(text)

    def flush(self) -> None:
        """Every write has been flushed."""

    def send(self, data: str | bytes) -> None:
        if self._stream is None or self._stream.closed:
            raise OSError(errno.EBADF, "The output is closed")
        try:
            (self._stream if isinstance(data, str) else self._stream.buffer).write(data)
            self._stream.flush()
        except OSError:
            self._stream.close()  # or what is still buffered would fail again as Python exits
            raise


@contextmanager
def forgiving() -> Iterator[None]:
    """Within this block, `print` never raises."""
    with redirect_stdout(_Forgiving(sys.stdout)), redirect_stderr(_Forgiving(sys.stderr)):
        yield


def warn(message: str) -> None:
    print(f"exacto: {message}", file=sys.stderr)


def deliver(result: str | bytes) -> None:
    """Print a command's result. Unlike a message, a result that is lost raises OSError."""
    stdout: Any = sys.stdout
    stdout.send(result)


def insist(message: str) -> None:
    """Print what the user cannot do without: on stderr, if stdout is gone."""
    try:
        deliver(message + "\n")
    except OSError:
        warn(message)


def is_stdout(path: Path) -> bool:
    """True for /dev/stdout, wherever the shell has pointed that."""
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False
