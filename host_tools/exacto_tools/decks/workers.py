"""Run jobs on every core, with results in the order asked."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any

from exacto_tools.terminal.errors import UserError

Map = Callable[..., Iterator[Any]]
MOST_WORKERS = 61  # all that Windows allows


class WorkerStopped(UserError):
    """The system killed one of the processes."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def parallel_map(workers: int) -> Iterator[Map]:
    if workers == 1:
        yield map
        return
    # Spawn is the one start method that every system has.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(workers, MOST_WORKERS), context, _follow_parent)
    try:
        yield pool.map
    except BrokenProcessPool:
        raise WorkerStopped(
            "A worker process was stopped, perhaps for lack of memory. "
            "Close other programs and try again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        if parent:
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
