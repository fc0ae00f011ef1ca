"""After a crash, a hang or safe mode: count it and restart, but never in a tight loop."""

import time

from exacto.devices import chips
from exacto.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.devices.contract import Nvm

MOST_FAULTS = 3  # in a row, before restarts slow down and are no longer written to flash


def count_fault(nvm: "Nvm", chip: chips.Chip, kind: str) -> bool:
    """False once restarting has stopped helping."""
    saves = Saves(nvm, chip)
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

    from exacto.devices.real import nvm

    brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
    time.sleep(2)  # let the supply settle before writing to flash
    if count_fault(nvm(), chips.running(), "brownouts" if brownout else "crashes"):
        microcontroller.reset()
    elif brownout:
        time.sleep(60)
        microcontroller.reset()
