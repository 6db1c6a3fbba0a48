"""The client's side of a cluster: sending errands, hearing their answers, and fetching their files."""

import logging
import math
import pickle
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle
from distributed import Client, Future, KilledWorker, wait

from crowdwright.cluster.envoy import envoy, require_ours
from crowdwright.cluster.errands import Answer, discard, read_piece, sweep
from crowdwright.errors import CrowdwrightError
from crowdwright.files import sync_file

log = logging.getLogger(__package__)

PIECE_BYTES = 8 << 20  # Files travel in pieces, so no machine holds a take in memory.
POLL_S = 0.5
NO_WORKERS_S = 60.0  # For which a cluster may be empty, as one is while it scales up or restarts a worker.
KILLED = "Every worker that ran it died, perhaps for want of memory. Try fewer workers."

Job = TypeVar("Job")
Errand = tuple[Callable[..., Any], tuple[Any, ...]]  # A function and its arguments.


class FilesLost(Exception):
    """The worker has gone, and an errand's files with it."""


class Farm:
    def __init__(self, client: Client, address: str) -> None:
        self._client, self._address, self._envoy = client, address, envoy()
        self._sent: dict[str, Future] = {}
        self._last_manned = time.monotonic()

    def require_same_engine(self) -> None:
        """Of the workers that are there now. Every errand checks again, for those who join later."""
        with self._talking():
            replies = self._client.run(self._envoy, None, on_error="return")
        for worker, reply in sorted(replies.items()):
            if not isinstance(reply, OSError):  # One that has just left does no harm.
                found = f"a Python that cannot run ours ({reply!r})" if isinstance(reply, Exception) else reply[0]
                require_ours(f"the worker at {worker}", found)

    def slots(self) -> int:
        """How many errands can run at once."""
        with self._talking():
            return sum(self._client.nthreads().values())

    def send(self, errand: Errand) -> Future:
        key = f"crowdwright-{secrets.token_hex(16)}"
        parcel = cloudpickle.dumps(errand)  # Sealed, so that only a worker with our engine opens it.
        with self._talking():
            self._sent[key] = self._client.submit(self._envoy, parcel, key=key)
        return self._sent[key]

    def answer(self, future: Future) -> Answer | None:
        """None while there is none."""
        if not future.done():
            return None
        with self._talking():
            try:
                found, answer = future.result(timeout=POLL_S)
            except KilledWorker:
                return Answer(failure=KILLED)
            except TimeoutError:  # Its worker has just gone, and Dask runs it again.
                return None
        require_ours("a worker that has just joined", found)
        return pickle.loads(answer)

    def forget(self, future: Future) -> None:
        """An errand that is still running stops."""
        self._sent.pop(str(future.key), None)
        future.release()

    def work_through(self, jobs: deque[Job], errand: Callable[[Job], Errand]) -> Iterator[tuple[Job, Answer]]:
        """Answers as they come. Jobs may be added meanwhile. An answer's files last until the next is asked for.

        Only as many are sent as can run, so scenes do not pile up on the scheduler, nor takes on the workers.
        """
        running: dict[Future, Job] = {}

        def top_up() -> None:
            slots = self._manned_slots()
            while jobs and len(running) < slots:
                job = jobs.popleft()
                running[self.send(errand(job))] = job

        while jobs or running:
            top_up()
            with self._talking(), self._client.as_current(), suppress(TimeoutError):
                wait(list(running), POLL_S, "FIRST_COMPLETED")
            for future in list(running):
                if (answer := self.answer(future)) is not None:
                    job = running.pop(future)
                    top_up()
                    yield job, answer
                    self._discard(answer)
                    self.forget(future)

    def fetch(self, answer: Answer, sizes: Mapping[str, int], folder: Path) -> None:
        """Copy files of an errand, through the scheduler: this computer need not be able to reach the workers."""
        for name, size in sizes.items():
            (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                for piece in range(math.ceil(size / PIECE_BYTES)):
                    file.write(self._piece(answer, name, piece))
            sync_file(path)

    def close(self) -> None:
        with suppress(Exception):  # The scheduler may be what failed.
            if self._sent and self._client.status == "running":
                self._client.cancel(list(self._sent.values()))
                self._client.run(sweep, on_error="ignore", callback_timeout=2)

    def _piece(self, answer: Answer, name: str, piece: int) -> bytes:
        arguments = answer.key, name, piece * PIECE_BYTES, PIECE_BYTES
        try:
            return self._client.run(read_piece, *arguments, workers=[answer.worker])[answer.worker]
        except Exception as error:
            raise FilesLost(f"the worker at {answer.worker} was lost before the take was fetched") from error

    def _discard(self, answer: Answer) -> None:
        with suppress(Exception):  # If the worker has gone, so have its files.
            if answer.worker in self._client.nthreads():
                self._client.run(discard, answer.key, workers=[answer.worker])

    def _manned_slots(self) -> int:
        if slots := self.slots():
            self._last_manned = time.monotonic()
        elif time.monotonic() > self._last_manned + NO_WORKERS_S:
            raise CrowdwrightError(
                f"the scheduler at {self._address} has had no workers for {NO_WORKERS_S:g} s. "
                f"Start some with `dask worker {self._address}`."
            )
        else:
            log.info("The scheduler at %s has no workers; waiting up to %g s for one.", self._address, NO_WORKERS_S)
        return max(slots, 1)  # An errand that waits is what makes an adaptive cluster grow.

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask has many ways to say so.
            raise CrowdwrightError(
                f"the cluster at {self._address} stopped answering ({type(error).__name__}). "
                "Check that its scheduler is running, with the same Python and Dask as here."
            ) from error
