"""The `scores` command."""

import argparse
from typing import TYPE_CHECKING

from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import (
    add_page_options,
    add_port_options,
    add_several_ports_options,
    path_option,
    ports_given,
)

if TYPE_CHECKING:
    from exacto_tools.backups.backup import Backup


def add_scores(scores: argparse.ArgumentParser) -> None:
    actions = scores.add_subparsers(required=True, metavar="ACTION", dest="action")

    show = actions.add_parser("show", help="print one device's top ten and play counts")
    _add_table_options(show)

    backup = actions.add_parser("backup", help="save them as JSON")
    where = backup.add_mutually_exclusive_group()
    where.add_argument("file", nargs="?", type=path_option, metavar="FILE", help="default: stdout")
    where.add_argument("--out", type=path_option, metavar="FILE", help="the same as FILE")

    restore = actions.add_parser("restore", help="replace them with a backup's or the archive's")
    origin = restore.add_mutually_exclusive_group()
    origin.add_argument(
        "file", nargs="?", type=path_option, metavar="FILE", help="a backup or an archive"
    )
    origin.add_argument("--archive", type=path_option, metavar="FILE", help="default: your archive")
    restore.add_argument("--id", metavar="ID", help="which of the archive's devices")

    for action in (show, backup, restore):
        action.add_argument(
            "--state", type=path_option, metavar="DIR", help="the simulator's, not a device's"
        )
        add_port_options(action)
        action.set_defaults(run=_one_device)

    for name, summary, add_options in (
        ("collect", "add every device's new scores to your archive", _add_collect),
        ("board", "write the leaderboard as a web page", _add_board),
        ("report", "show how much each device was played, and its faults", _add_report),
        ("strike", "keep a rude entry off the leaderboard for good", _add_strike),
    ):
        action = actions.add_parser(name, help=summary, description=summary)
        add_options(action)
        action.add_argument(
            "--archive",
            type=path_option,
            metavar="FILE",
            help="default: EXACTO_ARCHIVE, or archive.json in your folder for Exacto's data",
        )


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--xlsx", type=path_option, metavar="FILE.xlsx", help="for a spreadsheet")
    form.add_argument("--csv", action="store_true", help="with commas, for a script")


def _add_collect(collect: argparse.ArgumentParser) -> None:
    collect.add_argument(
        "--reset", action="store_true", help="then start a new week: empty each device's top ten"
    )
    collect.add_argument(
        "--state",
        type=path_option,
        action="append",
        default=[],
        metavar="DIR",
        help="a simulator's scores; give it again for each further one",
    )
    add_several_ports_options(
        collect, "only this device; give it again for each further one (default: all)"
    )
    collect.set_defaults(run=_collect)


def _add_board(board: argparse.ArgumentParser) -> None:
    board.add_argument(
        "backups", nargs="*", type=path_option, metavar="BACKUP", help="default: the archive"
    )
    add_page_options(board, name="the devices'", language="the devices'")
    board.set_defaults(run=_board)


def _add_report(report: argparse.ArgumentParser) -> None:
    _add_table_options(report)
    report.add_argument("--all", action="store_true", help="every collection, not just the latest")
    report.set_defaults(run=_report)


def _add_strike(strike: argparse.ArgumentParser) -> None:
    strike.add_argument(
        "initials",
        nargs="?",
        metavar="INITIALS",
        help="put -- before any that start with a dash (default: list what is struck)",
    )
    strike.add_argument("points", nargs="?", metavar="POINTS", help="only the entry with these")
    strike.add_argument("--undo", action="store_true", help="take that strike back")
    strike.set_defaults(run=_strike)


def _one_device(args: argparse.Namespace) -> None:
    from exacto_tools.scores import one_device, opening

    if args.state and args.port:
        raise UserError("Give --state for the simulator or --port for a device, not both.")
    to_change = args.action == "restore"
    unopened = opening.saves_at(args.state, args.port, args.timeout, to_change)
    if args.action == "show":
        one_device.show(unopened, args.csv, args.xlsx)
    elif args.action == "backup":
        one_device.back_up(unopened, args.file or args.out)
    else:
        wanted = _to_restore(args)
        if args.state and not args.state.exists():
            args.state.mkdir(parents=True)
        one_device.restore(unopened, wanted)


def _to_restore(args: argparse.Namespace) -> "Backup":
    from exacto_tools.backups import backup
    from exacto_tools.scores import archive_file, one_device

    if not (args.file or args.archive or args.id):
        raise UserError("Name a backup's FILE, or with --id a device that is in your archive.")
    if not args.file or archive_file.is_one(args.file):
        return one_device.from_archive(archive_file.place(args.file or args.archive), args.id)
    if args.id:
        raise UserError(f"--id chooses from an archive, and {args.file} is not one. Leave it out.")
    return backup.read(args.file)


def _collect(args: argparse.Namespace) -> None:
    from exacto_tools.scores import archive_file, collect

    ports = ports_given(args)
    collect.collect(archive_file.place(args.archive), ports, args.state, args.timeout, args.reset)


def _board(args: argparse.Namespace) -> None:
    from exacto_tools.scores import archive, archive_file, leaderboard

    path, today = archive_file.place(args.archive), archive.now().date()
    leaderboard.write(args.out, path, args.backups, args.name, args.language, today)


def _report(args: argparse.Namespace) -> None:
    from exacto_tools.scores import archive_file, report, workbook
    from exacto_tools.terminal.columns import as_csv
    from exacto_tools.terminal.streams import deliver

    kept = archive_file.read_collected(archive_file.place(args.archive))
    visits = report.visits(kept, args.all)
    if args.xlsx:
        workbook.write(workbook.output(args.xlsx), *report.in_full(kept, visits))
    elif args.csv:
        deliver(as_csv(*report.in_full(kept, visits)))
    else:
        deliver(report.as_text(kept, visits))


def _strike(args: argparse.Namespace) -> None:
    from exacto_tools.scores import archive, archive_file, strikes

    path = archive_file.place(args.archive)
    if args.initials is not None:
        change = strikes.take_back if args.undo else strikes.add
        change(path, archive.checked_strike(args.initials, args.points))
    elif args.undo:
        raise UserError(f"Say which strike to undo. {strikes.listed(archive_file.read(path))}")
    else:
        print(strikes.listed(archive_file.read(path)))
