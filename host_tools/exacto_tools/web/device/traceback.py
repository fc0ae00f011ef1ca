"""MicroPython has this in `sys`."""

import io
import sys


def print_exception(error: Exception) -> None:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    sys.stderr.write(text.getvalue())
