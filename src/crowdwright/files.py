"""Writing files so that a crash leaves the old one or the new one, never a mixture."""

import errno
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from crowdwright.errors import InputError

StrPath = str | os.PathLike[str]

# Windows will not rename what a reader, an indexer or a virus scanner has open. They let go soon.
RENAME_PAUSES_S = (0.01, 0.05, 0.2, 0.5, 1.0, 2.0) if sys.platform == "win32" else ()


def rename(source: Path, target: Path) -> None:
    """Rename a file over another, or a folder to a free name."""
    for pause in RENAME_PAUSES_S:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def sync_file(path: Path) -> None:
    """Wait until a file's bytes are on the disk."""
    with path.open("r+b") as file:  # Windows syncs only what is open for writing.
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    """Wait until a folder's list of names is on the disk, where the system can tell."""
    if sys.platform == "win32":
        return
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some network drives cannot sync a folder.
            raise
    finally:
        os.close(descriptor)


def follow_links(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, it leaves a loop of links for the next call to report."""
    return Path(os.path.realpath(path))


def require_parent(path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}. Create it, or choose another place.")


@contextmanager
def blame(path: Path, working_name: str) -> Iterator[None]:
    """Make a system error that names no file, or one with `working_name` in it, name the path that the user knows."""
    try:
        yield
    except OSError as error:
        if error.errno and working_name in str(error.filename or working_name):
            error.filename = str(path)
            del error.filename2
        raise


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Yield a new, empty file with the same folder and ending, and remove it afterwards if it is still there."""
    draft = path.with_name(f".draft-{secrets.token_hex(6)}{path.suffix}")
    with blame(path, draft.name):
        try:
            draft.touch(exist_ok=False)
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Yield a temporary path, which takes the place of `path` if the block succeeds. A link is written through."""
    path = Path(path)
    require_parent(path)
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: this is a folder or a device, not a file. Choose another name.")
    target = follow_links(path) if path.is_symlink() else path
    with draft_beside(target) as draft:
        yield draft
        sync_file(draft)
        rename(draft, target)
