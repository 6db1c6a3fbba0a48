"""Ctrl-C and SIGTERM."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Stopped(BaseException):
    """The user or the system asked us to stop. Not a KeyboardInterrupt, which Typer would end in silence."""


_asked = False


def stop_if_asked() -> None:
    """Python drops an exception raised inside a compiler's callback or a finaliser, so long loops ask again."""
    if _asked:
        raise Stopped


def _ask(*_: object) -> None:
    global _asked
    _asked = True
    raise Stopped


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    global _asked
    report_dropped = sys.unraisablehook

    def hush_dropped_stop(dropped: Any) -> None:
        if not _asked:
            report_dropped(dropped)

    sys.unraisablehook = hush_dropped_stop
    handlers = {number: signal.signal(number, _ask) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    except Exception as error:
        if not _asked:
            raise
        # A library that was interrupted failed in its own way; the cause is still the signal.
        stopped = Stopped()
        stopped.__notes__ = getattr(error, "__notes__", [])
        raise stopped from error
    finally:
        _asked = False
        sys.unraisablehook = report_dropped
        for number, handler in handlers.items():
            signal.signal(number, handler)
