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
from crowdwright.files import follow_links
from crowdwright.scene.faults import shown

SCRATCH, EXPORTS = ".crowdwright-studio", "exports"
SCENE_ENDINGS = (".yaml", ".yml", ".json")
LONGEST_NAME = 200  # bytes
MOST_LISTED = 200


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

    def scene(self, name: str) -> Path:
        """By a name that came from the page."""
        is_plain = name.isprintable() and not (name.startswith(".") or {*"/\\:"} & {*name})
        if not (is_plain and len(name.encode()) <= LONGEST_NAME and name.lower().endswith(SCENE_ENDINGS)):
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
        names = (f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
        return next(path for name in names if not os.path.lexists(path := self.inside(within) / name))

    def _sweep(self) -> None:
        """Remove the takes of studios that have ended, in whatever way."""
        for lock in self.scratch.glob("takes-*.lock"):
            with suppress(Timeout, OSError):
                with FileLock(lock, timeout=0):
                    shutil.rmtree(lock.with_suffix(""), ignore_errors=True)
                lock.unlink(missing_ok=True)
