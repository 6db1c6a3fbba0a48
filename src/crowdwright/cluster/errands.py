"""What happens on a worker: an errand is carried out, and its files wait there until they are fetched."""

import logging
import pickle
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from distributed import Worker, get_worker

from crowdwright.cluster.turns import always_take_turns
from crowdwright.errors import CrowdwrightError, InputError


@dataclass(frozen=True)
class Answer:
    value: Any = None
    failure: str | None = None
    is_bad_input: bool = False
    warnings: tuple[str, ...] = ()
    worker: str = ""
    key: str = ""


class _Unwanted(BaseException):
    """Whoever sent the errand has cancelled it, or gone."""


def carry_out(errand: bytes) -> bytes:
    worker = get_worker()
    key = str(worker.get_current_task())
    always_take_turns()
    sweep(worker)
    value, failure, is_bad_input = None, None, False
    with _noting_warnings() as warnings:
        try:
            function, arguments = pickle.loads(errand)
            value = function(*arguments)
        except (Exception, _Unwanted) as error:  # A user's behaviour can fail in any way.
            failure, is_bad_input = _described(error), isinstance(error, InputError)
            discard(key, worker)
    return pickle.dumps(Answer(value, failure, is_bad_input, tuple(dict.fromkeys(warnings)), worker.address, key))


def pulse(*_: object) -> None:
    """End the running errand if it is no longer wanted. Dask itself cannot stop a thread."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    if task is None or task.state == "cancelled" or worker.status.name.startswith("clos"):
        raise _Unwanted


def own_folder() -> Path:
    """An empty folder for the running errand's files."""
    worker = get_worker()
    key = str(worker.get_current_task())
    discard(key, worker)
    (folder := _store(worker) / key).mkdir(parents=True)
    return folder


def read_piece(key: str, name: str, start: int, size: int, dask_worker: Worker) -> bytes:
    with (_store(dask_worker) / key / name).open("rb") as file:
        file.seek(start)
        return file.read(size)


def discard(key: str, dask_worker: Worker) -> None:
    shutil.rmtree(_store(dask_worker) / key, ignore_errors=True)


def sweep(dask_worker: Worker) -> None:
    """Remove the files of errands that nobody waits for, such as those of a client that was killed."""
    for folder in _store(dask_worker).glob("*"):
        if folder.name not in dask_worker.state.tasks:
            discard(folder.name, dask_worker)


def _store(worker: Worker) -> Path:
    return Path(worker.local_directory) / "crowdwright"


def _described(error: BaseException) -> str:
    return str(error) if isinstance(error, CrowdwrightError) else f"{type(error).__name__}: {error}".rstrip(": ")


@contextmanager
def _noting_warnings() -> Iterator[list[str]]:
    """Those of this thread alone, since a worker may run several errands at once."""
    log, thread = logging.getLogger("crowdwright"), threading.get_ident()
    noted: list[str] = []

    class Noter(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread:
                noted.append(record.getMessage())

    log.addHandler(noter := Noter(logging.WARNING))
    try:
        yield noted
    finally:
        log.removeHandler(noter)
