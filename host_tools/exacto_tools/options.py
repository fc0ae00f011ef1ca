"""Command-line options that several commands share."""

import argparse
import contextlib
import os
from pathlib import Path

MAX_TIMEOUT = 600


def add_port_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the device's serial port (default: find it)")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=10,
        metavar="SECONDS",
        help="the limit for each serial step (default: 10)",
    )


def path_option(text: str) -> Path:
    """`make flash DRIVE=~/x` leaves the tilde to us. An unset variable must not mean "here"."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= MAX_TIMEOUT:
            return float(text)
    raise argparse.ArgumentTypeError(f"give a number of seconds above 0, up to {MAX_TIMEOUT}")
