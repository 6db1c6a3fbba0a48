"""The simulation of each edit, of which only the latest goes on."""

import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from crowdwright.studio.document import Version
from crowdwright.studio.folder import Folder
from crowdwright.studio.worker import Worker

if TYPE_CHECKING:
    from crowdwright.studio.footage import Footage

MOST_WARNINGS = 20


@dataclass(eq=False)
class Run:
    """Its `stage` goes from `starting` through `running` and `judging` to `done`, unless it is cut short."""

    id: str
    text: str
    file: Path
    take: Path
    stage: str = "starting"
    frames: int = 0
    total: int = 0
    fault: dict[str, Any] | None = None
    warnings: list[dict[str, Any]] = field(default_factory=list)
    report: dict[str, Any] | None = None

    @property
    def is_complete(self) -> bool:
        return 0 < self.frames == self.total

    @property
    def is_busy(self) -> bool:
        return self.stage in ("starting", "running", "judging")

    @cached_property
    def footage(self) -> "Footage":
        from crowdwright.studio.footage import Footage

        return Footage(self.take)

    def describe(self) -> dict[str, Any]:
        shown = ("id", "stage", "frames", "total", "fault", "warnings", "report")
        return {name: getattr(self, name) for name in shown}


class Runs:
    """`post(function)` has a function called in the studio's own thread."""

    def __init__(self, folder: Folder, post: Callable[[Callable[[], None]], None]) -> None:
        self._folder, self._post, self.worker = folder, post, Worker()
        self.kept: dict[str, Run] = {}  # The oldest first.
        self.latest: Run | None = None
        self.pinned: Run | None = None

    @property
    def good(self) -> Run | None:
        """The latest that has frames to show."""
        return next((run for run in reversed(self.kept.values()) if run.frames), None)

    def start(self, version: Version) -> None:
        name, is_empty = secrets.token_hex(6), version.data is not None and not version.data.get("groups")
        take = self._folder.takes / name / f"{Path(version.name).stem}.take"
        run = self.latest = self.kept[name] = Run(name, version.text, self._folder.path / version.name, take)
        if is_empty:
            run.stage = "empty"
            self.worker.start("crowdwright.studio.jobs:warm_up", (), lambda kind, news: self._post(lambda: None))
        else:
            self.worker.start("crowdwright.studio.jobs:simulate", (run.text, run.file, take), partial(self._hear, run))
        self._prune()

    def forget(self) -> None:
        """Another scene's results are of no use to this one."""
        for run in self.kept.values():
            run.frames = run.frames if run is self.pinned else 0

    def _hear(self, run: Run, kind: str, news: Any) -> None:
        self._post(partial(self._note, run, kind, news))

    def _note(self, run: Run, kind: str, news: Any) -> None:
        if kind == "frames":
            if run is self.latest:
                run.frames, run.total = news
            run.stage = "judging" if run.is_complete else "running"
        elif kind == "warning":
            if news not in run.warnings and len(run.warnings) < MOST_WARNINGS:
                run.warnings.append(news)
        elif kind != "compiling":
            run.stage = kind
            run.report, run.fault = (news, None) if kind == "done" else (None, news)
            self._prune()

    def _prune(self) -> None:
        """A page shows the last whole take until the new one reaches its playhead."""
        whole = next((run for run in reversed(self.kept.values()) if run.is_complete and run is not self.latest), None)
        for run in [*self.kept.values()]:
            if run not in (self.latest, self.good, whole, self.pinned) and not run.is_busy:
                del self.kept[run.id]
                shutil.rmtree(run.take.parent, ignore_errors=True)
