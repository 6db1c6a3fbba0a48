"""A take, finished or still growing, in the pieces that the page asks for. It packs them as the HTML export does."""

import json
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from crowdwright.characters.built_in import built_in
from crowdwright.errors import InputError
from crowdwright.export.html_cast import pack_cast, pack_character
from crowdwright.export.html_crowd import CHANNELS, Sampler, pack_block
from crowdwright.export.html_stage import describe, pack_stage, packing
from crowdwright.motion.animation import Animation
from crowdwright.motion.controls import Performance
from crowdwright.motion.playbook import playbook_of
from crowdwright.motion.sketch import sketched
from crowdwright.scene import Scene
from crowdwright.take import Take, open_take
from crowdwright.take.writer import CHUNK_FRAMES

BLOCK_AGENT_FRAMES = 250_000
MOST_ANIMATED = 10_000  # agents. A larger crowd is specks, and working out its strides would make scrubbing slow.
MOST_PLANTED = 3_000  # agents
TRAIL_AGENTS, TRAIL_SAMPLES, TRAIL_ROWS = 500, 600, 10_000_000


def bundle(plan: dict[str, Any], parts: dict[str, bytes]) -> bytes:
    """The length of a JSON head, the head, and the parts that it lists."""
    head = json.dumps({"plan": plan, "parts": [[name, len(part)] for name, part in parts.items()]}).encode()
    return b"".join([len(head).to_bytes(4, "little"), head, *parts.values()])


class Footage:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._animation: Animation | None = None

    def manifest(self) -> bytes:
        with self._lock:
            animation = self._current()
        take, cast = animation.take, pack_cast(animation)
        stage = pack_stage(take, animation.scene, take.planned_frames, _space(animation.scene) - take.origin)
        plan = describe(take) | cast.plan | stage.plan
        plan |= {"frameCount": take.planned_frames, "crowd": packing(1, _block_frames(take), CHANNELS)}
        plan |= {"plantsFeet": len(take.agents) <= MOST_PLANTED, "isAnimated": len(take.agents) <= MOST_ANIMATED}
        return bundle(plan, cast.parts | stage.parts)

    def block(self, index: int, *, is_draft: bool) -> tuple[bytes, int]:
        """As many of its frames as there are, and how many that is. A draft is quick, and its poses are rough."""
        with self._lock:
            animation = self._current()
            take, size = animation.take, _block_frames(animation.take)
            if not (indices := range(index * size, min((index + 1) * size, len(take)))):
                raise InputError("Those frames have not been simulated.")
            numbers, sampler = [take.start_frame + each for each in indices], Sampler(take)
            if len(take.agents) > MOST_ANIMATED:
                performances: Iterator[Performance] = (sketched(animation, take.frame(number)) for number in numbers)
            elif is_draft:
                performances = (sketched(animation, *animation.phases.read(each)) for each in indices)
            else:
                performances = animation.frames(numbers, plant_feet=len(take.agents) <= MOST_PLANTED)
            samples = []
            for performance in performances:
                sampler.count_cycles(performance)
                samples.append(sampler(performance))
        return pack_block(samples), len(samples)

    def trails(self, agent: int | None) -> bytes:
        """Of one agent, or of some of all. `spots` is (samples, ids, 3) from the origin, with NaN for the absent."""
        take = open_take(self._path)
        count = len(take.agents)
        ids = np.unique(np.linspace(0, count - 1, TRAIL_AGENTS).astype(int)) if agent is None else np.array([agent])
        step = max(-(-len(take) // min(TRAIL_SAMPLES, max(TRAIL_ROWS // count, 2))), round(take.fps / 6), 1)
        spots = np.full((len(range(0, len(take), step)), len(ids), 3), np.nan, "<f4")
        for row, index in zip(spots, range(0, len(take), step), strict=True):
            frame = take.frame(take.start_frame + index)
            _, own, theirs = np.intersect1d(ids, frame.ids, assume_unique=True, return_indices=True)
            row[own] = frame.positions[theirs] - take.origin
        return bundle({"step": step, "ids": ids.tolist()}, {"spots": spots.tobytes()})

    def _current(self) -> Animation:
        if self._animation is None:
            self._animation = Animation(open_take(self._path), threads=1)
        elif not self._animation.take.complete:
            self._animation.take.catch_up()
            if any(cue.origin for cue in self._animation.scene.cues):  # A wave is timed by the frames that there are.
                self._animation = Animation(self._animation.take, threads=1)
        return self._animation


def _space(scene: Scene) -> np.ndarray:
    """(2, 3): where the crowd may go. Where it does go is not yet known, and would differ after every edit."""
    ground = scene.ground.geometry()
    corners = np.reshape(ground.bounds, (2, 2))
    altitudes = [group.fly.altitude[1] for group in scene.groups if group.fly]
    return np.c_[corners, [scene.relief.height(*corners.T).min(), max([scene.relief.highest(ground), *altitudes])]]


def _block_frames(take: Take) -> int:
    """A power of two, so that it fits the chunks in which frames are stored."""
    most = max(BLOCK_AGENT_FRAMES // len(take.agents), 1)
    return min(1 << most.bit_length() - 1, CHUNK_FRAMES)


def warm_up() -> None:
    """Build the person while the first frames are simulated."""
    pack_character(playbook_of(built_in("person")))
