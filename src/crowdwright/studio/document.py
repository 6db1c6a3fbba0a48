"""The scene that is being edited: its text, its history, and how it stands to its file."""

import json
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from crowdwright.errors import InputError
from crowdwright.files import atomic_path
from crowdwright.scene import SceneError, limits
from crowdwright.scene.faults import shown
from crowdwright.scene.loading import read_data
from crowdwright.studio.edits import Change, ConflictError, changed, disturbs
from crowdwright.studio.folder import Folder
from crowdwright.studio.rewriting import plain, restyled, rewritten_json, rewritten_yaml

MOST_CHARACTERS = limits.YAML_MEGABYTES * 1_000_000
MOST_UNDONE, HISTORY_CHARACTERS = 500, 200_000_000
MOST_BEHIND = 64  # revisions by which a tab may lag and still have its edit checked and taken


@dataclass(frozen=True)
class Version:
    """The text is the file's own, with any byte order mark and its line ends."""

    name: str
    text: str

    @cached_property
    def data(self) -> dict[str, Any] | None:
        """None if it is not even keys and values."""
        try:
            data, _ = read_data(plain(self.text), self.name)
            return json.loads(_sendable(data)) if isinstance(data, dict) else None
        except (SceneError, TypeError, ValueError):
            return None

    def saying(self, new: dict[str, Any]) -> "Version":
        text, is_json = plain(self.text), self.name.lower().endswith(".json")
        text = rewritten_json(text, new) if is_json else rewritten_yaml(text, self.data, new)
        return Version(self.name, restyled(text, self.text))


class Journal(BaseModel):
    name: str
    text: str
    saved: str | None

    @staticmethod
    def read(path: Path) -> "Journal | None":
        try:
            return Journal.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            return None


