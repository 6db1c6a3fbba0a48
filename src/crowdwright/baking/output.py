"""The folders of one output name, and the order of renames that never loses a take.

NAME.take                  the take; a run writes straight into it if the name was free
NAME.take.unfinished       else the run writes here, and this takes the name when it is complete
.NAME.take.scratch/        folders that are half made or half deleted, so that the two above never are
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from crowdwright.baking.lock import exclusive
from crowdwright.errors import InputError
from crowdwright.files import blame, follow_links, rename, require_parent, sync_folder
from crowdwright.take import layout
from crowdwright.take.manifest import is_take


class Output:
    def __init__(self, path: Path) -> None:
        require_parent(path)
        # Through a link, replace what it points at, and keep the link.
        self.take = follow_links(path) if path.is_symlink() else path
        if self.take.name in ("", ".."):
            raise InputError(f"{path}: this does not name a take. Give a name such as shot.take.")
        if self.take.name.endswith(layout.UNFINISHED):
            raise InputError(
                f"{path}: names that end in {layout.UNFINISHED} are kept for runs that stopped. "
                f"Give the take's own name, {str(path).removesuffix(layout.UNFINISHED)}."
            )
        self.unfinished = self.take.with_name(self.take.name + layout.UNFINISHED)
        self._scratch = layout.scratch_folder(self.take)
        self._set_aside = layout.set_aside(self.take)
        self._intent = self._scratch / "intent"

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Keep other runs out, and clear up after one that was killed and after this one."""
        with blame(self.take, self.take.name), exclusive(self.take):
            self._tidy()
            self._require_replaceable()
            try:
                yield
            finally:
                with suppress(OSError):  # The next run tries again.
                    self._tidy()

    def latest(self) -> Path | None:
        """The folder that the last run wrote."""
        return next((folder for folder in (self.unfinished, self.take) if folder.exists()), None)

    def note_intent(self, recipe: str) -> None:
        """Record a fresh run that has no folder yet, so that resuming it is not mistaken for resuming an older one."""
        if self.latest() is not None:
            self._scratch.mkdir(exist_ok=True)
            self._intent.write_bytes(recipe.encode())

    def intended(self, recipe: str) -> bool:
        return self._intent.is_file() and self._intent.read_bytes() == recipe.encode()

    def drop_intent(self) -> None:
        self._intent.unlink(missing_ok=True)

    def start(self, create: Callable[[Path], object]) -> Path:
        """Have `create` make an empty take out of sight, move it to where the frames go, and return that place."""
        made = self._scratch_name()
        create(made)
        self._require_replaceable()
        if self.unfinished.exists():
            rename(self.unfinished, self._scratch_name())
        folder = self.unfinished if self.take.exists() else self.take
        rename(made, folder)
        sync_folder(folder.parent)
        self.drop_intent()
        self._tidy()
        return folder

    def finish(self) -> None:
        """Give the name to the take that was waiting for it."""
        self.drop_intent()
        if not self.unfinished.exists():
            return
        self._require_replaceable()  # Again, as a run is long.
        if self.take.exists():
            self._scratch.mkdir(exist_ok=True)
            rename(self.take, self._set_aside)
        rename(self.unfinished, self.take)
        sync_folder(self.take.parent)

    def _scratch_name(self) -> Path:
        self._scratch.mkdir(exist_ok=True)
        return self._scratch / f"spare-{secrets.token_hex(4)}"

    def _tidy(self) -> None:
        if self._set_aside.exists():
            # Undo a swap that stopped half way; after a whole one, the earlier take may go.
            rename(self._set_aside, self._scratch_name() if self.take.exists() else self.take)
        for spare in self._scratch.glob("spare-*"):
            shutil.rmtree(spare, ignore_errors=True)
        with suppress(OSError):
            self._scratch.rmdir()

    def _require_replaceable(self) -> None:
        for folder in filter(os.path.lexists, (self.take, self.unfinished)):
            if folder.is_symlink() or not is_take(folder):
                raise InputError(
                    f"{folder}: this exists and is not a take, so it will not be replaced. "
                    "Move it, or choose another name with -o."
                )
            if foreign := layout.foreign_file(folder):
                raise InputError(
                    f"{folder}: it holds {foreign}, which is no part of a take and would be lost with it. "
                    "Move that out, or choose another name with -o."
                )
