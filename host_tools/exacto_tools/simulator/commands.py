"""`exacto play`."""

import argparse
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import platformdirs

from exacto.storage.setting_table import BY_NAME
from exacto_tools.devices import catalogue, keys
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk import files, locks
from exacto_tools.payload.settings import SETTINGS
from exacto_tools.terminal.errors import UserError
from exacto_tools.terminal.make import with_make
from exacto_tools.terminal.options import path_option

DEFAULT_SHOTS = Path("build/shots")
MAX_SETTINGS_BYTES = 1024 * 1024  # up to this, the firmware gives its own verdict


def add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument(
        "--device", default="picosystem", metavar="NAME", help="or FILE.toml (default: picosystem)"
    )
    play.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same match")
    play.add_argument(
        "--state",
        type=path_option,
        metavar="DIR",
        help="holds the saves and settings.toml (default: your own; none with --seed or --keys)",
    )
    play.add_argument(
        "--keys", metavar="WORDS", help="play these with no window: ok next wait:500 shot:a"
    )
    play.add_argument("--shots", type=path_option, metavar="DIR", help=f"default: {DEFAULT_SHOTS}")
    play.set_defaults(run=_play)


def _play(args: argparse.Namespace) -> None:
    if args.seed is not None and (args.seed < 0 or args.seed not in BY_NAME["seed"].allowed):
        raise UserError(f"--seed must be from 0 to {BY_NAME['seed'].allowed[-1]}.")
    if args.state:
        _check_state(args.state)
    steps = None if args.keys is None else keys.parse(args.keys)
    shots = args.shots or DEFAULT_SHOTS
    device = catalogue.device(args.device)

    from exacto_tools.simulator.machine import Drawing, Simulator

    if steps is not None:
        keys.check_taps(steps, device.screen)
        with Simulator(device, args.seed, args.state) as simulator:
            simulator.power_on().play(steps, shots)
            simulator.require_running()
        return

    from exacto_tools.payload import deck_files
    from exacto_tools.simulator import scripted, window

    # Any solving is done before a window waits for it.
    deck_files.for_screen(device.screen, device.aspect)
    try:
        surface = window.open_surface(device)
    except window.NoWindow as reason:
        # No state, since these are nobody's scores.
        with Simulator(device, args.seed, drawing=Drawing.ON_DEMAND) as simulator:
            print(f"{reason}, so here is a scripted match instead.")
            print(scripted.play_match(simulator.power_on(), shots))
        print(f"Pictures of it are in {shots.resolve()}")
        return
    state = args.state or (_usual_state(device) if args.seed is None else None)
    with _only_window_on(state), Simulator(device, args.seed, state) as simulator:
        window.Window(simulator.power_on(), surface).run()
        simulator.firmware.stop()


def _usual_state(device: DeviceInfo) -> Path:
    """A folder for each device, since a paused game suits only its own screen."""
    name = f"described-{device.size}" if device.description else device.name
    return platformdirs.user_data_path("exacto", False) / "play" / name


def _only_window_on(state: Path | None) -> AbstractContextManager:
    """Two windows would write over each other's saves."""
    if not state:
        return nullcontext()
    state.mkdir(parents=True, exist_ok=True)
    return locks.take(
        state / "window.lock",
        f"Another window is playing with the saves in {state}. Close it, or name another folder "
        f"with --state{with_make('STATE=')}.",
    )


def _check_state(state: Path) -> None:
    if state.exists() and not state.is_dir():
        raise UserError(f"--state {state} is a file. Name a folder.")
    settings = state / SETTINGS
    if settings.exists():
        files.require_size(settings, files.plain_size(settings), MAX_SETTINGS_BYTES)
