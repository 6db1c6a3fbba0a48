"""All that the studio knows. It lives in the server, so every tab sees the same and none can lose it.

Everything here happens in one thread, that of the event loop.
"""

import asyncio
import json
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from crowdwright.errors import InputError
from crowdwright.examples import attachments_of, example_named, example_titles
from crowdwright.files import atomic_path
from crowdwright.scene.faults import shown
from crowdwright.studio.deliveries import Deliveries
from crowdwright.studio.document import Document, Journal
from crowdwright.studio.edits import ConflictError
from crowdwright.studio.folder import Folder
from crowdwright.studio.runs import Run, Runs
from crowdwright.studio.worker import Worker

BLANK = {"version": 1, "duration": 40, "ground": {"rect": [0, 0, 40, 24]}}
BLANK_YAML = "# Metres, seconds and degrees.\nversion: 1\nduration: 40\nground: {rect: [0, 0, 40, 24]}\n"
WATCH_SECONDS = 0.3
MOST_TABS = 256


def _blank(name: str) -> str:
    return json.dumps(BLANK, indent=2) + "\n" if name.lower().endswith(".json") else BLANK_YAML


class Desk:
    def __init__(self, scene: Path | None) -> None:
        self.folder = Folder(scene.parent if scene else Path())
        name = scene.name if scene else self.folder.unused("untitled", ".yaml").name
        try:
            self.document = Document(self.folder, name, _blank(name))
        except BaseException:
            self.folder.close()
            raise
        self.runs, self.prober = Runs(self.folder, self._post), Worker()
        self.deliveries = Deliveries(self.folder, self.runs, self._post)
        self.watchers: set[asyncio.Event] = set()
        self._receipts: OrderedDict[str, int] = OrderedDict()
        self._disk_trouble: str | None = None
        self._moment = time.time_ns() // 1000  # Later than any of a studio before it.

    async def attend(self) -> None:
        """Runs until it is cancelled."""
        self._loop = asyncio.get_running_loop()
        self.settle()
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            before = self._standing()
            try:
                if self.document.look_at_disk():
                    self._disk_trouble = None
            except (InputError, OSError) as error:
                self._disk_trouble = str(error)
            if self._standing() != before:
                self.settle()

    def close(self) -> None:
        for worker in (self.runs.worker, self.prober, self.deliveries.worker):
            worker.close()
        self.folder.close()

    def state(self) -> dict[str, Any]:
        """`moment` tells a page which of two states is the newer."""
        latest, good, delivery = self.runs.latest, self.runs.good, self.deliveries.current
        return {
            "moment": self._moment,
            "document": self.document.describe() | {"trouble": self._disk_trouble},
            "receipts": self._receipts,
            "run": latest and latest.describe(),
            "isCompiling": self.runs.worker.is_compiling,
            "good": good and good.describe(),
            "delivery": delivery and delivery.describe(),
        }

    def settle(self) -> None:
        """After any change: simulate the scene if it is new, and tell the pages."""
        latest, version = self.runs.latest, self.document.now
        if latest is None or (latest.text, latest.file.name) != (version.text, version.name):
            self.runs.start(version)
        self.deliveries.catch_up()
        self._moment += 1
        for watcher in self.watchers:
            watcher.set()

    def is_new(self, tab: str, number: int) -> bool:
        """A page sends a request again if it heard no answer. It must be done only once."""
        if number <= self._receipts.get(tab, 0):
            return False
        self._receipts[tab] = number
        self._receipts.move_to_end(tab)
        if len(self._receipts) > MOST_TABS:
            self._receipts.popitem(last=False)
        return True

    def shelf(self) -> dict[str, Any]:
        unsaved = [journal.name for path in self.folder.journals() if (journal := Journal.read(path))]
        scenes = [{"name": name, "isUnsaved": name in unsaved} for name in sorted({*self.folder.scenes(), *unsaved})]
        return {"scenes": scenes, "examples": example_titles()}

    def open(self, name: str) -> None:
        if not (self.folder.scene(name).exists() or self.folder.journal(name).exists()):
            raise InputError(f"There is no scene called {shown(name)} in this folder.")
        self._switch(name, _blank(name))

    def begin(self, example: str | None) -> None:
        """Under a name that nothing has, so that saving it replaces nothing."""
        stem, text = "untitled", BLANK_YAML
        if example is not None:
            file = example_named(example)
            stem, text = file.name.removesuffix(".yaml"), file.read_text(encoding="utf-8")
            for attachment in attachments_of(stem):
                self._copy(attachment.name, attachment.read_bytes())
        names = (f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in range(1, 10_000))
        free = (name for name in names if not (self.folder.scene(name).exists() or self.folder.journal(name).exists()))
        self._switch(next(free), text)

    def run(self, name: str) -> Run:
        if (run := self.runs.kept.get(name)) is None or not run.frames:
            raise ConflictError("That result has been replaced by a newer one.")
        return run

    async def probe(self, function: str, run: Run, *arguments: Any) -> Any:
        answer: asyncio.Future[tuple[str, Any]] = self._loop.create_future()

        def hear(kind: str, news: Any) -> None:
            if kind not in ("warning", "compiling"):
                self._soon(lambda: None if answer.done() else answer.set_result((kind, news)))

        self.prober.start(f"crowdwright.studio.probing:{function}", (run.text, run.file, run.take, *arguments), hear)
        kind, news = await answer
        if kind != "done":
            raise ConflictError(news["message"] if news else "A later question took this one's place.")
        return news

    def _switch(self, name: str, if_new: str) -> None:
        """Unsaved work stays in its journal, and is there when that scene is opened again."""
        self.document, self._disk_trouble = Document(self.folder, name, if_new), None
        self.runs.forget()
        self.runs.start(self.document.now)

    def _copy(self, name: str, data: bytes) -> None:
        if not (path := self.folder.inside(name)).exists():
            with atomic_path(path) as draft:
                draft.write_bytes(data)
        elif not (path.is_file() and path.read_bytes() == data):
            raise InputError(f"The example needs a file called {name}, and this folder has one of your own.")

    def _standing(self) -> tuple[object, ...]:
        return self.document.revision, self.document.saved, self.document.theirs, self._disk_trouble

    def _post(self, function: Callable[[], None]) -> None:
        def call() -> None:
            function()
            self.settle()

        self._soon(call)

    def _soon(self, function: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The loop has closed, and the workers are about to.
            self._loop.call_soon_threadsafe(function)
