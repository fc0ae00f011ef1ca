"""MicroPython has this in `sys`."""

import io
import sys


def format_exception(error: Exception) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def print_exception(error: Exception) -> None:
    sys.stderr.write(format_exception(error)[0])
