"""`exacto play`."""

import argparse
from pathlib import Path

from exacto.storage.setting_table import BY_NAME
from exacto_tools import keys
from exacto_tools.errors import UserError

DEFAULT_SHOTS = Path("build/shots")


def add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("--device", default="picosystem", metavar="NAME", help="default: picosystem")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same match")
    play.add_argument("--state", type=Path, metavar="DIR", help="holds nvm.bin and settings.toml")
    play.add_argument(
        "--keys", metavar="WORDS", help="play these with no window: ok next wait:500 shot:a"
    )
    play.add_argument("--shots", type=Path, metavar="DIR", help=f"default: {DEFAULT_SHOTS}")
    play.set_defaults(run=_play)


def _play(args: argparse.Namespace) -> None:
    if args.seed is not None and (args.seed < 0 or args.seed not in BY_NAME["seed"].allowed):
        raise UserError(f"--seed must be from 0 to {BY_NAME['seed'].allowed[-1]}.")
    if args.state and args.state.is_file():
        raise UserError(f"--state {args.state} is a file. Name a folder.")
    steps = None if args.keys is None else keys.parse(args.keys)
    shots = args.shots or DEFAULT_SHOTS

    from exacto_tools.simulator.machine import Simulator

    if steps is not None:
        with Simulator(args.device, args.seed, args.state) as simulator:
            simulator.power_on().play(steps, shots)
            simulator.require_running()
        return

    from exacto_tools.simulator import scripted, window

    if window.available():
        with Simulator(args.device, args.seed, args.state) as simulator:
            window.Window(simulator.power_on()).run()
        return
    with Simulator(args.device, args.seed) as simulator:  # no state: these are nobody's scores
        print("No display is available, so here is a scripted match instead.", flush=True)
        print(scripted.play_match(simulator.power_on(), shots))
    print(f"Pictures of it are in {shots.resolve()}")