class Document:
    def __init__(self, folder: Folder, name: str, if_new: str) -> None:
        self._folder, self._stamp = folder, _stamp_of(folder.inside(name))
        self.saved = _read(folder.inside(name))  # What the file held when we last agreed with it.
        self.theirs: str | None = None  # What it holds instead, while the user has yet to choose.
        self.now = Version(name, if_new if self.saved is None else self.saved)
        self.revision = time.time_ns() // 1000  # So that a page from before a restart has an older one.
        self._pristine = self.now.text
        self._past: deque[str] = deque(maxlen=MOST_UNDONE)
        self._future: list[str] = []
        self._log: deque[tuple[int, str, Version]] = deque(maxlen=MOST_BEHIND)  # Who changed each revision.
        self._gesture: str | None = None
        journal = Journal.read(folder.journal(name))
        self.was_recovered = journal is not None and journal.text != self.now.text
        if journal is not None and self.was_recovered:
            self.theirs = self.saved if journal.saved != self.saved else None
            self.saved = journal.saved if self.theirs is not None else self.saved
            self._advance(journal.text, "")
            self._log.clear()  # This is the very text that a page which is still open was editing.

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.now.name,
            "revision": self.revision,
            "text": plain(self.now.text),
            "data": self.now.data,
            "isSaved": self.now.text == self.saved,
            "isOnDisk": self.saved is not None,
            "isBlank": self.saved is None and not (self._past or self._future),
            "canUndo": bool(self._past),
            "canRedo": bool(self._future),
            "inConflict": self.theirs is not None,
            "wasRecovered": self.was_recovered,
        }

    def edit(self, changes: Sequence[Change], base: int, author: str, gesture: str | None = None) -> None:
        """Edits in a row with one `gesture`, such as the drag of a slider, are undone together."""
        if self.now.data is None:
            raise InputError("The scene's text cannot be read. Correct it under Source first.")
        for before, after in self._by_others(base, author):
            if any(disturbs(before.data, after.data, change) for change in changes):
                raise ConflictError("That had just been changed elsewhere, so your edit was not made. Try it again.")
        version = self.now.saying(changed(self.now.data, changes))
        if version.data is None:
            raise InputError("That edit would leave the file unreadable, as by removing an anchor. Make it in Source.")
        self._advance(version, author, gesture)

    def replace(self, text: str, base: int, author: str) -> None:
        if self._by_others(base, author):
            raise ConflictError("The scene has been changed elsewhere since you began. Copy your text, and try again.")
        self._advance(restyled(plain(text), self.now.text), author)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def save(self, *, overwrite: bool = False) -> None:
        path = self._folder.inside(self.now.name)
        self._notice(_read(path))
        if self.theirs is not None and not overwrite:
            raise ConflictError(f"{shown(path.name)} has changed on disk. Choose which version to keep.")
        self._write(path)

    def save_as(self, name: str) -> None:
        path, was = self._folder.scene(name), self.now.name
        if name == was:
            return self.save()
        if path.exists() or self._folder.journal(name).exists():
            raise InputError(f"There is already a scene called {shown(name)}. Choose another name.")
        if name.lower().endswith(".json") != was.lower().endswith(".json"):
            raise InputError(f"This scene is not written in that format. End the name with {Path(was).suffix}.")
        self._write(path)
        self._folder.journal(was).unlink(missing_ok=True)
        self.now = Version(name, self.now.text)

    def take_theirs(self) -> None:
        """Ours is one undo away."""
        if (theirs := self.theirs) is not None:
            self.saved, self.theirs = theirs, None
            self._advance(theirs, "")

    def look_at_disk(self) -> bool:
        """Returns whether the file has been touched since the last look."""
        path = self._folder.inside(self.now.name)
        if (stamp := _stamp_of(path)) == self._stamp:
            return False
        self._stamp = stamp
        self._notice(_read(path))
        return True

    def _notice(self, on_disk: str | None) -> None:
        if on_disk in (None, self.saved, self.now.text):
            self.theirs = None
            if on_disk != self.saved:
                self.saved = on_disk
                self._keep_journal()
            return
        self.theirs = on_disk
        if self.now.text == self.saved:
            self.take_theirs()

    def _write(self, path: Path) -> None:
        mode = path.stat().st_mode if path.exists() else None
        with atomic_path(path) as draft:
            draft.write_bytes(self.now.text.encode())
            if mode is not None:
                draft.chmod(mode)
        self.saved, self.theirs, self.was_recovered, self._gesture = self.now.text, None, False, None
        self._keep_journal()

    def _by_others(self, base: int, author: str) -> list[tuple[Version, Version]]:
        if self._log and len(self._log) == MOST_BEHIND and base < self._log[0][0]:
            if any(who != author for _, who, _ in self._log):
                raise ConflictError("This tab has fallen far behind another, so your edit was not made. Try it again.")
            return []
        afters = [*(version for _, _, version in self._log), self.now][1:]
        steps = zip(self._log, afters, strict=True)
        return [(before, after) for (revision, who, before), after in steps if revision >= base and who != author]

    def _advance(self, to: Version | str, author: str, gesture: str | None = None) -> None:
        version = Version(self.now.name, to) if isinstance(to, str) else to
        if len(version.text) > MOST_CHARACTERS:
            raise InputError(f"The scene would be over the studio's limit of {limits.YAML_MEGABYTES} MB.")
        if version.text != self.now.text:
            if gesture is None or gesture != self._gesture:
                self._past.append(self.now.text)
            while sum(map(len, self._past)) > HISTORY_CHARACTERS:
                self._past.popleft()
            self._future.clear()
            self._become(version, author, gesture)

    def _travel(self, source: deque[str] | list[str], sink: deque[str] | list[str]) -> None:
        if source:
            sink.append(self.now.text)
            self._become(Version(self.now.name, source.pop()), "", None)

    def _become(self, version: Version, author: str, gesture: str | None) -> None:
        self._log.append((self.revision, author, self.now))
        self.now, self.revision, self._gesture = version, self.revision + 1, gesture
        self._keep_journal()

    def _keep_journal(self) -> None:
        path = self._folder.journal(self.now.name)
        if self.now.text == self.saved or (self.saved is None and self.now.text == self._pristine and self._future):
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(exist_ok=True)  # `git clean` may have been here.
        with atomic_path(path) as draft:
            draft.write_bytes(
                Journal(name=self.now.name, text=self.now.text, saved=self.saved).model_dump_json().encode()
            )


def _sendable(data: object) -> bytes:
    """It fails on a repeated key, on NaN, and on half of a surrogate pair."""
    return json.dumps(data, allow_nan=False, ensure_ascii=False).encode()


def _stamp_of(path: Path) -> tuple[int, ...] | None:
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def _read(path: Path) -> str | None:
    if not path.exists():
        return None
    if not path.is_file():
        raise InputError(f"{shown(path.name)} is not a file. Give the path of a YAML or JSON scene.")
    if path.stat().st_size > MOST_CHARACTERS:
        raise InputError(f"{shown(path.name)} is over the studio's limit of {limits.YAML_MEGABYTES} MB.")
    try:
        return path.read_bytes().decode()
    except UnicodeDecodeError:
        raise InputError(f"{shown(path.name)} is not UTF-8 text. Save the scene as UTF-8.") from None
