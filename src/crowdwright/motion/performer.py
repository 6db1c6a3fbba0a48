"""Works out the controls, a block of frames at a time, from the few seconds round it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from operator import index as whole

import numpy as np

from crowdwright.kernels.launcher import Launcher
from crowdwright.motion import planting, seating, walking
from crowdwright.motion.cast import Cast
from crowdwright.motion.controls import CONTROLS, Performance
from crowdwright.motion.cueing import Cueing
from crowdwright.motion.floor import Floor
from crowdwright.motion.footprints import Bodies, plan_footprints
from crowdwright.motion.phases import FLY, Phases
from crowdwright.motion.playbook import Playbook
from crowdwright.motion.stretch import Stretch, gather, samples_of
from crowdwright.scene import Scene
from crowdwright.take import Take

BLOCK_AGENT_FRAMES = 2_400_000  # 220 MB of controls
BLOCK_FRAMES = (8, 768)
PIECE_AGENT_FRAMES = 120_000  # What is worked on at once stays in the processor's cache.
CADENCE_SMOOTHING = 0.2  # seconds each way
LONGEST_STRIDE = 4.0  # seconds that are looked ahead for a footprint, at most


class Performer:
    def __init__(self, take: Take, scene: Scene, cast: Cast, playbooks: Sequence[Playbook], launch: Launcher) -> None:
        self._take, self._cast, self._playbooks, self._launch = take, cast, playbooks, launch
        self.phases, self._cueing = Phases(take, cast, playbooks), Cueing(take, scene, cast)
        self._floor, self._has_seats, self._dt = Floor(scene, take.origin), bool(scene.stands), float(1 / take.fps)
        self._read: dict[int, tuple[np.ndarray, np.ndarray]] = {}
        slowest = min((book.ladder.cadences.min() for book in playbooks if len(book.tables.legs)), default=np.inf)
        self._stride = min(math.sqrt(cast.scale.max(initial=0)) / slowest, LONGEST_STRIDE)

    def perform(self, numbers: Iterable[int], plant_feet: bool) -> Iterator[Performance]:
        size = int(np.clip(BLOCK_AGENT_FRAMES // max(len(self._take.agents), 1), *BLOCK_FRAMES))
        block: list[int] = []
        for number in map(whole, numbers):
            if block and not block[-1] < number < block[0] + size:
                yield from self._block(block, plant_feet)
                block = []
            block.append(number)
        if block:
            yield from self._block(block, plant_feet)

    def _block(self, numbers: list[int], plant_feet: bool) -> Iterator[Performance]:
        take = self._take
        frames = [take.frame(number) for number in numbers]
        is_there = np.zeros(len(take.agents), bool)
        for frame in frames:
            is_there[frame.ids] = True
        ids = np.flatnonzero(is_there).astype(np.int32)

        seconds = walking.REACH + self._has_seats * seating.REACH + plant_feet * (self._stride + planting.REACH)
        margin = math.ceil(seconds / self._dt) + 6  # Each smoothing may round up.
        indices = range(numbers[0] - take.start_frame - margin, numbers[-1] - take.start_frame + margin + 1)
        window = self._window(indices)
        times, wanted = np.array(indices) * self._dt, np.array(numbers) - numbers[0] + margin
        controls = np.zeros((len(numbers), len(ids)), CONTROLS)
        each = max(PIECE_AGENT_FRAMES // len(indices), 1)
        pieces = [
            (playbook, own[first : first + each])
            for character, playbook in enumerate(self._playbooks)
            for own in [np.flatnonzero(self._cast.character[ids] == character)]
            for first in range(0, len(own), each)
        ]

        def work(start: int, stop: int) -> None:
            for playbook, own in pieces[start:stop]:
                stretch = Stretch.of(ids[own], gather(window, ids[own]), times, self._dt)
                done = self._controls(stretch, playbook, wanted if plant_feet else None)
                _cells(controls)[:, own] = _cells(done)[:, wanted].T

        self._launch(work, len(pieces), least=1)
        slots = np.cumsum(is_there) - 1
        for frame, row in zip(frames, _cells(controls), strict=True):
            yield Performance(frame, row[slots[frame.ids]].view(CONTROLS))

    def _window(self, indices: range) -> list[tuple[np.ndarray, np.ndarray] | None]:
        self._read = {index: frame for index, frame in self._read.items() if index in indices}
        for index in range(max(indices.start, 0), min(indices.stop, len(self._take))):
            if index not in self._read:
                frame, strides = self.phases.read(index)
                self._read[index] = frame.ids, samples_of(frame, strides, self._take.origin)
        return [self._read.get(index) for index in indices]

    def _controls(self, stretch: Stretch, playbook: Playbook, planted: np.ndarray | None) -> np.ndarray:
        """`planted` lists the columns in which the feet are wanted."""
        cast, ids, states = self._cast, stretch.ids[:, None], stretch.samples["state"]
        controls = np.zeros(stretch.path.shape, CONTROLS)
        strides, scale = stretch.smoothed(stretch.strides, CADENCE_SMOOTHING), cast.scale[ids]
        controls["clock"], controls["phase"] = cast.clock(ids, stretch.times), strides - np.floor(strides)
        risen = self._cueing.act(stretch, playbook, controls)

        path, at_seat = stretch.path, np.zeros(controls.shape)
        if (states == seating.SIT).any():
            seating.sit(stretch, playbook, scale, risen, controls)
            moved, at_seat = seating.stand_off(stretch, playbook, scale)
            path, shift = path + moved, moved * np.exp(-1j * stretch.heading) / scale
            controls["shift"][..., 0], controls["shift"][..., 1] = shift.real, shift.imag
            controls["feet"][..., :2] = controls["shift"][..., None, :2]
        if playbook.flies and (states == FLY).any():
            walking.fly(stretch, cast.luck[ids], controls)
        if not (states == FLY).all():
            walking.walk(stretch, playbook, path, scale, controls)
            if planted is not None and len(playbook.tables.legs):
                spare = 2 * stretch.frames(planting.CROUCH_SMOOTHING)
                columns, body = (
                    slice(planted[0] - spare, planted[-1] + spare + 1),
                    Bodies(path, strides, at_seat, scale),
                )
                footprints = plan_footprints(stretch, playbook, self._floor, body, controls, columns)
                planting.plant(stretch, playbook, body, footprints, controls, columns)
        if at_seat.any():
            seating.dangle(playbook, scale, controls)
        return controls


def _cells(controls: np.ndarray) -> np.ndarray:
    """Whole records are copied far quicker than field by field."""
    return controls.view((np.void, CONTROLS.itemsize))
