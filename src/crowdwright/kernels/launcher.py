"""Runs a serial kernel over a range of rows on several threads."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

# Handing work to another thread costs about 0.1 ms, which a few hundred rows do not repay.
LEAST_ROWS_PER_PIECE = 512


class Launcher:
    """Calls `kernel(start, stop, *arguments)` on pieces of a range. A kernel writes only its own rows."""

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or _usable_cores()
        self._pool = ThreadPoolExecutor(self.threads, thread_name_prefix="crowdwright")

    def __call__(
        self, kernel: Callable[..., None], rows: int, *arguments: object, least: int = LEAST_ROWS_PER_PIECE
    ) -> None:
        threads = min(self.threads, rows // least)
        if threads < 2:
            kernel(0, rows, *arguments)
            return
        pieces = iter(list(_pieces(rows, threads, least)))

        def work() -> None:
            for start, stop in pieces:
                kernel(start, stop, *arguments)

        others = [self._pool.submit(work) for _ in range(threads - 1)]
        work()
        for other in others:
            other.result()


def _pieces(rows: int, threads: int, least: int) -> Iterator[tuple[int, int]]:
    """Ever smaller, so that the threads finish together however the work is spread over the rows."""
    start = 0
    while (left := rows - start) >= 2 * least:
        yield start, (start := start + max(least, left // (2 * threads)))
    yield start, rows


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
