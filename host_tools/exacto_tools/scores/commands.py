"""The `scores` command."""

import argparse

from exacto_tools.errors import UserError
from exacto_tools.options import add_port_options, path_option


def add_scores(scores: argparse.ArgumentParser) -> None:
    actions = scores.add_subparsers(required=True, metavar="ACTION", dest="action")

    show = actions.add_parser("show", help="print the top ten and the play counts")
    show.add_argument("--csv", action="store_true", help="the top ten, for a spreadsheet")

    backup = actions.add_parser("backup", help="save them as JSON")
    where = backup.add_mutually_exclusive_group()
    where.add_argument("file", nargs="?", type=path_option, metavar="FILE", help="default: stdout")
    where.add_argument("--out", type=path_option, metavar="FILE", help="the same as FILE")

    restore = actions.add_parser("restore", help="replace them with a backup's")
    restore.add_argument("file", type=path_option, metavar="FILE")

    for action in (show, backup, restore):
        action.add_argument(
            "--state", type=path_option, metavar="DIR", help="the simulator's, not a device's"
        )
        add_port_options(action)
        action.set_defaults(run=_scores)


def _scores(args: argparse.Namespace) -> None:
    from exacto_tools.backups import backup
    from exacto_tools.scores import actions, memory

    if args.state and args.port:
        raise UserError("Give --state for the simulator or --port for a device, not both.")
    source = memory.saves_at(args.state, args.port, args.timeout)  # not opened yet
    if args.action == "show":
        actions.show(source, args.csv)
    elif args.action == "backup":
        actions.back_up(source, args.file or args.out)
    else:
        wanted = backup.read(args.file)
        if args.state and not args.state.exists():
            args.state.mkdir(parents=True)
        actions.restore(source, wanted)
