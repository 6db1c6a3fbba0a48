"""A wedge's folder. Whatever is in the way of a name keeps it, unless the wedge wrote it and it is unchanged.

index.html, results.csv, results.json   the contact sheet and its table
takes/seed-3-1a2b3c4d5e.take, .json     a take and its scene, named after what makes them
.wedge/                                 reviews, the digests of the sheets, and work in progress
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from crowdwright.errors import CrowdwrightError, InputError
from crowdwright.files import atomic_path, require_parent
from crowdwright.kernels import engine_digest
from crowdwright.scene import Scene
from crowdwright.take import layout, open_take
from crowdwright.take.manifest import read_manifest
from crowdwright.wedge.entries import Review
from crowdwright.wedge.figures import FIGURES


def recipe(scene: Scene) -> str:
    """A name that only the same take can have."""
    return f"seed-{scene.seed}-{_digest(_as_json(scene) + engine_digest().encode())[:10]}"


class Folder:
    def __init__(self, path: Path) -> None:
        require_parent(path)
        self.path, self._takes, self._own = path, path / "takes", path / ".wedge"
        self.scratch = self._own / "scratch"
        for folder in (path, self._takes, self._own):
            if os.path.lexists(folder) and not folder.is_dir():
                raise InputError(f"{folder}: this is a file, and a wedge needs a folder. Choose another name with -o.")
        if (path / layout.MANIFEST).exists() and (path / layout.CHUNKS).is_dir():
            raise InputError(f"{path}: this is a take, and a wedge needs its own folder. Choose another with -o.")

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Keep other wedges out. One that is refused leaves no folder behind."""
        is_new = not self.path.exists()
        self._own.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self._own / "lock").acquire(timeout=0)
        except Timeout:
            cause = "another wedge is writing this folder"
            raise CrowdwrightError(f"{self.path}: {cause}. Wait for it, or choose another with -o.") from None
        try:
            with lock:
                shutil.rmtree(self.scratch, ignore_errors=True)
                self.scratch.mkdir(exist_ok=True)
                try:
                    yield
                finally:
                    shutil.rmtree(self.scratch, ignore_errors=True)
        finally:
            if is_new and not self._takes.exists():
                shutil.rmtree(self._own, ignore_errors=True)
                with suppress(OSError):
                    self.path.rmdir()

    def place_for_take(self, name: str, scene: Scene) -> Path:
        """It is free, or holds this very take, finished and sound."""
        return _free(self._takes / f"{name}.take", lambda path: _is_take_of(path, scene))

    def keep_scene(self, name: str, scene: Scene) -> Path:
        self._takes.mkdir(exist_ok=True)
        content = _as_json(scene)
        path = _free(self._takes / f"{name}.json", lambda path: path.is_file() and path.read_bytes() == content)
        if not path.exists():
            _write(path, content)
        return path

    def review_of(self, name: str) -> Review | None:
        with suppress(OSError, ValidationError):
            review = Review.model_validate_json((self._own / f"{name}.json").read_bytes())
            return review if review.figures.keys() == FIGURES.keys() else None
        return None

    def keep_review(self, name: str, review: Review) -> None:
        _write(self._own / f"{name}.json", review.model_dump_json().encode())

    def publish(self, name: str, content: bytes) -> Path:
        """Replace an earlier wedge's file of this name, unless someone has changed it."""

        def receipt(content: bytes) -> Path:
            return self._own / f"wrote-{_digest(content)}"

        path = _free(self.path / name, lambda path: path.is_file() and receipt(path.read_bytes()).exists())
        receipt(content).touch()
        _write(path, content)
        return path


def _free(wanted: Path, is_ours: Callable[[Path], bool]) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem}-{k}") if k > 1 else wanted for k in count(1))
    return next(path for path in paths if not os.path.lexists(path) or (not path.is_symlink() and is_ours(path)))


def _is_take_of(path: Path, scene: Scene) -> bool:
    try:
        take = open_take(path)
        if not take.complete or read_manifest(path).engine != engine_digest():
            return False
        # Reading checks each frame.
        return take.scene == json.loads(_as_json(scene)) and all(frame is not None for frame in take)
    except InputError:
        return False


def _as_json(scene: Scene) -> bytes:
    return json.dumps(scene.to_dict()).encode() + b"\n"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    with atomic_path(path) as draft:
        draft.write_bytes(content)
