"""Command-line options that several commands share."""

import argparse
import contextlib
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from exacto_tools.terminal.streams import warn

DEFAULT_TIMEOUT = 10
MAX_TIMEOUT = 600


class Parser(argparse.ArgumentParser):
    """If an option is given twice, the later value counts, and the user is told."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.register("action", None, _StoreLast)

    def refuse_single_quotes(self, words: Sequence[str]) -> None:
        """Windows' Command Prompt splits a name in single quotes into several words."""
        opened = [at for at, word in enumerate(words) if re.fullmatch(r"'[^\s']+", word)]
        if opened and any(word.endswith("'") for word in words[opened[0] :]):
            self.error('put words with spaces between double quotes, as in "Café Dice"')


class _StoreLast(argparse.Action):
    given = False

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        earlier = getattr(namespace, self.dest)
        if self.given and values != earlier:
            warn(f"{option_string} is given twice. {values} counts, and {earlier} is ignored.")
        self.given = True
        setattr(namespace, self.dest, values)


def add_port_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the device's serial port (default: find it)")
    _add_timeout_option(parser)


def add_several_ports_options(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("--port", action="append", default=[], help=help)
    _add_timeout_option(parser)


def ports_given(args: argparse.Namespace) -> list[str]:
    return [port for port in args.port if port]  # `--port "$UNSET"` counts as no --port


def _add_timeout_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=_seconds_option,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"the limit for each serial step (default: {DEFAULT_TIMEOUT})",
    )


def add_page_options(parser: argparse.ArgumentParser, name: str, language: str) -> None:
    """`name` and `language` say what the defaults are."""
    parser.add_argument("--out", type=path_option, required=True, metavar="FILE.html")
    parser.add_argument(
        "--name", type=name_option, metavar="TEXT", help=f"the café's name (default: {name})"
    )
    parser.add_argument("--language", metavar="CODE", help=f"such as de (default: {language})")


def name_option(text: str) -> str:
    """Windows' Command Prompt passes single quotes on, where other shells take them off."""
    return re.sub(r"^'(\S*)'$", r"\1", text)


def path_option(text: str) -> Path:
    """`make flash DRIVE=~/x` leaves the tilde to us. An unset variable must not mean "here"."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def _seconds_option(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= MAX_TIMEOUT:
            return float(text)
    raise argparse.ArgumentTypeError(f"give a number of seconds above 0, up to {MAX_TIMEOUT}")
