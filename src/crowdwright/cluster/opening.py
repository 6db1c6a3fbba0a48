"""Starting a cluster on this computer or joining another, and leaving it tidily."""

import asyncio
import logging
import signal
import sys
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory

import dask
from distributed import Client, LocalCluster, Security, rpc
from distributed.versions import VersionMismatchWarning

from crowdwright.cluster.choice import Where
from crowdwright.cluster.farm import Farm
from crowdwright.errors import CrowdwrightError
from crowdwright.kernels.launcher import Launcher

CONNECT_S = 5
USUAL_WORKERS = 16  # At most, unless more are asked for: each is a process with the whole engine in it.
SILENT = logging.CRITICAL + 1

LOCAL_SETTINGS = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
    "distributed.scheduler.worker-ttl": None,  # A process that dies here is noticed at once; a busy one is not dead.
    "distributed.admin.system-monitor.gil.enabled": False,
}


@contextmanager
def open_farm(where: Where, most_useful: int, scratch: Path | None = None) -> Iterator[Farm]:
    """Workers that are started here number at most `most_useful`, and keep their files under `scratch`."""
    with ExitStack() as stack:
        stack.enter_context(_hushed())
        address = where.scheduler
        if address is None:
            workers = min(where.workers or min(Launcher().threads, USUAL_WORKERS), most_useful)
            folder = stack.enter_context(TemporaryDirectory("", "crowdwright-", scratch, ignore_cleanup_errors=True))
            stack.enter_context(dask.config.set({**LOCAL_SETTINGS, "temporary-directory": folder}))
            with _deaf_to_ctrl_c():
                address = _start(workers, stack).scheduler_address
        else:
            _require_scheduler(address)
        client = _connect(address)
        stack.callback(_close, client)
        farm = Farm(client, address)
        stack.callback(farm.close)
        farm.require_same_engine()
        yield farm


def _start(workers: int, stack: ExitStack) -> LocalCluster:
    try:
        cluster = LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",  # Dask always opens this port. It is given no pages.
            scheduler_kwargs={"dashboard": False},
            memory_limit=0,  # One large take may rightly need more than an equal share.
            silence_logs=SILENT,
        )
    except RuntimeError as error:
        raise CrowdwrightError(
            f'the workers did not start ({error}). A script must do its work under `if __name__ == "__main__":`.'
        ) from error
    stack.callback(_close, cluster)
    return cluster


def _connect(address: str) -> Client:
    try:
        return Client(address, set_as_default=False, direct_to_workers=False)
    except Exception as error:
        raise CrowdwrightError(
            f"the scheduler at {address} did not let us in ({type(error).__name__}: {error}). "
            "Give it the same Python and Dask as here."
        ) from error


def _require_scheduler(address: str) -> None:
    try:
        with ThreadPoolExecutor(1) as aside:  # A notebook's own thread already has an event loop.
            kind = aside.submit(asyncio.run, _who_answers(address)).result()
        if kind == "Scheduler":
            return
        why = f"that is a {kind.lower()}"
    except TimeoutError:
        why = f"no reply in {CONNECT_S} s"
    except Exception as error:  # Whatever else listens on that port can fail the handshake in any way.
        cause = error.__cause__ or error
        why = "the connection was refused" if "refused" in str(cause) else f"{type(cause).__name__}: {cause}"
    raise CrowdwrightError(
        f"no Dask scheduler answers at {address} ({why.rstrip(': ')}). "
        "Check that `dask scheduler` is running there, and that the port is its own and not its dashboard's."
    )


async def _who_answers(address: str) -> str:
    """A client would wait for ever on a port that accepts and then says nothing, as a web server's does."""
    credentials = Security().get_connection_args("client")
    async with asyncio.timeout(CONNECT_S), rpc(address, timeout=0.8 * CONNECT_S, connection_args=credentials) as other:
        return str((await other.identity())["type"])


def _close(part: Client | LocalCluster) -> None:
    with suppress(Exception):  # The work is done, or another error is on its way.
        part.close()


@contextmanager
def _hushed() -> Iterator[None]:
    """Dask logs tracebacks for what it recovers from, such as a lost worker. What it cannot mend reaches us."""
    with ExitStack() as stack, warnings.catch_warnings():
        warnings.simplefilter("ignore", VersionMismatchWarning)  # The versions that matter are checked.
        warnings.filterwarnings("ignore", "Sending large graph")
        for log in map(logging.getLogger, ("distributed", "distributed.client", "tornado.application")):
            stack.callback(log.setLevel, log.level)
            log.setLevel(SILENT)
        yield


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C reaches every process, and this one answers for all. What starts in the block inherits the mask."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its start would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
