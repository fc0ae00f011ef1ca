"""The `flash`, `doctor` and `bundle` commands."""

import argparse
import contextlib
import os
from pathlib import Path

from exacto_tools import catalogue
from exacto_tools.errors import UserError

MAX_TIMEOUT = 600


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    device_help = "one of: " + ", ".join(catalogue.devices())

    flash = commands.add_parser("flash", help="put the game on a device")
    _add_drive_option(flash)
    flash.add_argument("--device", metavar="NAME", help=f"needed once for a Pico; {device_help}")
    add_port_options(flash)
    flash.add_argument("--all", action="store_true", help="flash every device that is plugged in")
    flash.add_argument(
        "--kiosk", action=argparse.BooleanOptionalAction, help="turn kiosk mode on or off"
    )
    flash.add_argument("--dry-run", action="store_true", help="only say what would change")
    flash.set_defaults(run=_flash)

    doctor = commands.add_parser("doctor", help="explain why a device does not start")
    _add_drive_option(doctor)
    add_port_options(doctor)
    doctor.set_defaults(run=_doctor)

    bundle = commands.add_parser("bundle", help="write a zip to unpack onto a device's drive")
    bundle.add_argument("--device", metavar="NAME", required=True, help=device_help)
    bundle.add_argument("--out", type=path_option, metavar="ZIP", help="default: exacto-NAME.zip")
    bundle.set_defaults(run=_bundle)


def add_port_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the device's serial port (default: find it)")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=10,
        metavar="SECONDS",
        help="the limit for each serial step (default: 10)",
    )


def _add_drive_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--drive", type=path_option, metavar="DIR", help="the CIRCUITPY drive (default: find it)"
    )


def path_option(text: str) -> Path:
    """`make flash DRIVE=~/x` leaves the tilde to us. An unset variable must not mean "here"."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= MAX_TIMEOUT:
            return float(text)
    raise argparse.ArgumentTypeError(f"give a number of seconds above 0, up to {MAX_TIMEOUT}")


def _flash(args: argparse.Namespace) -> None:
    from exacto_tools.flash import shelf
    from exacto_tools.flash.install import Options

    options = Options(args.kiosk, args.dry_run, args.timeout)
    if not args.all:
        shelf.flash_one(args.drive, args.port, args.device, options)
    elif args.drive or args.port:
        raise UserError("--all finds every drive and port itself. Leave out --drive and --port.")
    else:
        shelf.flash_all(args.device, options)


def _doctor(args: argparse.Namespace) -> int:
    from exacto_tools.flash import doctor, find

    targets = find.targets(args.drive, args.port, every=not args.port)
    return max([doctor.examine(target, args.timeout) for target in targets])


def _bundle(args: argparse.Namespace) -> None:
    from exacto_tools.flash import bundle

    device = catalogue.device(args.device)
    out = args.out or Path(f"exacto-{device.name}.zip")
    bundle.write(device, out)
    print(
        f"Wrote {out}. Unpack it, copy everything in it to the top of the CIRCUITPY drive, eject "
        "the drive and reset the device. It replaces code.py, boot.py and safemode.py."
    )
