"""The `flash`, `doctor` and `bundle` commands."""

import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from exacto_tools.devices import catalogue
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.options import (
    add_several_ports_options,
    name_option,
    path_option,
    ports_given,
)


def add_flash(flash: argparse.ArgumentParser) -> None:
    _add_place_options(flash)
    flash.add_argument(
        "--device",
        metavar="NAME",
        help=f"needed once for a Pico or your own; {catalogue.device_names()}",
    )
    flash.add_argument("--all", action="store_true", help="flash every device that is plugged in")
    _add_settings_options(flash)
    _add_source_option(flash)
    flash.add_argument("--dry-run", action="store_true", help="only say what would change")
    flash.set_defaults(run=_flash)


def add_doctor(doctor: argparse.ArgumentParser) -> None:
    _add_place_options(doctor)
    doctor.set_defaults(run=_doctor)


def add_bundle(bundle: argparse.ArgumentParser) -> None:
    bundle.add_argument("--device", metavar="NAME", required=True, help=catalogue.device_names())
    bundle.add_argument("--out", type=path_option, metavar="ZIP", help="default: exacto-NAME.zip")
    _add_settings_options(bundle)
    _add_source_option(bundle)
    bundle.set_defaults(run=_bundle)


def _add_settings_options(parser: argparse.ArgumentParser) -> None:
    kiosk = parser.add_mutually_exclusive_group()
    kiosk.add_argument("--kiosk", action="store_const", const=True, help="turn kiosk mode on")
    kiosk.add_argument(
        "--no-kiosk", action="store_const", const=False, dest="kiosk", help="turn kiosk mode off"
    )
    parser.add_argument("--pin", metavar="NNNN", help="the staff's PIN: 4 digits")
    parser.add_argument(
        "--name", type=name_option, metavar="TEXT", help="the café's name: up to 20 letters"
    )
    parser.add_argument(
        "--settings",
        type=path_option,
        metavar="FILE",
        help="copy its EXACTO_ lines into each device's settings.toml; other options outrank it",
    )
    parser.add_argument("--language", metavar="CODE", help="the screen's language, such as de")
    parser.add_argument(
        "--test-card",
        action=argparse.BooleanOptionalAction,
        help="start with the test card, to check the wiring",
    )


def _add_source_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--source",
        action="store_true",
        help="plain .py files to edit on the drive; slower to start",
    )


def _add_place_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--drive",
        type=path_option,
        action="append",
        default=[],
        metavar="DIR",
        help="the CIRCUITPY drive; give it again for each further device (default: find it)",
    )
    add_several_ports_options(
        parser,
        "the serial port: one for each --drive, or each device with no drive (default: find it)",
    )


def _flash(args: argparse.Namespace) -> None:
    from exacto_tools.connection import find
    from exacto_tools.flash import shelf
    from exacto_tools.flash.install import Options

    if args.all and (args.drive or ports_given(args)):
        raise UserError("--all finds every drive and port itself. Leave out --drive and --port.")
    device = catalogue.device(args.device) if args.device else None
    options = Options(_settings_in(args), args.dry_run, args.timeout, args.source)
    found = find.devices(args.drive, ports_given(args), every=args.all)
    several_named = len(found.places) + (len(found.unusable) if args.drive else 0) > 1
    if args.all or several_named:
        shelf.flash_several(found, device, options, are_named=not args.all)
    else:
        shelf.flash_one(found, device, options)


def _doctor(args: argparse.Namespace) -> int:
    from exacto_tools.connection import find
    from exacto_tools.flash import doctor

    return doctor.examine_all(find.devices(args.drive, ports_given(args), every=True), args.timeout)


def _bundle(args: argparse.Namespace) -> None:
    from exacto_tools.flash import bundle

    device = catalogue.device(args.device)
    out = args.out or Path(f"exacto-{Path(device.name).stem}.zip")
    with redirect_stdout(sys.stderr):  # the zip itself may be going to stdout
        settings = _settings_in(args)
    bundle.write(device, out, args.source, settings)


def _settings_in(args: argparse.Namespace) -> dict[str, int | str]:
    from exacto_tools.flash import wanted

    return wanted.from_options(
        args.settings, args.name, args.language, args.pin, args.kiosk, args.test_card
    )
