"""One run at a time on an output."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from crowdwright.errors import CrowdwrightError


@contextmanager
def exclusive(take: Path) -> Iterator[None]:
    """Hold a lock file beside the take. The system frees the lock if the process dies; a tidy exit removes the file."""
    path = take.with_name(f".{take.name}.lock")
    lock = FileLock(path, timeout=0)
    before = _identity(path)
    try:
        lock.acquire()
        # A run that has just ended may have removed the file, and a lock on a removed file keeps nobody out.
        after = _identity(path)
        if after is None or before not in (None, after):
            lock.release()
            raise Timeout(str(path))
    except Timeout:
        raise CrowdwrightError(
            f"{take}: another run is writing this take. Wait for it, or choose another name with -o."
        ) from None
    try:
        yield
    finally:
        if os.name == "nt":  # There a file can be removed only once nobody has it open.
            lock.release()
        with suppress(OSError):
            path.unlink()
        lock.release()


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
