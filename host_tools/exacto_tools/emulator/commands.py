"""`exacto emulate`."""

import argparse
from pathlib import Path

from exacto_tools.emulator.wiring import WIRINGS
from exacto_tools.terminal.options import path_option


def add_emulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--uf2",
        type=path_option,
        required=True,
        metavar="FILE",
        help="CircuitPython for the device",
    )
    add(
        "--device",
        metavar="NAME",
        help=f"{', '.join(WIRINGS)} or FILE.toml (default: the first that the UF2 suits)",
    )
    add(
        "--drive",
        type=path_option,
        metavar="DIR",
        help="the drive's files (default: a fresh install)",
    )
    add("--seed", type=int, metavar="N", help="deal the same matches every time")
    add(
        "--state",
        type=path_option,
        metavar="DIR",
        help="keep nvm.bin here; read settings.toml from here",
    )
    add("--keys", metavar="WORDS", help='press these and exit, such as "ok wait:500 shot:a"')
    add(
        "--shots",
        type=path_option,
        default=Path(),
        metavar="DIR",
        help="where pictures go (default: .)",
    )
    parser.set_defaults(run=_emulate)


def _emulate(args: argparse.Namespace) -> None:
    from exacto_tools.emulator.emulate import emulate

    emulate(args.uf2, args.device, args.drive, args.seed, args.state, args.keys, args.shots)
