"""One run: start or resume, stream the frames, and hand over the take."""

from __future__ import annotations

import hashlib
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from crowdwright.baking.output import Output
from crowdwright.errors import InputError
from crowdwright.take import Take, TakeGroup, open_take
from crowdwright.take.manifest import read_manifest
from crowdwright.take.writer import TakeWriter, sweep

if TYPE_CHECKING:
    from crowdwright.scene import Scene
    from crowdwright.sim import Simulation

log = logging.getLogger(__package__)

Progress = Callable[[int, int], None]


@dataclass
class Run:
    scene: Scene
    output: Output
    engine: str
    stage: Callable[[Take | None], Simulation]  # It is given the take that is being resumed, if any.
    progress: Progress | None = None
    chunk_frames: int | None = None

    def __post_init__(self) -> None:
        self._scene_data = json.loads(json.dumps(self.scene.to_dict()))  # As a take would give it back.
        self._recipe = hashlib.sha256(json.dumps(self._scene_data).encode()).hexdigest()
        self._folder: Path | None = None

    def bake(self, *, resume: bool) -> None:
        try:
            with self.output.claim():
                earlier = self._find_resumable() if resume else None
                if earlier is None:
                    self._start()
                else:
                    self._resume(earlier)
                self.output.finish()
        except BaseException as error:
            if self._folder is not None:
                with suppress(OSError, InputError):
                    error.add_note(self._whereabouts(self._folder))
            raise

    def _start(self) -> None:
        self.output.note_intent(self._recipe)
        try:
            simulation = self.stage(None)
        except InputError:
            self.output.drop_intent()
            raise
        folder = self._folder = self.output.start(lambda folder: self._create(folder, simulation))
        self._record(simulation, TakeWriter(folder))

    def _create(self, folder: Path, simulation: Simulation) -> None:
        scene = self.scene
        TakeWriter.create(
            folder,
            scene=self._scene_data,
            fps=scene.frame_rate,
            start_frame=scene.start_frame,
            planned_frames=scene.frame_count,
            origin=simulation.origin,
            groups=[TakeGroup(name=g.name, colour=c) for g, c in zip(scene.groups, scene.colours(), strict=True)],
            agents=simulation.agents,
            engine=self.engine,
            tilts=any(group.fly for group in scene.groups),
            searches=simulation.searches,
            chunk_frames=self.chunk_frames,
        )

    def _find_resumable(self) -> Take | None:
        if folder := self.output.latest():
            try:
                return self._require_same_run(open_take(folder))
            except InputError:
                if not self.output.intended(self._recipe):
                    raise
        log.info("There is nothing to resume in %s, so this run starts afresh.", self.output.take)
        return None

    def _require_same_run(self, take: Take) -> Take:
        then, now = take.scene, self._scene_data
        changed = sorted(key for key in then.keys() | now.keys() if then.get(key) != now.get(key))
        if changed == ["seed"]:
            cause = f"it was run with seed {then.get('seed', 0)}, not {self.scene.seed}"
            remedy = f"Give --seed {then.get('seed', 0)}, or leave"
        elif changed:
            cause, remedy = f"the scene has changed since it was run ({', '.join(changed)})", "Undo that, or leave"
        elif not take.complete and read_manifest(take.path).engine != self.engine:
            cause = "it was begun by another version of Crowdwright's engine, whose motion would not join up"
            remedy = "Finish it with that version, or leave"
        else:
            for _ in take:  # Reading checks each frame: never build on damage, or call a damaged take finished.
                pass
            return take
        raise InputError(f"{take.path}: cannot resume: {cause}. {remedy} out --resume to start afresh.")

    def _resume(self, take: Take) -> None:
        sweep(take.path)
        if take.complete:
            self._folder = take.path
            log.info("%s is already finished; there is nothing to simulate.", take.path)
            return
        writer = TakeWriter(take.path)
        checkpoint = writer.checkpoint()
        self._folder = take.path
        log.info("Resuming %s from frame %d.", take.path, take.start_frame + writer.frames)
        simulation = self.stage(take)
        if checkpoint is not None:
            simulation.restore(checkpoint)
        del checkpoint  # It is as large as the simulation's own state.
        self._record(simulation, writer)

    def _record(self, simulation: Simulation, writer: TakeWriter) -> None:
        # An interrupt may land anywhere, even inside a step: checkpoints are taken only between steps.
        total = self.scene.frame_count
        report = self.progress or (lambda done, total: None)
        with writer:
            report(writer.frames, total)
            for index in range(writer.frames, total):
                if index > 0:
                    simulation.step()
                writer.append(simulation.rows(), simulation.checkpoint, simulation.flocking)
                report(index + 1, total)

    def _whereabouts(self, folder: Path) -> str:
        if not folder.exists():  # It has already taken the name.
            folder = self.output.take
        manifest = read_manifest(folder)
        note = f"The frames so far, {manifest.frames} of {manifest.planned_frames}, are in {folder}."
        if folder != self.output.take and self.output.take.exists():
            note += f" The earlier {self.output.take} is unchanged."
        return note
