"""The crowd's frames, with the controls that pose it, as channels. web/src/data/frames.ts plays them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from crowdwright.export.html_blocks import JUMPED, POSITION, Channel, pack_tables
from crowdwright.motion.controls import Performance
from crowdwright.take import Take

# One unit of any of these moves a planted foot by about as much as one of position: a millimetre.
CYCLE, SHARE, LENGTH, RADIANS = 1 / 2048, 1 / 256, 0.001, 0.008
FOOT = {"X": LENGTH, "Y": LENGTH, "Z": LENGTH, "Yaw": RADIANS, "Pitch": RADIANS}
# CONTROLS in order, less the clock, which follows from the cast. A phase counts its whole cycles too.
CONTROL_CHANNELS = (
    Channel("phase", CYCLE, 2),
    Channel("gait", SHARE, 1),
    Channel("stepping", SHARE, 1),
    Channel("sitting", SHARE / 2, 2),
    Channel("rising", SHARE, 1),
    Channel("aloft", SHARE, 1),
    Channel("flapping", 4 * SHARE, 1),  # Nothing is planted in the air.
    Channel("action", 1, 1),
    Channel("actionPhase", CYCLE, 2),
    Channel("acting", SHARE, 1),
    *(Channel(f"shift{axis}", LENGTH, 1) for axis in "XYZ"),
    *(Channel(side + part, unit, 2) for side in ("left", "right") for part, unit in FOOT.items()),
)
CHANNELS = (
    *POSITION,
    Channel("heading", 0.1, 1),  # degrees
    Channel("speed", 0.01, 1),  # m/s
    Channel("state", 1, 1),  # 0 if absent, else 1 + the index into STATES
    Channel("pitch", 0.5, 1),  # degrees
    Channel("bank", 0.5, 1),
    JUMPED,
    *CONTROL_CHANNELS,
)
# Each phase, and the weights without which it shows nothing and is stored as 0.
PHASES = {"phase": ("stepping", "flapping"), "actionPhase": ("acting",)}
ROW = {channel.name: row for row, channel in enumerate(CHANNELS)}
UNITS = np.array([channel.unit for channel in CHANNELS])[:, None]
FIRST_CONTROL = len(CHANNELS) - len(CONTROL_CHANNELS)


class Sample(NamedTuple):
    """One frame, quantised."""

    ids: np.ndarray  # (n,), ascending
    values: np.ndarray  # (channels, n) int32


class Sampler:
    """Quantises frames in turn, counting each agent's cycles and noting where the crowd has been.

    `jumps` gives, for the id of each keyed agent, the numbers of the frames that it reaches by a jump.
    """

    def __init__(self, take: Take, jumps: Mapping[int, np.ndarray] | None = None) -> None:
        self._jumpers: dict[int, list[int]] = {}
        for agent, numbers in (jumps or {}).items():
            for number in numbers.tolist():
                self._jumpers.setdefault(number, []).append(agent)
        self._origin = take.origin
        self._cycles = {name: np.zeros(len(take.agents)) for name in PHASES}
        self.low = np.full(3, np.inf)
        self.high = np.full(3, -np.inf)

    def count_cycles(self, performance: Performance) -> None:
        """For every frame, kept or not: only from one to the next is the short way round the right one."""
        ids = performance.frame.ids
        for cycles, field in zip(self._cycles.values(), ("phase", "action_phase"), strict=True):
            phase = performance.controls[field]
            cycles[ids] = phase + np.rint(cycles[ids] - phase)

    def __call__(self, performance: Performance) -> Sample:
        frame, controls = performance.frame, np.ascontiguousarray(performance.controls)
        ids, position = frame.ids, np.ascontiguousarray((frame.positions - self._origin).T)
        self.low = np.minimum(self.low, position.min(axis=1, initial=np.inf))
        self.high = np.maximum(self.high, position.max(axis=1, initial=-np.inf))
        values = np.zeros((len(CHANNELS), len(ids)), np.int32)
        placed = np.vstack([position, frame.headings, frame.speeds, frame.states + 1, frame.pitches, frame.banks])
        values[: len(placed)] = np.rint(placed / UNITS[: len(placed)])
        if frame.number in self._jumpers:
            values[ROW["jumped"]] = np.isin(ids, self._jumpers[frame.number])
        numbers = controls.view("<f4").reshape(len(ids), 1 + len(CONTROL_CHANNELS))[:, 1:]
        values[FIRST_CONTROL:] = np.rint(numbers / UNITS[FIRST_CONTROL:, 0].astype(np.float32)).T
        values[ROW["action"]] = controls["action"] * (values[ROW["acting"]] > 0)
        for name, weights in PHASES.items():
            shows = values[[ROW[weight] for weight in weights]].any(axis=0)
            values[ROW[name]] = np.rint(self._cycles[name][ids] / CYCLE) * shows
        return Sample(ids, values)


def thinned_samples(take: Take, performances: Iterable[Performance], step: int, sampler: Sampler) -> Iterator[Sample]:
    """Every `step`th frame, and the last. Whoever comes and goes between two of them is shown in the later one."""
    shown = np.zeros(len(take.agents), bool)
    unshown: list[Sample] = []
    for index, performance in enumerate(performances):
        ids = performance.frame.ids
        sampler.count_cycles(performance)
        if index % step == 0 or index == len(take) - 1:
            sample = _merge([sampler(performance), *unshown]) if unshown else sampler(performance)
            shown[sample.ids] = True
            unshown = []
            yield sample
        elif (new := ~shown[ids]).any():
            shown[ids] = True
            unshown.append(Sample(ids[new], sampler(performance).values[:, new]))


def _merge(samples: Sequence[Sample]) -> Sample:
    """Everyone in the samples, each from the first that has them."""
    ids, first = np.unique(np.concatenate([sample.ids for sample in samples]), return_index=True)
    return Sample(ids, np.hstack([sample.values for sample in samples])[:, first])


def pack_block(samples: Sequence[Sample]) -> bytes:
    ids = np.flatnonzero(np.bincount(np.concatenate([sample.ids for sample in samples])))
    columns = [slice(None) if len(each.ids) == len(ids) else np.searchsorted(ids, each.ids) for each in samples]
    is_used = np.any([sample.values.any(axis=1) for sample in samples], axis=0)

    def table(channel: int) -> np.ndarray:
        cells = np.zeros((len(samples), len(ids)), np.int32)
        for row, sample in enumerate(samples if is_used[channel] else ()):
            cells[row, columns[row]] = sample.values[channel]
        return cells

    return pack_tables(ids, len(samples), map(table, range(len(CHANNELS))), CHANNELS)
