"""Runs a serial kernel over a range of rows on several threads."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

# Handing work to another thread costs about 0.1 ms, which a few hundred rows do not repay.
LEAST_ROWS_PER_PIECE = 512
# Several pieces a thread, so that a dense part of the crowd does not leave the other threads idle.
PIECES_PER_THREAD = 4


class Launcher:
    """Calls `kernel(start, stop, *arguments)` on pieces of a range. A kernel writes only its own rows."""

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or _usable_cores()
        self._pool = ThreadPoolExecutor(self.threads, thread_name_prefix="crowdwright")

    def __call__(
        self, kernel: Callable[..., None], rows: int, *arguments: object, least: int = LEAST_ROWS_PER_PIECE
    ) -> None:
        count = min(rows // least, self.threads * PIECES_PER_THREAD)
        if self.threads == 1 or count < 2:
            kernel(0, rows, *arguments)
            return
        pieces = iter([(rows * k // count, rows * (k + 1) // count) for k in range(count)])

        def work() -> None:
            for start, stop in pieces:
                kernel(start, stop, *arguments)

        others = [self._pool.submit(work) for _ in range(min(self.threads, count) - 1)]
        work()
        for other in others:
            other.result()


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
