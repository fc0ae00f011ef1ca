"""How long each chip's nvm lasts, from the erases that the simulated chip counts."""

import random
from collections.abc import Iterator

from exacto.rules.match import Match
from exacto.rules.setup import PERSON, Setup
from exacto_tools.devices import catalogue
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import by_eye

MATCHES_A_DAY = 100
GAP_MS = 86_400_000 // MATCHES_A_DAY


def erases_a_day(device: str, kiosk: bool, pause_one_in: int, days: int) -> float:
    """Restarted each morning and played round the clock, by weak players, who guess the most."""
    random.seed(1)  # for the moments at which a guarded kiosk saves
    choose = by_eye(1, strength=0)
    with Simulator(device, seed=1, drawing=Drawing.NONE) as simulator:
        simulator.write_settings(kiosk=kiosk, demo_after=3600)
        simulator.step_ms = GAP_MS // 2
        for _ in range(days):
            session = simulator.power_on().session
            for match in range(MATCHES_A_DAY):
                session.start(Match, Setup([PERSON, PERSON]))
                if match % pause_one_in == 0:
                    session.checkpoint()
                while not session.game.over:
                    session.guess(*choose(session.game.deal))
                simulator.app.parts.idle.touch()  # or the attract loop would begin
                simulator.run(GAP_MS)
        if simulator.resets:
            raise RuntimeError("The game crashed, so its erases mean nothing.")
        return simulator.nvm.erases / days


def years(device: str, erases: float) -> float:
    return catalogue.device(device).chip.nvm_erases / erases / 365


def measure() -> Iterator[str]:
    yield f"Flash wear at {MATCHES_A_DAY} matches a day, over 5 days on the simulated chips:"
    one_of_each = {info.chip.name: info.name for info in catalogue.devices().values()}
    for chip, device in one_of_each.items():
        for kiosk, pause_one_in in ((True, 1), (False, 50), (False, 10)):
            erases = erases_a_day(device, kiosk, pause_one_in, 5)
            yield (
                f"  {chip}, {'kiosk' if kiosk else 'at home'}, 1 match in {pause_one_in} paused: "
                f"{erases:.1f} erases a day, {years(device, erases):.1f} years"
            )
