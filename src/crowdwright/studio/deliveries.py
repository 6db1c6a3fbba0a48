"""Exports and renders, one at a time, into a folder beside the scene."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from crowdwright.errors import InputError
from crowdwright.studio.folder import EXPORTS, Folder
from crowdwright.studio.runs import Run, Runs
from crowdwright.studio.worker import Worker


class Order(BaseModel):
    """Options are checked where they are used. None of them is a path."""

    model_config = ConfigDict(extra="forbid")

    format: Literal["usd", "usda", "glb", "fbx", "html", "csv", "parquet", "mp4", "png"]
    preset: str | None = None
    layout: str | None = None
    detail: str | None = None
    frames: str | None = None
    frame: int | None = None
    size: str | None = None

    def options(self) -> dict[str, Any]:
        unused = {"preset", "layout", "detail"} if self.format in ("mp4", "png") else {"frame", "size"}
        return self.model_dump(exclude_none=True, exclude={"format", *unused})


@dataclass(eq=False)
class Delivery:
    """Its `stage` is `waiting` for the simulation, `working`, and then as its job ended."""

    order: Order
    run: Run
    path: Path
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    stage: str = "waiting"
    progress: float | None = None
    message: str | None = None

    def describe(self) -> dict[str, Any]:
        file = f"{EXPORTS}/{self.path.name}"
        return {"id": self.id, "file": file, "stage": self.stage, "progress": self.progress, "message": self.message}


class Deliveries:
    def __init__(self, folder: Folder, runs: Runs, post: Callable[[Callable[[], None]], None]) -> None:
        self._folder, self._runs, self._post, self.worker = folder, runs, post, Worker()
        self.current: Delivery | None = None

    def order(self, order: Order) -> None:
        run = self._runs.latest
        if self.current and self.current.stage in ("waiting", "working"):
            raise InputError("Another export is under way. Wait for it, or cancel it.")
        if run is None or not (run.is_busy or run.is_complete):
            raise InputError("There is no shot to export. Add a crowd, or correct the scene.")
        self._folder.inside(EXPORTS, "textures")  # USD writes there.
        self.current = Delivery(order, run, self._folder.unused(run.file.stem, f".{order.format}", EXPORTS))

    def cancel(self) -> None:
        if self.current and self.current.stage == "working":
            self.worker.cancel()
        else:
            self.current = None

    def catch_up(self) -> None:
        """Begin once the simulation has ended. While it waits, an order follows the edits."""
        delivery, run = self.current, self._runs.latest
        if delivery is None or run is None or delivery.stage != "waiting":
            return
        if run.is_complete:
            delivery.stage, delivery.run = "working", run
            self._runs.pinned = run
            arguments = run.take, delivery.path, delivery.order.options()
            self.worker.start("crowdwright.studio.jobs:deliver", arguments, partial(self._hear, delivery))
        elif not run.is_busy:
            delivery.stage, delivery.message = "fault", "The simulation did not finish."

    def _hear(self, delivery: Delivery, kind: str, news: Any) -> None:
        self._post(partial(self._note, delivery, kind, news))

    def _note(self, delivery: Delivery, kind: str, news: Any) -> None:
        if kind == "progress":
            delivery.progress = news
            return
        delivery.message = news["message"] if news else delivery.message
        if kind not in ("warning", "compiling"):
            delivery.stage, self._runs.pinned = kind, None
