"""Processes on one computer compile in turn, so that each kernel is compiled once and the others load it."""

import hashlib
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock
from numba.core import config, event

# Numba holds this lock from looking for a kernel on disk until it has saved the one that it compiled.
_EVENT = "numba:compiler_lock"


class _Turns(event.Listener):
    def __init__(self) -> None:
        whose = f"{Path(__file__).parent}\0{config.CACHE_DIR}\0{Path('~').expanduser()}"
        digest = hashlib.sha256(whose.encode(errors="replace")).hexdigest()[:16]
        self._lock = FileLock(Path(gettempdir()) / f"crowdwright-compiling-{digest}.lock")

    def on_start(self, _: object) -> None:
        with suppress(OSError):  # Without the lock, work is only repeated.
            self._lock.acquire(poll_interval=0.01)

    def on_end(self, _: object) -> None:
        self._lock.release()


@cache
def _turns() -> _Turns:
    return _Turns()


def taking_turns() -> AbstractContextManager[object]:
    return event.install_listener(_EVENT, _turns())


@cache
def always_take_turns() -> None:
    event.register(_EVENT, _turns())
