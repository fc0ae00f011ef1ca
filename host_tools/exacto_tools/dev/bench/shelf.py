"""How long the leaderboard takes, from a year of a large café's collections."""

import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from exacto import VERSION
from exacto.devices import chips
from exacto.storage.opening import open_saves
from exacto.storage.saves import TOP_TEN
from exacto.storage.top_ten import add_score
from exacto_tools.payload import settings
from exacto_tools.scores import archive, archive_file, news
from exacto_tools.scores.reading import Reading
from exacto_tools.simulator.storage import SimulatedStorage

DEVICES, WEEKS, RUNS = 40, 52, 5
CHIP = chips.named("samd51")


def measure() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "archive.json")
        write_a_year(path)
        words = ["scores", "board", "--archive", path, "--out", Path(folder, "board.html")]
        seconds = statistics.median(_timed(words) for _ in range(RUNS))
        yield (
            f"The leaderboard of {WEEKS} weeks on {DEVICES} devices (target about 1 s): "
            f"{seconds:.2f} s, from an archive of {path.stat().st_size / 1e6:.1f} MB to a page of "
            f"{Path(folder, 'board.html').stat().st_size / 1000:.0f} KB."
        )


def write_a_year(path: Path) -> None:
    """Every top ten is full at every collection."""
    chance, kept = random.Random(1), archive_file.read(path)
    shelf = [_device(f"{chance.getrandbits(64):016X}") for _ in range(DEVICES)]
    for weeks_ago in reversed(range(WEEKS)):
        for one in shelf:
            one.saves.scores = []
            for name in ("matches", "finished", "runs", "abandoned"):
                one.saves.counts[name] += chance.randrange(20, 200)
            for _ in range(TOP_TEN):
                initials = "".join(chance.choices(string.ascii_uppercase, k=3))
                boards = min(1 + int(chance.expovariate(1 / 5)), 99)
                add_score(one.saves, initials, 5 * chance.randint(4 * boards, 8 * boards), boards)
        when = archive.now() - timedelta(weeks=weeks_ago)
        news.enter(kept, shelf, when)
        for one in shelf:
            news.note_reset(kept, one.id, when)
    archive_file.write(path, kept)


def _device(uid: str) -> Reading:
    in_force = settings.in_force('EXACTO_NAME = "Café Würfel"\nEXACTO_LANGUAGE = "de"'.encode(), {})
    saves = open_saves(SimulatedStorage(CHIP))
    return Reading(uid, "pybadge", uid, VERSION, in_force, saves, [])


def _timed(words: list) -> float:
    """The whole command, with Python's start."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "exacto_tools", *words], check=True, capture_output=True)
    return time.perf_counter() - start
