"""Matches agents to places.

The cost is the *square* of each walk. Its optimum keeps a crowd's order, so walks do not cross and those in front
take the far side. During the shot `sim.exchange` keeps the match near that optimum.
"""

import numpy as np
from scipy.optimize import linear_sum_assignment

from crowdwright.kernels.vectors import as_xy

LARGEST_BLOCK = 400  # Agents matched exactly at once; the time for that grows with the cube.


def match_walks(metres: np.ndarray) -> np.ndarray:
    """For each agent's row of walks to the places, the index of its place."""
    return linear_sum_assignment(metres**2)[1]


def match(agents: np.ndarray, places: np.ndarray) -> np.ndarray:
    """For each agent's position, the index of its place, by straight walks. There may be more places than agents."""
    if len(agents) <= LARGEST_BLOCK and len(places) <= 50 * LARGEST_BLOCK:
        if len(agents) == len(places):
            # Moving or scaling either set changes no optimum, and it is found far sooner when they lie on each other.
            agents, places = ((points - points.mean()) / (points.std() + 1e-9) for points in (agents, places))
        return match_walks(np.abs(agents[:, None] - places))
    if len(places) > len(agents):
        nearest = np.argsort(np.abs(places - agents.mean()), kind="stable")[: len(agents)]
        return nearest[match(agents, places[nearest])]
    # Cutting both sets in half across one axis keeps their order along it.
    axis = (np.ptp(as_xy(agents), axis=0) + np.ptp(as_xy(places), axis=0)).argmax()
    halves = (np.array_split(np.argsort(as_xy(points)[:, axis], kind="stable"), 2) for points in (agents, places))
    matched = np.empty(len(agents), int)
    for own, theirs in zip(*halves, strict=True):
        matched[own] = theirs[match(agents[own], places[theirs])]
    return matched
