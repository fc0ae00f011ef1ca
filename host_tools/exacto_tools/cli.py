"""The `exacto` command. Each area adds its own subcommands."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from exacto import VERSION
from exacto_tools.errors import UserError

AREAS = ("simulator", "decks", "flash", "scores", "emulator", "bench")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="exacto", description="Judge distance by eye.")
    parser.add_argument("--version", action="version", version=f"exacto {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for area in AREAS:
        import_module(f"exacto_tools.{area}.commands").add_commands(commands)
    args = parser.parse_args(argv)
    try:
        return args.run(args) or 0
    except BrokenPipeError:
        # The reader left, as `head` does; stop Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except UserError as error:
        print(f"exacto: {error}", file=sys.stderr)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(
            f"exacto: {where}{error.strerror or error}. Check the path and its permissions.",
            file=sys.stderr,
        )
    except KeyboardInterrupt:
        print("exacto: stopped.", file=sys.stderr)
        return 130
    return 1
