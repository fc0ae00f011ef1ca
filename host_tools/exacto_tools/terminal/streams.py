"""Standard output and error. A message that cannot be shown must not stop the work."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO

from exacto_tools.terminal.errors import UserError


class _Forgiving:
    """A stream that notes its first failure, and drops all text from then on."""

    def __init__(self, stream: TextIO, failure: OSError | None = None) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        self.stream = stream
        self.failure = failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        with self.noting_failure():
            self.stream.write(text)
            self.stream.flush()
        return len(text)

    def flush(self) -> None:
        """Every write has been flushed."""

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            # What is still buffered would fail again as Python exits.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self.stream.fileno())


@contextmanager
def forgiving() -> Iterator[None]:
    """Within it, `print` never raises."""
    with ExitStack() as stack:
        for redirect, stream in ((redirect_stdout, sys.stdout), (redirect_stderr, sys.stderr)):
            if stream is None:  # it was closed before Python started
                nowhere = stack.enter_context(open(os.devnull, "w"))
                stand_in: Any = _Forgiving(nowhere, OSError(errno.EBADF, "It is closed"))
            else:
                stand_in = _Forgiving(stream)
            stack.enter_context(redirect(stand_in))
        yield


def warn(message: str) -> None:
    print(f"exacto: {message}", file=sys.stderr)


def insist(message: str) -> None:
    """Print what the user cannot do without: on stderr, if stdout is gone."""
    print(message)
    if _failure():
        warn(message)


def deliver(result: str | bytes) -> None:
    """Print what a command exists to print. Unlike a message, its loss is a failure."""
    if isinstance(result, str):
        print(result, end="")
    else:
        stdout: Any = sys.stdout
        with stdout.noting_failure():
            stdout.buffer.write(result)
            stdout.buffer.flush()
    failure = _failure()
    if isinstance(failure, BrokenPipeError):
        raise failure
    if failure:
        raise UserError(
            f"The result did not reach standard output: {failure.strerror}. Send it elsewhere."
        )


def is_stdout(path: Path) -> bool:
    """True for /dev/stdout, wherever the shell has pointed that."""
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def _failure() -> OSError | None:
    return getattr(sys.stdout, "failure", None)
