"""The `exacto` command: lists the commands, runs one, and reports what went wrong."""

import argparse
import sys
from collections.abc import Sequence

from exacto import VERSION
from exacto_tools.card import commands as card
from exacto_tools.decks import commands as decks
from exacto_tools.dev import commands as dev
from exacto_tools.disk import causes
from exacto_tools.emulator import commands as emulator
from exacto_tools.flash import commands as flash
from exacto_tools.scores import commands as scores
from exacto_tools.simulator import commands as simulator
from exacto_tools.terminal import streams
from exacto_tools.terminal.errors import HostFault, UserError
from exacto_tools.terminal.options import Parser
from exacto_tools.web import commands as web

# Under each heading of --help: a command's name, what it does, and what adds its options.
COMMANDS = {
    "commands": (
        ("play", "play in a window, or from a key script", simulator.add_play),
        ("flash", "put the game on a device", flash.add_flash),
        ("doctor", "explain why a device does not start", flash.add_doctor),
        ("scores", "collect scores, make the leaderboard, back up and restore", scores.add_scores),
        ("card", "make a printable card for the table", card.add_card),
        ("bundle", "write a zip to unpack onto a device's drive", flash.add_bundle),
        ("web", "build a site that plays the game in a browser", web.add_web),
    ),
    "commands for developers": (
        ("deck", "solve, check and show deck files", decks.add_deck),
        (
            "emulate",
            "run the game on real CircuitPython, on an emulated Pico",
            emulator.add_emulate,
        ),
        ("gallery", "draw every screen at every size", dev.add_gallery),
        ("words", "bring the translations' files up to date, or start one", dev.add_words),
        ("bench", "measure speed, memory and size", dev.add_bench),
        ("soak", "run a kiosk for days of simulated time", dev.add_soak),
    ),
}


def _parser() -> Parser:
    # argparse can list subcommands only under one heading, so we list them ourselves.
    listing = [
        f"{heading}:" + "".join(f"\n  {name:9}{summary}" for name, summary, _ in commands)
        for heading, commands in COMMANDS.items()
    ]
    parser = Parser(
        prog="exacto",
        description="\n\n".join(["Judge distance by eye.", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"exacto {VERSION}")
    subcommands = parser.add_subparsers(
        required=True, metavar="COMMAND", help="one of the above; add --help for its options"
    )
    for commands in COMMANDS.values():
        for name, summary, add_options in commands:
            add_options(subcommands.add_parser(name, description=summary))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    with streams.forgiving():
        parser, words = _parser(), sys.argv[1:] if argv is None else argv
        parser.refuse_single_quotes(words)
        return _run(parser.parse_args(words))


def _run(args: argparse.Namespace) -> int:
    try:
        return args.run(args) or 0
    except BrokenPipeError:
        pass  # the reader of a result left, as `head` does
    except (UserError, HostFault) as error:
        streams.warn(str(error))
    except OSError as error:
        streams.warn(causes.explain(error))
    except KeyboardInterrupt:
        streams.warn("stopped.")
        return 130
    return 1
