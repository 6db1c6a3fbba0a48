"""The record types that the stages share. Vectors are complex numbers, in metres from the model's origin."""

from typing import NamedTuple

import numpy as np

from crowdwright.kernels.compiling import macro

NOWHERE = -1  # In place of a place: the agent heads for an exit.
UNROUTED = -1.0  # In place of `lead`: the agent does not know its way just now.
NEVER = np.iinfo(np.int32).max - 8
# How a walk to a destination ends. `move` does not notice who enters a moving area or an aisle; ROAM is no walk.
STAY, PASS_POINT, ENTER_AREA, ENTER_MOVING_AREA, ROAM = range(5)
POINT_REACH = 0.1  # m from a point at which someone who leaves there has reached it.

# An agent's row in the state. It has no padding, whose bytes would make checkpoints differ.
AGENT = np.dtype(
    [
        ("rank", "f8"),  # The lower rank has right of way.
        ("position", "c16"),  # In float32, rounding would let a body creep into a wall that it slides along.
        ("velocity", "c8"),  # The actual one.
        ("chosen", "c8"),  # The swarm's answer.
        ("facing", "c8"),
        ("poise", "c8"),  # The way that the body would face if it stood still.
        ("turning", "f4"),  # rad/s
        ("radius", "f4"),
        ("clearance", "f4"),  # At least this many metres lie between the body and the nearest wall.
        ("surveyed", "f4"),  # `clearance` as last measured. In between, the way walked is taken off.
        ("remaining", "f4"),  # m still to walk.
        ("destination", "i4"),
        ("intent", "c8"),  # The velocity for which it claims room.
        ("course", "c8"),  # The direction of its route; shorter than 1 as it comes to a stop.
        ("wanted", "c8"),  # After routing and steering.
        ("target", "c8"),  # Its place, or the point of the exit that it heads for.
        ("last_turn", "c8"),  # The last corner on its way, or its own position if there is none.
        ("on_route", "c8"),  # Where it last knew its way.
        ("lead", "f4"),  # m to walk to `last_turn`.
        ("stretch", "f4"),  # m to the next corner, or to the target.
        ("room", "f4"),  # m of clearance on offer at that corner.
        ("pivot", "c8"),  # The corner that it is rounding with others.
        ("band", "f4"),  # m of width on offer there: positive to the pivot's left, zero if there is no pivot.
        ("berth", "f4"),  # m of that width that it leaves to others.
        ("veer", "f4"),  # rad by which it bears right of opposing traffic.
        ("impatience", "f4"),  # Rises to 1 while it is held up with right of way, or is in the way of one who is.
        ("crowding", "f4"),  # About how many people a m² it has ahead of it.
        ("in_step", "f4"),  # 1 if it has a set place in a block, and so keeps up however close the others are.
        ("sight", "f4"),  # m within which it looks for neighbours.
        ("speed", "f4"),  # Its own pace.
        ("key", "u4"),  # Of its random numbers.
        ("stream", "i4"),  # Shared by those of one size with one exit or pool of places, who never oppose each other.
        ("aim", "i4"),  # The corner that it walks to, STRAIGHT or UNSURE.
        ("place", "i4"),
        ("rested_at", "i4"),  # The last tick that it spent on its place; NEVER while it has yet to get there.
        ("slack", "f4"),  # m further from its place that it will settle, since neighbours keep it off.
        ("rest_offset", "f4"),  # m from its place at which it settled.
        ("stalled", "f4"),  # s held up with right of way; negative for the s that it will still waive that right.
        ("agility", "f4"),  # Its acceleration over a person's.
        ("later_goals", "u1"),  # How many follow the present one.
        ("resting", "?"),
        ("done", "?"),  # It has passed its waypoint, or has settled where it is to wait.
        ("held", "?"),  # A guide still leads it, or it is in a stand, so it cannot yet be done or leave.
        ("patient", "?"),  # In this decision it stops behind others, and does not push.
        ("barred", "?"),  # Moving obstacles leave it no way, so it walks up to them by its destination's fallback.
        ("keyed", "?"),  # It follows a marker, and decides nothing.
        ("shoved", "u1"),  # Zero between ticks; see avoidance.shove.
    ],
    align=True,
)

# A spot where one agent comes to rest. `eye` is the nearest point of the floor. Places from `pool_start` to
# `pool_stop` may be exchanged freely, and lie round `middle`. `face` is zero if the scene asks for no heading.
# A `cramped` place has been pushed out of an obstacle, or too near another, so its agent gets only as near as it can.
PLACE = np.dtype(
    [
        ("at", "c16"),
        ("eye", "c16"),
        ("middle", "c8"),
        ("face", "c8"),
        ("velocity", "c8"),
        ("cramped", "?"),
        ("destination", "i4"),
        ("pool_start", "i4"),
        ("pool_stop", "i4"),
    ],
    align=True,
)

# Where a destination's data lies in the arrays of `Routes`, each as (start, stop). Its sill is the outline of an exit.
# `fallback` is the same destination with no moving obstacle in the way, or its own index.
DESTINATION = np.dtype(
    [(name, "i8", 2) for name in ("fence", "posts", "corners", "signposts", "edges", "sills")]
    + [("ending", "i8"), ("entry_speed", "f8"), ("fallback", "i8")],
    align=True,
)


class Routes(NamedTuple):
    """The roadmaps of all body sizes and the signposts to all destinations, joined end to end."""

    destinations: np.ndarray
    fence: np.ndarray
    posts: np.ndarray
    corners: np.ndarray
    signposts: np.ndarray
    edges: np.ndarray
    sills: np.ndarray  # Segment trees.


@macro
def part(array: np.ndarray, span: np.ndarray) -> np.ndarray:
    """A destination's share of one of the arrays of `Routes`."""
    return array[span[0] : span[1]]
