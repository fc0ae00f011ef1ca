"""The table that a flash ends with, a row a device."""

from dataclasses import dataclass

from exacto.storage.setting_table import SWITCH
from exacto_tools.payload.settings import Values
from exacto_tools.terminal.columns import table
from exacto_tools.terminal.make import with_make

HEADINGS = ("drive", "device", "id", "name", "language", "kiosk", "PIN", "result")


@dataclass(frozen=True)
class Outcome:
    drive: str  # or the port, if the device has no drive
    device: str
    id: str  # "?" with no port, or if the device has yet to make its id
    settings: Values  # those in force afterwards, as far as we can know
    pin: str  # from `SetUp.pin_to_show`
    result: str
    line: str  # a sentence that says what is on the device


def print_table(done: list[Outcome], failed: dict[str, str]) -> None:
    """`failed` has the result of each other drive."""
    rows = [_row(outcome) for outcome in done]
    rows += [(drive, *[""] * (len(HEADINGS) - 2), result) for drive, result in failed.items()]
    print(f"\n{table(HEADINGS, rows)}")
    pins = {outcome.pin for outcome in done if outcome.pin.isdigit()}
    if len(pins) > 1:
        print(
            f"Each device has kept its own PIN. To give them all one, add --pin{with_make('PIN=')}."
        )
    elif pins and failed:  # by then the kiosks have closed their drives, and cannot be asked
        [pin] = pins
        option = f"--pin {pin}{with_make(f'PIN={pin}')}"
        print(f"To give the others the same PIN, flash them with {option}.")


def _row(outcome: Outcome) -> tuple[object, ...]:
    settings = outcome.settings
    return (
        outcome.drive,
        outcome.device,
        outcome.id,
        settings["name"],
        settings["language"],
        SWITCH[int(settings["kiosk"])],
        outcome.pin,
        outcome.result,
    )
