"""The `web` command."""

import argparse
import re
from contextlib import nullcontext, suppress
from urllib.parse import quote, urlsplit

from exacto_tools.terminal.options import path_option

DEFAULT_PORT = 8371  # an uncommon one, since the offline copy goes on answering at this address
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
    web.add_argument(
        "--address",
        type=_address_option,
        metavar="URL",
        help="where the site will be, so that a shared link shows its picture",
    )
    web.set_defaults(run=_web)


def _port_option(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= LAST_PORT:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"give a port from 1 to {LAST_PORT}, or 0 for any that is free"
    )


def _address_option(text: str) -> str:
    """As people copy it: perhaps in quotes, with no https://, or with the page's name."""
    typed = text.strip().strip("\"'<>")
    with suppress(ValueError):
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        is_plain = re.fullmatch(r"[\w.-]+(:\d+)?", parts.netloc) and not parts.query
        if parts.scheme in ("http", "https") and is_plain and not parts.fragment:
            folder = parts.path.removesuffix("index.html").rstrip("/")
            return f"{parts.scheme}://{parts.netloc.lower()}{quote(folder, safe='/%')}/"
    raise argparse.ArgumentTypeError(
        "give the address of the site's folder, such as https://example.org/exacto/, with no ? or #"
    )


def _web(args: argparse.Namespace) -> None:
    from exacto_tools.setup_page import site as setup_site
    from exacto_tools.web import site
    from exacto_tools.web.folder import Folder
    from exacto_tools.web.server import Server

    folder = Folder(args.out)
    with nullcontext() if args.serve is None else Server(args.out, args.serve) as server:
        game, set_up = site.build(args.address or ""), setup_site.build()
        folder.write(game, set_up)
        print(
            f"Wrote the site to {args.out}, for any web host: {game.size / 1e6:.1f} MB for the "
            f"game, and {sum(map(len, set_up.values())) / 1e6:.0f} MB for its set-up page."
        )
        if not server:
            if not args.address:
                print("For a shared link to show its picture, add --address with the site's own.")
            print("To try it on this computer, add --serve.")
            return
        with suppress(KeyboardInterrupt):
            print(f"Play at {server.address} and press Ctrl-C to stop.")
            server.serve_forever()
