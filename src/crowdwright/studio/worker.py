"""A process that does one job at a time. A crash there costs the studio only that job."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pkgutil import resolve_name
from typing import Any

from crowdwright.errors import CrowdwrightError
from crowdwright.scene import SceneError

PATIENCE = 10.0  # seconds for which a cancelled job may go on, before its process is killed
COMPILING = 180.0  # The same while it compiles: the next job would only have to begin that again.
CRASHED = "The work stopped unexpectedly, as it does when memory runs out. Nothing is lost."

Listener = Callable[[str, Any], None]


class Cancelled(BaseException):
    pass


@dataclass(frozen=True)
class Line:
    """A job's way to the studio."""

    _pipe: Connection
    _wanted: Any
    _number: int

    def check(self) -> None:
        if self._wanted.value != self._number:
            raise Cancelled

    def say(self, kind: str, news: Any = None) -> None:
        self._pipe.send((kind, news))


@dataclass(frozen=True)
class _Job:
    number: int
    function: str
    arguments: tuple[Any, ...]
    listener: Listener


class Worker:
    """A new job cancels the one before. Each listener hears, last, one of `done`, `fault`, `crashed` or `cancelled`."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._wanted = self._context.RawValue("q", 0)
        self._numbers, self._changed = count(1), threading.Condition()
        self._waiting: _Job | None = None
        self._is_closed = self.is_compiling = False
        self._process: BaseProcess | None = None
        self._thread = threading.Thread(target=self._manage, daemon=True)
        self._thread.start()

    def start(self, function: str, arguments: tuple[Any, ...], listener: Listener) -> None:
        """`function(line, *arguments)` is given by name, so that only the process loads what it needs."""
        self._want(_Job(next(self._numbers), function, arguments, listener))

    def cancel(self) -> None:
        self._want(None)

    def close(self) -> None:
        self._is_closed = True
        self.cancel()
        self._thread.join()

    def _want(self, job: _Job | None) -> None:
        with self._changed:
            dropped, self._waiting, self._wanted.value = self._waiting, job, job.number if job else 0
            self._changed.notify()
        if dropped:
            dropped.listener("cancelled", None)

    def _manage(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._is_closed)
                job, self._waiting = self._waiting, None
            if job is None or self._is_closed:
                return self._kill()
            try:
                ending = self._see_through(job)
            except (EOFError, OSError):
                self._kill()
                ending = ("crashed", {"message": CRASHED}) if self._wanted.value == job.number else ("cancelled", None)
            self.is_compiling = False
            job.listener(*ending)

    def _see_through(self, job: _Job) -> tuple[str, Any]:
        if self._process is None or not self._process.is_alive():
            self._pipe, theirs = self._context.Pipe()
            self._process = self._context.Process(target=_serve, args=(theirs, self._wanted), daemon=True)
            self._process.start()
            theirs.close()
        self._pipe.send((job.number, job.function, job.arguments))
        last_wanted = time.monotonic()
        while True:
            if self._wanted.value == job.number:
                last_wanted = time.monotonic()
            elif time.monotonic() - last_wanted > (
                1 if self._is_closed else COMPILING if self.is_compiling else PATIENCE
            ):
                raise EOFError
            if self._pipe.poll(0.1):
                kind, news = self._pipe.recv()
                if kind in ("done", "fault", "crashed", "cancelled"):
                    return kind, news
                self.is_compiling = kind == "compiling" or (self.is_compiling and kind == "warning")
                job.listener(kind, news)

    def _kill(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._process = None


def fault_of(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SceneError):
        message = str(SceneError(error.cause, error.remedy))
        return {"message": message[:1].upper() + message[1:], "path": error.field, "line": error.line}
    return {"message": f"{error.strerror}." if isinstance(error, OSError) and error.strerror else str(error)}


class _Warnings(logging.Handler):
    line: Line

    def emit(self, record: logging.LogRecord) -> None:
        faults = [each for each in (record.msg, *(record.args or ())) if isinstance(each, SceneError)]
        self.line.say("warning", fault_of(faults[0]) if faults else {"message": record.getMessage()})


def _serve(pipe: Connection, wanted: Any) -> None:
    from crowdwright.kernels import on_compile

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the studio, which then ends this process.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    log, warnings = logging.getLogger("crowdwright"), _Warnings(logging.WARNING)
    log.addHandler(warnings)
    log.propagate = False
    with suppress(EOFError, BrokenPipeError):
        while True:
            number, function, arguments = pipe.recv()
            line = warnings.line = Line(pipe, wanted, number)
            try:
                with on_compile(lambda: warnings.line.say("compiling")):
                    line.say("done", resolve_name(function)(line, *arguments))
            except Cancelled:
                line.say("cancelled")
            except (CrowdwrightError, OSError) as error:
                line.say("fault", fault_of(error))
            except Exception as error:
                logging.getLogger("studio").exception("A job failed")
                line.say("crashed", {"message": f"{type(error).__name__}: {error}. Nothing is lost."})


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
