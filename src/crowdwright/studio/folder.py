"""The scene's folder, outside which the studio reads and writes nothing."""

import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from crowdwright.errors import InputError
from crowdwright.files import atomic_path, follow_links
from crowdwright.importers.meshes import MESHES
from crowdwright.importers.plans import READERS
from crowdwright.scene.faults import shown
from crowdwright.scene.shapes import PICTURES

SCRATCH, EXPORTS = ".crowdwright-studio", "exports"
SCENE_ENDINGS = (".yaml", ".yml", ".json")
SHAPE_ENDINGS = tuple(dict.fromkeys([*READERS, *MESHES, *PICTURES]))
LONGEST_NAME = 200  # bytes
MOST_LISTED = 200


def _is_plain(name: str, endings: tuple[str, ...]) -> bool:
    is_one_step = name.isprintable() and not (name.startswith(".") or {*"/\\:"} & {*name})
    return is_one_step and len(name.encode()) <= LONGEST_NAME and name.lower().endswith(endings)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = follow_links(path)
        self.scratch = self.inside(SCRATCH)
        self.scratch.mkdir(exist_ok=True)
        self.inside(SCRATCH, ".gitignore").write_text("*\n")
        self._sweep()
        self.takes = self.scratch / f"takes-{secrets.token_hex(4)}"
        self._claim = FileLock(f"{self.takes}.lock", thread_local=False)
        self._claim.acquire()
        self.takes.mkdir()

    def close(self) -> None:
        self._claim.release()
        self._sweep()
        with suppress(OSError):
            if [each.name for each in self.scratch.iterdir()] == [".gitignore"]:
                shutil.rmtree(self.scratch)

    def inside(self, *names: str) -> Path:
        path = self.path.joinpath(*names)
        if not follow_links(path).is_relative_to(self.path):
            raise InputError(f"{shown('/'.join(names))} leads out of the scene's folder. Put a copy there instead.")
        return path

    def keep(self, name: str, data: bytes) -> str:
        """Copies in a plan or a picture from the page, replacing nothing. Returns the name that it has here."""
        if not _is_plain(name, SHAPE_ENDINGS):
            raise InputError(f"{shown(name)} cannot be a shape. Use a file that ends in {', '.join(SHAPE_ENDINGS)}.")
        for path in self._numbered(Path(name).stem, Path(name).suffix):
            if not os.path.lexists(path):
                with atomic_path(path) as draft:
                    draft.write_bytes(data)
            is_as_long = not path.is_symlink() and path.is_file() and path.stat().st_size == len(data)
            if is_as_long and path.read_bytes() == data:
                break
        return path.name

    def scene(self, name: str) -> Path:
        """By a name that came from the page."""
        if not _is_plain(name, SCENE_ENDINGS):
            raise InputError(f"{shown(name)} cannot be a scene here. Use a name such as shot.yaml, with no folder.")
        return self.inside(name)

    def scenes(self) -> list[str]:
        names = (each.name for each in self.path.iterdir() if each.name.lower().endswith(SCENE_ENDINGS))
        return sorted(name for name in names if not name.startswith("."))[:MOST_LISTED]

    def journal(self, name: str) -> Path:
        """Where a scene's unsaved text is kept."""
        return self.inside(SCRATCH, f"unsaved-{hashlib.sha256(os.fsencode(name)).hexdigest()[:16]}.json")

    def journals(self) -> Iterator[Path]:
        return (self.inside(SCRATCH, each.name) for each in self.scratch.glob("unsaved-*.json"))

    def unused(self, stem: str, ending: str, within: str = "") -> Path:
        return next(path for path in self._numbered(stem, ending, within) if not os.path.lexists(path))

    def _numbered(self, stem: str, ending: str, within: str = "") -> Iterator[Path]:
        return (self.inside(within) / f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))

    def _sweep(self) -> None:
        """Remove the takes of studios that have ended, in whatever way."""
        for lock in self.scratch.glob("takes-*.lock"):
            with suppress(Timeout, OSError):
                with FileLock(lock, timeout=0):
                    shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
                lock.unlink(missing_ok=True)
