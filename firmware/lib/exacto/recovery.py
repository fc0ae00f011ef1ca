"""After a crash, a hang or safe mode: count it and restart, but never in a tight loop."""

import sys
import time

from exacto.saves import Saves

MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash


def count_fault(nvm: object, appends: bool, kind: str) -> bool:
    """False once restarting has stopped helping."""
    saves = Saves(nvm, appends)
    if saves.guards["faults"] >= MOST_FAULTS:
        return False
    saves.guards["faults"] += 1
    saves.counts[kind] += 1
    saves.commit()
    return True


def leave_safe_mode() -> None:
    """Staying in safe mode opens USB and shows the reason, which is right for a lasting fault."""
    import microcontroller
    import supervisor

    brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
    time.sleep(2)  # let the supply settle before writing to flash
    if count_fault(
        microcontroller.nvm, sys.platform.startswith("RP"), "brownouts" if brownout else "crashes"
    ):
        microcontroller.reset()
    elif brownout:
        time.sleep(60)
        microcontroller.reset()
