"""The `card` command."""

import argparse

from exacto.words import ENGLISH
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import device_names
from exacto_tools.terminal.options import add_page_options


def add_card(card: argparse.ArgumentParser) -> None:
    card.add_argument("--device", metavar="NAME", required=True, help=device_names())
    add_page_options(card, name="none", language=ENGLISH)
    card.set_defaults(run=_card, name="", language=ENGLISH)


def _card(args: argparse.Namespace) -> None:
    from exacto_tools.card import facts
    from exacto_tools.pages.page import Page
    from exacto_tools.pages.rendering import checked_name
    from exacto_tools.payload import words

    device, language = catalogue.device(args.device), words.code_for(args.language)
    name, page = checked_name(args.name), Page(args.out, "card")
    page.write(language, name, **facts.of(device, language))
    page.tell(
        f"Wrote {args.out}. Open it in a browser, and print it on one side of the paper: the "
        "first page is for guests, and the second for staff."
    )
