"""Where each foot comes down: under the body as it will be in the middle of that stance."""

from dataclasses import dataclass

import numpy as np

from crowdwright.motion.floor import Floor
from crowdwright.motion.playbook import FIRST_GAIT, IDLE, Playbook
from crowdwright.motion.reels import MARK
from crowdwright.motion.stretch import Stretch

FOOTPRINT = np.dtype([("spot", "c16"), ("height", "f8"), ("yaw", "f8"), ("pitch", "f8")])
# Metres, at scale 1:
FEET_APART = 0.11  # The least between the ankles in a sidestep,
WIDEST = 0.16  # and the most by which each foot goes out to keep it.
HIGHEST_STEP = 0.32  # Floor that is further from the body's own level is beyond a ledge, or the body is in the air.


@dataclass(frozen=True, eq=False)
class Footprints:
    """Print number n is for the stance at n / 2 strides, so even ones are of the left foot."""

    prints: np.ndarray  # FOOTPRINT, along the unbroken paths
    zeros: np.ndarray  # For each agent: where its print number 0 would be.


def plan_footprints(
    stretch: Stretch,
    playbook: Playbook,
    floor: Floor,
    body: "Bodies",
    controls: np.ndarray,
    columns: slice,
) -> Footprints:
    """All that the feet leave or make for in `columns`."""
    first, last = (np.floor(2 * body.strides[:, columns][:, end]).astype(int) for end in (0, -1))
    counts = last - first + 4
    zeros = np.cumsum(counts) - counts - (first - 1)
    agent = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(len(agent)) - zeros[agent]
    column, between = _moments(body.strides, agent, number / 2)

    def then(values: np.ndarray) -> np.ndarray:
        before = values[agent, column]
        return before + between * (values[agent, column + 1] - before)

    side, scale, heading = number % 2, body.scale[agent, 0], then(stretch.heading)
    facing = np.exp(1j * heading)
    home = _homes(playbook, side, then(controls["gait"]), then(controls["stepping"]))
    stride = then(stretch.rate(body.path)) / np.maximum(then(stretch.rate(body.strides)), 1e-9) / (facing * scale)
    out = np.clip(np.abs(stride.imag) / 4 + FEET_APART / 2 - np.abs(home[:, 1]), 0, np.abs(stride.imag) / 4)

    prints = np.zeros(len(agent), FOOTPRINT)
    offset = home[:, 0] + 1j * (home[:, 1] + (1 - 2 * side) * np.minimum(out, WIDEST))
    prints["spot"], prints["yaw"] = then(body.path) + facing * scale * offset, heading + home[:, 2]
    prints["height"] = level = then(stretch.height)
    if not floor.is_level:
        source = stretch.source[agent, column + (between > 0.5)]
        x, y, z = stretch.samples["position"][agent, source].T
        aside, above = x + 1j * y - stretch.path[agent, source], z - stretch.height[agent, source]
        ways = np.exp(1j * prints["yaw"]) * scale
        nudge, height, pitch = floor.fit(prints["spot"] + aside, ways, level + above)
        fits = (np.abs(height - above - level) < HIGHEST_STEP) & (then(body.at_seat) < 0.99)
        prints["spot"] += fits * nudge * ways
        prints["height"], prints["pitch"] = np.where(fits, height - above, level), fits * pitch
    return Footprints(prints, zeros)


@dataclass(frozen=True, eq=False)
class Bodies:
    """A stretch's agents as they are shown."""

    path: np.ndarray
    strides: np.ndarray
    at_seat: np.ndarray  # From 0 to 1.
    scale: np.ndarray  # (agents, 1)


def _moments(strides: np.ndarray, agent: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """When agents reach counts of strides: a column, and a share of the way to the next."""
    frames, start = strides.shape[1], strides[:, :1]
    spacing = np.ptp(strides, axis=1).max() + 1
    ordered = (strides - start + spacing * np.arange(len(strides))[:, None]).ravel()
    after = np.searchsorted(ordered, wanted - start[agent, 0] + spacing * agent) - frames * agent
    column = np.clip(after - 1, 0, frames - 2)
    before = strides[agent, column]
    return column, np.clip((wanted - before) / np.maximum(strides[agent, column + 1] - before, 1e-12), 0, 1)


def _homes(playbook: Playbook, side: np.ndarray, gait: np.ndarray, stepping: np.ndarray) -> np.ndarray:
    """(n, 3): where the clips have a foot in the middle of its stance, as x, y and radians."""
    tables = playbook.tables
    first, steps = tables.spans[: FIRST_GAIT + tables.gaits].T
    homes = tables.footing[first[:, None] + steps[:, None] // 2 * [0, 1], [0, 1], MARK : MARK + 3]
    slower = np.minimum(gait.astype(int), tables.gaits - 2)
    before, after = homes[FIRST_GAIT + slower, side], homes[FIRST_GAIT + slower + 1, side]
    moving = before + (gait - slower)[:, None] * (after - before)
    return homes[IDLE, side] + stepping[:, None] * (moving - homes[IDLE, side])
