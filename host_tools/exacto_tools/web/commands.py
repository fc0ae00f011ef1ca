"""The `web` command."""

import argparse
from contextlib import nullcontext, suppress

from exacto_tools.terminal.options import path_option

DEFAULT_PORT = 8371  # not a common one, as the browser goes on showing the game at this address
LAST_PORT = 65535


def add_web(web: argparse.ArgumentParser) -> None:
    web.add_argument("--out", type=path_option, required=True, metavar="DIR")
    web.add_argument(
        "--serve",
        type=_port_option,
        nargs="?",
        const=DEFAULT_PORT,
        metavar="PORT",
        help=f"then serve it on localhost (default port: {DEFAULT_PORT})",
    )
    web.set_defaults(run=_web)


def _port_option(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= LAST_PORT:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"give a port from 1 to {LAST_PORT}, or 0 for any that is free"
    )


def _web(args: argparse.Namespace) -> None:
    from exacto_tools.web import site
    from exacto_tools.web.folder import Folder
    from exacto_tools.web.server import Server

    folder = Folder(args.out)
    with nullcontext() if args.serve is None else Server(args.out, args.serve) as server:
        built = site.build()
        folder.write(built)
        print(f"Wrote the site to {args.out}: {built.size / 1e6:.1f} MB, for any web host.")
        if not server:
            print("To try it on this computer, add --serve.")
            return
        with suppress(KeyboardInterrupt):
            print(f"Play at {server.address} and press Ctrl-C to stop.")
            server.serve_forever()
