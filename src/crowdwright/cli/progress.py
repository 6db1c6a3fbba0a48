"""Showing how a run is going, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from crowdwright.cli.words import tell

LINE_INTERVAL_S = 5.0  # Between lines of progress in a log.


def announcing_compilation() -> AbstractContextManager[object]:
    from crowdwright.kernels import on_compile

    return on_compile(lambda: tell("Compiling the engine for this computer. Later runs skip this."))


def showing_progress(unit: str, doing: str = "Simulating") -> AbstractContextManager[Callable[[int, int], None]]:
    """Gives a `progress(done, total)` that draws a bar on a terminal, and elsewhere writes a line now and then."""
    return _bar(unit, doing) if sys.stderr is not None and sys.stderr.isatty() else _lines(unit, doing)


@contextmanager
def _lines(unit: str, doing: str) -> Iterator[Callable[[int, int], None]]:
    due = time.monotonic()

    def show(done: int, total: int) -> None:
        nonlocal due
        if done == total or time.monotonic() >= due:
            due = time.monotonic() + LINE_INTERVAL_S
            tell(f"{doing}: {done}/{total} {unit}")

    yield show


@contextmanager
def _bar(unit: str, doing: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    bar = Progress(
        doing,
        BarColumn(),
        MofNCompleteColumn(),
        unit,
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True, markup=False, emoji=False, highlight=False),
        refresh_per_second=5,
    )

    def show(done: int, total: int) -> None:
        if not bar.task_ids:  # Not sooner, so that a refused scene shows no bar.
            bar.add_task("", total=total, completed=done)
            bar.start()
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield show
    finally:
        if bar.task_ids:
            bar.stop()
