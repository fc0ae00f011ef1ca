"""Carrying out a plan's steps, while showing how far they have got."""

from tqdm import tqdm

from exacto_tools.connection import volumes
from exacto_tools.connection.drive import Drive
from exacto_tools.connection.serial_drive import SerialDrive
from exacto_tools.flash.steps import Step, weight

SLOW_BYTES = 100_000  # ten seconds at 115200 baud


def carry_out(steps: list[Step], drive: Drive) -> None:
    total = sum(map(weight, steps))
    if isinstance(drive, SerialDrive):
        if total > SLOW_BYTES:
            print("Through the port this may take a few minutes. Leave the device plugged in.")
    elif volumes.writes_slowly():
        print(
            "macOS 14.4 to 15.1 writes to small drives very slowly, so this may take several "
            "minutes. Leave the device plugged in. macOS 15.2 is quick again."
        )
    with tqdm(
        total=total, bar_format="{l_bar}{bar}| {remaining} left", leave=False, disable=None
    ) as bar:
        drive.on_written = bar.update
        for step in steps:
            done = bar.n + weight(step)
            step.apply(drive)
            bar.update(done - bar.n)
