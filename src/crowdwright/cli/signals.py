"""Ctrl-C and SIGTERM."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ASK_AGAIN_S = 0.05


class Stopped(BaseException):
    """The user or the system asked us to stop. Not a KeyboardInterrupt, which Typer would end in silence."""


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Raise Stopped in the block on either signal."""
    asked = False
    reminders: list[threading.Timer] = []
    report_dropped = sys.unraisablehook

    def stop(*_: object) -> None:
        nonlocal asked
        asked = True
        raise Stopped

    def on_dropped(dropped: Any) -> None:
        # Python drops an exception raised in a finaliser or a callback from C, and the compiler is often in one.
        if isinstance(dropped.exc_value, Stopped):
            reminders.append(threading.Timer(ASK_AGAIN_S, _thread.interrupt_main))
            reminders[-1].start()
        elif not asked:
            report_dropped(dropped)

    sys.unraisablehook = on_dropped
    handlers = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    except Exception as error:
        if not asked:
            raise
        # A library that was interrupted failed in its own way; the cause is still the signal.
        stopped = Stopped()
        stopped.__notes__ = getattr(error, "__notes__", [])
        raise stopped from error
    finally:
        for reminder in reminders:
            reminder.cancel()
        sys.unraisablehook = report_dropped
        for number, handler in handlers.items():
            signal.signal(number, handler)
