"""A figure with its clips, each in the role that it plays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from crowdwright.rig import Clip, Material, Mesh, Skeleton

# Each is one cycle, played in place, from the slowest to the fastest. `turn` is stepping on the spot.
GAITS = ("turn", "stroll", "walk", "hurry", "run", "sprint")
# `sit_down` leads from `idle` to `sit`, and `stand_up` back. In all three the feet stay about the origin and the hips
# go behind it. `flap` is one beat; it and `glide` have the body's middle at the origin. The others loop.
STATES = ("idle", *GAITS, "sit_down", "sit", "stand_up", "flap", "glide")

SEAT_HEIGHT = 0.42  # metres from the floor to the top of a seat
MODEL_RADIUS = 0.2  # metres: the body that a built-in figure is made for


@dataclass(frozen=True, eq=False)
class Character:
    """Of the `STATES`, it has at least `idle`. Any other clip is a looping action, such as `cheer`, to be cued."""

    name: str
    kind: Literal["person", "bird", "cart", "own"]  # Built-in ones are sized by the agent's radius.
    skeleton: Skeleton
    materials: tuple[Material, ...]
    bodies: tuple[tuple[Mesh, ...], ...]  # For each build, its levels of detail, the finest first.
    clips: Mapping[str, Clip]
    # Whoever stands on two legs has (2, 3) joints here, and gets its feet planted: the left hip, knee and ankle, then
    # the right. Each is the parent of the next.
    legs: np.ndarray | None = None
    waist: int = 0  # While it walks or sits, an action moves only this joint's branch.
