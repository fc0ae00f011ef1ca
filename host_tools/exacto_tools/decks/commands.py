"""`exacto deck`. numpy and Pillow load only when a command needs them."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

from exacto.rules.deck import BOARDS, LEVELS, MAGIC, MAX_DECKS, MAX_FILE_BYTES
from exacto.rules.geometry import SQUARE
from exacto.rules.match import ROUNDS
from exacto_tools.decks.contents import REBUILD, Contents, Faces, load
from exacto_tools.decks.layout import board_for
from exacto_tools.decks.matches import Matches
from exacto_tools.description.values import pixel_aspect
from exacto_tools.devices.pixel_shapes import aspect_of
from exacto_tools.disk.outputs import PNG, Kind, Output, starting_with
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import path_option
from exacto_tools.terminal.streams import deliver, is_stdout

FAULTS_SHOWN = 10
DECK = starting_with(MAGIC, "a deck file")


def add_deck(deck: argparse.ArgumentParser) -> None:
    actions = deck.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, run: Any, summary: str) -> argparse.ArgumentParser:
        parser = actions.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run)
        if name != "build":
            parser.add_argument("file", type=path_option, metavar="FILE", help="a .deck file")
        return parser

    build = action("build", _build, "solve new decks for a screen")
    build.add_argument("--screen", required=True, metavar="WxH", help="160x128 to 480x320")
    build.add_argument(
        "--pixel-aspect",
        metavar="RATIO",
        help="a pixel's height over its width (default 1, and 1.061 for 240x135)",
    )
    build.add_argument(
        "--seed", type=int, default=1, metavar="N", help="same seed, same bytes (default 1)"
    )
    build.add_argument(
        "--out", required=True, type=path_option, metavar="FILE", help="the file to write"
    )
    build.add_argument(
        "--decks", type=int, default=16, metavar="N", help=f"a level, 1 to {MAX_DECKS} (default 16)"
    )
    build.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")

    check = action("check", _check, "verify every pairing of a front and a back")
    check.add_argument("--screen", metavar="WxH", help="the screen that the file must be for")

    action("export", _export, "print every board as JSON")

    sheet = action("sheet", _sheet, "draw the rounds of a match at each level")
    sheet.add_argument(
        "--out", required=True, type=path_option, metavar="PNG", help="the file to write"
    )
    which = sheet.add_mutually_exclusive_group()
    which.add_argument("--seed", type=int, metavar="N", help="which match (default 1)")
    which.add_argument("--deck", type=int, metavar="N", help="draw this deck as stored instead")


def _screen(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,9})x(\d{1,9})", text.strip().lower())
    if not size:
        raise UserError(f"{text!r} is not a screen size. Give width and height, as in 240x240.")
    return int(size[1]), int(size[2])


def _aspect(text: str | None) -> float | None:
    try:
        return None if text is None else pixel_aspect(text.strip())
    except ValueError as wanted:
        raise UserError(f"--pixel-aspect must be {wanted}, not {text!r}.") from None


def _output(path: Path, kind: Kind) -> Output:
    if not path.parent.exists():
        raise UserError(f"The folder {path.parent} does not exist. Make it, or change --out.")
    return Output(path, kind)


def _build(args: argparse.Namespace) -> None:
    screen = _screen(args.screen)
    board = board_for(screen, aspect_of(screen, _aspect(args.pixel_aspect)))
    if not 1 <= args.decks <= MAX_DECKS:
        raise UserError(
            f"A file of at most {MAX_FILE_BYTES // 1024} KiB holds 1 to {MAX_DECKS} decks a "
            f"level, not {args.decks}. Change --decks."
        )
    if args.jobs is not None and args.jobs < 1:
        raise UserError(f"The solver cannot run in {args.jobs} processes. Give --jobs 1 or more.")
    out = _output(args.out, DECK)

    from exacto_tools.decks.build import build
    from exacto_tools.decks.workers import WorkerStopped, cores

    try:
        contents = build(screen, board, args.seed, args.decks, args.jobs or cores())
    except WorkerStopped as error:
        raise UserError(f"{error} With --jobs 1, less memory is needed.") from None
    _require_sound(contents, "The solver's result", "Try another --seed, and report this bug.")
    out.write(contents.to_bytes())
    out.tell(f"Wrote {args.out}: {_summary(contents)}.")


def _check(args: argparse.Namespace) -> None:
    contents = load(args.file, None if args.screen is None else _screen(args.screen))
    _require_sound(contents, str(args.file), REBUILD)

    pairings = sum(map(len, contents.decks.values())) * BOARDS * (BOARDS - 1)
    print(f"{args.file}: OK, {_summary(contents)}.")
    print(f"All {pairings} pairings keep the guarantee, however front and back are mirrored.")
    _print_shortcuts(contents)
    _print_variety(contents, Matches(args.file))


def _print_shortcuts(contents: Contents) -> None:
    from exacto_tools.decks.shortcuts import shortcuts

    print("\nWins without judging a distance (a random guess wins 3.6%):")
    headings = ("shortest", "longest", "best rank", "parallel", "colours")
    print(" " * 6 + "".join(f"{heading:>11}" for heading in headings))
    for level in LEVELS:
        print(f"{level:6}" + "".join(f"{share:11.1%}" for share in shortcuts(contents, level)))


def _print_variety(contents: Contents, matches: Matches) -> None:
    from exacto_tools.decks.variety import MATCHES, variety

    print(f"\nRepeats in {MATCHES:,} matches (rank 1 is the shortest pair, 28 the longest):")
    row = "{:6}{:>22}{:>26}{:>18}".format
    print(row("", "rounds with a twin", "commonest hole distance", "commonest rank"))
    for level in LEVELS:
        found = variety(contents, matches, level)
        distance = f"{found.distance} px in {found.distance_rounds} of {ROUNDS}"
        print(row(level, f"{found.twins:.1%}", distance, f"{found.rank} in {found.rank_share:.1%}"))


def _export(args: argparse.Namespace) -> None:
    deliver(json.dumps(load(args.file).to_json()) + "\n")


def _sheet(args: argparse.Namespace) -> None:
    contents = load(args.file)
    count = len(contents.decks[LEVELS[0]])
    if args.deck is not None and not 1 <= args.deck <= count:
        raise UserError(f"{args.file} has no deck {args.deck}. Give --deck from 1 to {count}.")
    if args.out.suffix.lower() != ".png" and not is_stdout(args.out):
        raise UserError(f"The sheet is a PNG picture. Give --out a .png name, not {args.out}.")
    out = _output(args.out, PNG)

    from exacto_tools.decks.sheet import sheet_png

    if args.deck is None:
        seed = 1 if args.seed is None else args.seed
        subject, matches = f"the {ROUNDS} rounds of match {seed}", Matches(args.file)
        boards = {
            level: [Faces(deal.circles, deal.holes) for deal in matches.rounds(level, seed)]
            for level in LEVELS
        }
    else:
        subject = f"deck {args.deck} of {count}"
        boards = {level: decks[args.deck - 1] for level, decks in contents.decks.items()}
    screen = "{}x{}".format(*contents.screen)
    rows = {f"{screen}, {level}, {subject}": boards[level] for level in LEVELS}
    out.write(sheet_png(contents.board, rows))
    out.tell(f"Wrote {args.out}: {subject} at each level.")


def _require_sound(contents: Contents, subject: str, cure: str) -> None:
    from exacto_tools.decks.check import faults

    found = list(faults(contents))
    if found:
        shown = found[:FAULTS_SHOWN]
        if len(found) > len(shown):
            shown.append(f"and {len(found) - len(shown)} more")
        raise UserError("\n  ".join([f"{subject} breaks the guarantee:", *shown]) + f"\n{cure}")


def _summary(contents: Contents) -> str:
    count = len(contents.decks[LEVELS[0]])
    width, height, radius, aspect = contents.board
    decks, screen = "deck" if count == 1 else "decks", "{}x{}".format(*contents.screen)
    shape = "" if aspect == SQUARE else f", pixels {aspect / SQUARE} times as tall as wide"
    boards = f"boards {width}x{height}, radius {radius}"
    return f"{count} {decks} a level for a {screen} screen, {boards}{shape}"
