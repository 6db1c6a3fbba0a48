"""Spreads bodies over areas without overlap: loosely for a spawn, evenly for the places in a goal.

Areas that come near each other share one hexagonal lattice, the widest on which all their bodies fit.
The bodies are then moved off it, by steps that are each refused if they would crowd another body.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from crowdwright.coordinates import as_vectors
from crowdwright.kernels.chance import uniform
from crowdwright.space.discs import Bodies
from crowdwright.space.nearest import nearest
from crowdwright.space.sites import ROW_PITCH, beads, is_thin, lattice

SITE_AREA = ROW_PITCH  # Of a lattice with unit spacing.
# Shifts of the lattice, in spacings, tried before an area is called full.
SHIFTS = [complex(x / 4, y / 4 * ROW_PITCH) for y in range(4) for x in range(4)]
# Bodies times rounds of moving off the lattice. A large crowd gets few rounds, and is seen from too far to tell.
EFFORT = 60_000
MOST_ROUNDS = 24
MOST_REMEMBERED = 20_000  # bodies


@dataclass(frozen=True)
class Claim:
    """`count` bodies of one radius whose centres must lie in `area`. `key` names their random stream.

    A `pattern` lays them out by itself, given the bodies to keep clear of and the gap; or returns None if it cannot.
    """

    area: shapely.Geometry
    count: int
    radius: float
    key: tuple[object, ...]
    pattern: Callable[["Claim", Bodies, float], np.ndarray | None] | None = None


class NoRoomError(Exception):
    """Claim number `claim` has room for only `capacity` bodies; `shared` if others took some of it."""

    def __init__(self, claim: int, capacity: int, shared: bool) -> None:
        self.claim, self.capacity, self.shared = claim, capacity, shared


def scatter(claims: Sequence[Claim], fixed: Bodies, gap: float, *, even: bool) -> list[np.ndarray]:
    """The centres for each claim, with at least `gap` metres between bodies, the `fixed` ones included."""
    found: dict[int, np.ndarray] = {}
    for k, claim in enumerate(claims):
        if claim.pattern is None:
            continue
        nearby = fixed.near(claim.area, claim.radius + gap)
        try:
            points = claim.pattern(claim, nearby, gap)
        except NoRoomError as error:
            error.claim, error.shared = k, len(nearby.at) > 0
            raise
        if points is not None:
            found[k], fixed = points, fixed + Bodies(points, np.full(claim.count, claim.radius))
    loose = np.array([k for k in range(len(claims)) if k not in found], int)
    for cluster in (loose[own].tolist() for own in clusters([claims[k] for k in loose], gap)):
        # Large bodies and small areas have the least choice, so they go first.
        order = sorted(cluster, key=lambda k: (-claims[k].radius, claims[k].area.area, k))
        members = [claims[k] for k in order]
        nearby = fixed.near(_joint_area(members), members[0].radius + gap)
        try:
            spread = _spread if sum(claim.count for claim in members) > MOST_REMEMBERED else _remembered
            centres = spread(tuple(members), tuple(nearby.at.tolist()), tuple(nearby.radius.tolist()), gap, even)
        except NoRoomError as error:
            if len(members) > 1:
                error = _blame(members, order, nearby, gap) or error
            raise NoRoomError(order[error.claim], error.capacity, error.shared) from None
        found.update(zip(order, map(np.copy, centres), strict=True))
    return [found[k] for k in range(len(claims))]


def _spread(
    claims: tuple[Claim, ...], at: tuple[complex, ...], radii: tuple[float, ...], gap: float, even: bool
) -> list[np.ndarray]:
    fixed = Bodies(np.array(at, complex), np.array(radii, float))
    sites, spacing = _fit([*claims], fixed, gap, even)
    return _loosen([*claims], sites, fixed, gap, spacing, even)


_remembered = lru_cache(maxsize=32)(_spread)  # An edit in the studio leaves most areas as they were.


def clusters(claims: Sequence[Claim], gap: float) -> list[np.ndarray]:
    """The indices of the claims, grouped by which come near each other."""
    if not claims:
        return []
    areas, reach = np.array([claim.area for claim in claims]), np.array([claim.radius + gap for claim in claims])
    shapely.prepare(areas)
    first, second = shapely.STRtree(areas).query(areas, predicate="dwithin", distance=reach + reach.max())
    near = shapely.dwithin(areas[first], areas[second], reach[first] + reach[second])
    first, second = first[near], second[near]
    touching = coo_array((np.ones(len(first)), (first, second)), shape=(len(claims), len(claims)))
    count, label = connected_components(touching, directed=False)
    return [np.flatnonzero(label == k) for k in range(count)]


def _joint_area(claims: list[Claim]) -> shapely.Geometry:
    return _union(tuple(dict.fromkeys(claim.area for claim in claims)))


@lru_cache(maxsize=1)
def _union(areas: tuple[shapely.Geometry, ...]) -> shapely.Geometry:
    return areas[0] if len(areas) == 1 else shapely.union_all(areas)


def _fit(claims: list[Claim], fixed: Bodies, gap: float, even: bool) -> tuple[list[np.ndarray], float]:
    tightest = 2 * min(claim.radius for claim in claims) + gap
    roomiest = min(claim.area.area / claim.count for claim in claims)
    pooled = _joint_area(claims).area / sum(claim.count for claim in claims)
    # A spawn leaves some sites empty, which hides the lattice. Places start too wide, as edges hold extra ones.
    in_a_line = min(claim.area.length / 2 / claim.count for claim in claims)
    spacing = max(math.sqrt(min(roomiest, pooled) / SITE_AREA), in_a_line) * (1.1 if even else 0.85)
    while spacing > tightest:
        try:
            return _occupy(claims, fixed, gap, spacing, 0j), spacing
        except NoRoomError as error:
            spacing *= min(0.99, max(0.7, math.sqrt(error.capacity / claims[error.claim].count)))
    return _pack(claims, fixed, gap), tightest


def _pack(claims: list[Claim], fixed: Bodies, gap: float) -> list[np.ndarray]:
    tightest, refusals = 2 * min(claim.radius for claim in claims) + gap, []
    for shift in SHIFTS if sum(claim.area.area for claim in claims) < 10_000 * tightest**2 else SHIFTS[:1]:
        try:
            return _occupy(claims, fixed, gap, tightest, shift)
        except NoRoomError as error:
            refusals.append(error)
    raise max(refusals, key=lambda error: (error.claim, error.capacity))


def _blame(claims: list[Claim], order: list[int], fixed: Bodies, gap: float) -> NoRoomError | None:
    """The greediest claim, and a count for it with which all the claims fit; None if there is no such count."""
    k = max(range(len(claims)), key=lambda k: (claims[k].count * claims[k].radius ** 2, order[k]))
    fits, fails = 0, claims[k].count
    while fails - fits > 1:
        count = (fits + fails) // 2
        try:
            _pack([*claims[:k], replace(claims[k], count=count), *claims[k + 1 :]], fixed, gap)
            fits = count
        except NoRoomError:
            fails = count
    return NoRoomError(k, fits, True) if fits else None


def _occupy(claims: list[Claim], taken: Bodies, gap: float, spacing: float, shift: complex) -> list[np.ndarray]:
    anchor = as_vectors(claims[0].area.point_on_surface().coords)[0] if not claims[0].area.is_empty else 0j
    total = sum(claim.count for claim in claims)
    chosen, sites, laid = [], np.zeros(0, complex), None
    for index, claim in enumerate(claims):
        # A large, thinly filled area beside a dense one needs only every so many sites.
        stride = max(1, int(math.sqrt(claim.area.area / (8 * total * SITE_AREA)) / spacing))
        pitch = max(spacing * stride, 2 * claim.radius + gap)
        thin = not shift and is_thin(claim.area, pitch)
        if laid != (claim.area, pitch):
            laid = claim.area, pitch
            sites = beads(claim.area, pitch) if thin else lattice(claim.area, anchor + shift * spacing, pitch)
        free = sites[taken.clear_of(sites, claim.radius + gap)]
        if len(free) < claim.count:
            raise NoRoomError(index, len(free), len(free) < len(sites))
        lots = np.argsort(uniform(len(free), *claim.key, "sites"), kind="stable")
        chosen.append(free[np.sort(lots[: claim.count])])
        taken += Bodies(chosen[-1], np.full(claim.count, claim.radius))
    return chosen


def _loosen(
    claims: list[Claim], sites: list[np.ndarray], fixed: Bodies, gap: float, spacing: float, even: bool
) -> list[np.ndarray]:
    counts = [claim.count for claim in claims]
    bodies = Bodies(np.concatenate(sites), np.repeat([claim.radius for claim in claims], counts)) + fixed
    at, ends = bodies.at, np.cumsum(counts)
    rounds = min(MOST_ROUNDS if even else MOST_ROUNDS // 3, 1 + EFFORT // sum(counts))
    samples = [_samples(claim) if even and rounds > 1 else None for claim in claims]
    for turn in range(rounds):
        proposed = at.copy()
        for claim, end, cover in zip(claims, ends, samples, strict=True):
            own = at[end - claim.count : end]
            # The last round of an even spread is a small jitter: people do not stand on a grid.
            if cover is not None and turn < rounds - 1:
                moved = centroids(own, cover)
            else:
                moved = own + _in_disc(claim, turn) * (min(0.2 * spacing, 0.3) if even else 0.5 * spacing)
            shapely.prepare(claim.area)
            inside = shapely.contains_xy(claim.area, moved.real, moved.imag)
            proposed[end - claim.count : end] = np.where(inside, moved, own)
        at = Bodies(at, bodies.radius).moved(proposed, gap).at
    return np.split(at, ends)[:-1]


def _in_disc(claim: Claim, turn: int) -> np.ndarray:
    reach, angle = (uniform(claim.count, *claim.key, name, turn) for name in ("reach", "angle"))
    return np.sqrt(reach) * np.exp(2j * np.pi * angle)


def _samples(claim: Claim) -> np.ndarray:
    spacing = math.sqrt(claim.area.area / SITE_AREA / (12 * claim.count + 500))
    return lattice(claim.area, as_vectors(claim.area.centroid.coords)[0], spacing)


def centroids(points: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """One step of Lloyd's relaxation: each point moves to the middle of the area that is nearest to it."""
    owner = nearest(points, samples)
    sums = [np.bincount(owner, weights, len(points)) for weights in (samples.real, samples.imag, None)]
    return np.where(sums[2] > 0, (sums[0] + 1j * sums[1]) / np.maximum(sums[2], 1), points)
