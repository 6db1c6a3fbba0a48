"""How a formation's places are laid out and face, and what is said of a drawing that people cannot fill."""

import logging
import math
from dataclasses import replace
from functools import partial

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors
from crowdwright.model.pools import Pool
from crowdwright.model.reach import UNFITTED, Stop, stops
from crowdwright.model.stage import Stage, direction
from crowdwright.model.tracks import placed_shape, pose_at
from crowdwright.scene import Goal
from crowdwright.space.hilbert import in_hilbert_order
from crowdwright.space.patterns import in_ranks, in_rings
from crowdwright.space.scatter import Claim
from crowdwright.space.stipple import stippled
from crowdwright.space.strokes import strokes_under, widths

log = logging.getLogger(__package__)

NOTICED_LOSS = 0.02  # Share of a drawing that may be off the ground without a word.
ENLARGEMENTS = 6  # Tried in search of a size at which no stroke is too thin.


def facing(goal: Goal) -> complex:
    """The way that people face in their places; zero if as they arrive."""
    return direction(goal.front() if goal.face is None and goal.is_formation else goal.face)


def formed(
    claim: Claim, goal: Goal, shape: shapely.Geometry, area: shapely.Geometry, inset: float, turn: complex
) -> Claim:
    """A claim with its goal's pattern. Its area was `area` before the `inset`, and a marker has turned it by `turn`."""
    if goal.rings is not None:
        rim = shape.buffer(-1.1 * inset)
        rows = None if goal.rings == "auto" else goal.rings
        return claim if rim.is_empty else replace(claim, pattern=partial(in_rings, rows=rows, rim=rim))
    if goal.ranks is not None:
        face = None if goal.face is None else goal.face - float(np.angle(turn, deg=True))
        rows = None if goal.ranks == "auto" else goal.ranks
        return replace(claim, pattern=partial(in_ranks, rows=rows, front=direction(goal.front(face)) * turn))
    hairlines = strokes_under(area, 2.5 * inset)  # The inset leaves little or nothing of these.
    kept = polygons_of(shapely.union_all([claim.area, *hairlines]))
    return replace(claim, area=kept, pattern=partial(stippled, drawing=polygons_of(area)))


def sharers(claims: dict[Pool, Claim]) -> list[list[Pool]]:
    """The pools, with those together that draw one figure. The one with the largest bodies is first."""
    parties: list[list[Pool]] = []
    for pool in sorted(claims, key=lambda pool: -claims[pool].radius):
        for party in parties if claims[pool].pattern else ():
            if _figure(party[0]) == _figure(pool) and claims[pool].area.buffer(1e-3).covers(claims[party[0]].area):
                party.append(pool)
                break
        else:
            parties.append([pool])
    return parties


def dealt(points: np.ndarray, counts: list[int]) -> list[np.ndarray]:
    """Split so that each share is spread over the whole figure."""
    turns = np.argsort(np.concatenate([(np.arange(count) + 0.5) / count for count in counts]), kind="stable")
    return np.split(points[in_hilbert_order(points)][np.argsort(turns)], np.cumsum(counts)[:-1])


def _figure(pool: Pool) -> tuple:
    goal = pool.goal
    assert goal is not None
    return goal.geometry(), goal.follow, goal.is_formation, goal.rings, goal.ranks, goal.ranks and goal.front(goal.face)


def too_many_rows(stage: Stage, stop: Stop, most: int, where: str = "") -> Exception:
    key = "ranks" if stop.goal(stage.scene).ranks else "rings"
    cause = f"the goal is too small for so many {key}{where}: it has room for {most}"
    return stage.scene.fault((*stop.field, key), cause, f"Enlarge it, or write {key}: {most} or {key}: auto")


def check_formations(stage: Stage) -> None:
    """Refuse ranks and rings in which nobody would stand, and warn of drawings that will not read well."""
    scene, seen = stage.scene, set()
    for k, group in enumerate(scene.groups):
        for stop in stops(scene, k):
            goal, stands = stop.goal(scene), group.fly is None and not stop.is_passed(scene)
            for key in ("ranks", "rings") if not stands else ():
                if getattr(goal, key) is not None:
                    cause = f"{'fliers never stand' if group.fly else 'nobody stops here'}, so {key} cannot form"
                    remedy = "Remove it" if group.fly else "Remove it, or let people stay or wait here"
                    raise scene.fault((*stop.field, key), cause, remedy)
            if goal.is_artwork and not stands and group.fly is None and goal.then != "leave":
                cause = "people only pass through this shape, and do not form it"
                log.warning("%s", scene.fault(stop.field, cause, "Add wait: 5 to form it and hold it for 5 s"))
            drawing = (goal.text, goal.file, goal.fit, goal.follow, group.radius)
            if stands and goal.is_artwork and drawing not in seen:
                seen.add(drawing)
                _warn_of_drawing(stage, stop)


def _warn_of_drawing(stage: Stage, stop: Stop) -> None:
    scene, goal = stage.scene, stop.goal(stage.scene)
    body = 2 * scene.groups[stop.group].radius
    if goal.follow is None:
        shape = stage.local(goal.geometry())
        lost = shape.difference(stage.walkable)
        if NOTICED_LOSS < lost.area / shape.area < 0.999:
            cause = f"{lost.area / shape.area:.0%} of it is off the ground or in an obstacle, as at {_at(stage, lost)}"
            remedy = "Nobody stands in that part; fit it onto open ground"
            remedy += UNFITTED * (goal.fit is None)
            log.warning("%s", scene.fault(stop.field, cause, remedy))
    else:
        shape = placed_shape(goal.geometry(), pose_at(stage, goal.follow, scene.markers[goal.follow].times[-1]))
    if not len(thin := strokes_under(shape, body)):
        return
    thinnest, scale = thin[widths(thin).argmin()], _enlargement(shape, body)
    left, bottom, right, top = goal.geometry().bounds
    size = " by ".join(f"{math.ceil(10 * side * scale) / 10:g} m" for side in (right - left, top - bottom))
    cause = (
        f"it has strokes thinner than a body ({body:g} m), which will look bolder than drawn: "
        f"the thinnest is {widths(thin).min():.2g} m wide, at {_at(stage, thinnest)}"
    )
    log.warning("%s", scene.fault(stop.field, cause, f"Make fit at least {size}, or draw them thicker"))


def _enlargement(shape: shapely.Geometry, body: float) -> float:
    scale = 1.0
    for _ in range(ENLARGEMENTS):
        if not len(thin := strokes_under(shape, body / scale)):
            break
        scale = 1.03 * max(scale, body / widths(thin).min())
    return scale


def _at(stage: Stage, area: shapely.Geometry) -> str:
    return stage.spell(np.round(as_vectors(area.point_on_surface().coords)[0], 1))
