"""Lays a scene's guides out for its groups, sharing the work between groups that are alike."""

import logging
import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import shapely

from crowdwright.guides.band import FILL
from crowdwright.guides.course import Course
from crowdwright.guides.detours import Floor
from crowdwright.guides.junctions import junctions, misses
from crowdwright.guides.layer import Layer
from crowdwright.guides.lead import CAPTURE
from crowdwright.guides.reroute import reroute
from crowdwright.guides.trail import Trail, trace
from crowdwright.kernels.launcher import Launcher
from crowdwright.model.stage import Stage
from crowdwright.scene import Group, Guide, Scene
from crowdwright.scene.faults import shown
from crowdwright.space.roadmap import MARGIN, build_roadmap

log = logging.getLogger(__package__)

SHORTEST = 0.01  # m: less of a trail than this has no direction.
LOOSE_CROWD = 2.0  # Radii that a crowd reaches to either side, times the root of its size.


class Courses:
    def __init__(self, stage: Stage, launch: Launcher) -> None:
        self._stage, self._launch = stage, launch
        self._floors: dict[tuple[float, float | None], Floor] = {}
        self._trails: dict[tuple[str, Floor], Trail] = {}
        self._courses: dict[tuple[str, Floor, float], Course] = {}
        self._warned: set[str] = set()

    def layer(self, names: Sequence[str], group: int) -> Layer:
        stage, spec = self._stage, self._stage.scene.groups[group]
        courses = [self.course(name, group) for name in names]
        met = [junctions(stage, course, spec) for course in courses]
        # Any one guide that the group meets may bring it to the others.
        if all(each.muster.is_empty for each in met) and all(misses(stage, course, spec) for course in courses):
            for course in filter(lambda course: course.guide.groups, courses):
                self._warn(
                    course.name,
                    f"the group {shown(spec.name)} does not pass within {CAPTURE:g} m of its band, and so will not "
                    "follow it. Start the guide at the group's spawn, or widen it",
                )
        return Layer(courses, met, spec.size, -stage.scene.preroll)

    def course(self, name: str, group: int) -> Course:
        guide, spec = self._stage.scene.guides[name], self._stage.scene.groups[group]
        floor, spread = self._floor(guide, group), min(_reach_of(self._stage.scene, spec), FILL * guide.width / 2)
        if (name, floor) not in self._trails:
            self._trails[name, floor] = self._trail(name, floor)
        if (name, floor, spread) not in self._courses:
            trail = self._trails[name, floor]
            self._courses[name, floor, spread] = Course(name, guide, trail, floor, spread, self._launch)
        course = self._courses[name, floor, spread]
        self._require_access(course, spec)
        return course

    def _floor(self, guide: Guide, group: int) -> Floor:
        stage, spec = self._stage, self._stage.scene.groups[group]
        lowest = None
        if spec.fly:
            heights = [(*(key.position or ()), 0.0)[2] for key in guide.keys]
            lowest = max(spec.fly.altitude[0], min(*heights, spec.fly.altitude[1]) - guide.width / 2)
        if (key := (spec.radius, lowest)) not in self._floors:
            if lowest is None:
                self._floors[key] = Floor(stage.walkable, stage.roadmap(group), self._launch)
            else:
                fixed = (each for each in stage.scene.solids if each.follow is None)
                tall = [each.geometry() for each in fixed if each.height is None or each.height > lowest]
                air = stage.local(stage.scene.ground.geometry().difference(shapely.union_all(tall)))
                self._floors[key] = Floor(air, build_roadmap(air, spec.radius), self._launch)
        return self._floors[key]

    def _warn(self, name: str, cause: str) -> None:
        message = f"guide {shown(name)}: {cause}."
        if message not in self._warned:
            self._warned.add(message)
            log.warning("%s", message)

    def _trail(self, name: str, floor: Floor) -> Trail:
        scene = self._stage.scene
        trail = trace(scene.guides[name], self._stage.origin)
        if trail.metres[-1] < SHORTEST:
            cause = "the guide only rises or falls, so it leads nowhere"
            raise scene.fault(("guides", name, "keys"), cause, "Give its keys different x or y")
        if not floor.roadmap.floor.is_empty:
            trail = reroute(self._stage, name, trail, floor, partial(self._warn, name))
        if floor.roadmap.floor.is_empty or trail.metres[-1] < SHORTEST:
            cause = "the guide has no way through: all of it is in an obstacle or off the ground"
            raise scene.fault(("guides", name, "keys"), cause, "Move its keys onto open ground")
        return trail

    def _require_access(self, course: Course, group: Group) -> None:
        if group.spawn is None or group.spawn.follow is not None:
            return
        roadmap, start = course.floor.roadmap, course.rungs["at"][:1]
        island = shapely.get_parts(roadmap.floor)[roadmap.islands(roadmap.snapped(start))[0]]
        spawn = self._stage.local(self._stage.scene.outline(group.spawn))
        # A spawn with no room at all is its own fault, and a guide that names no group leads whom it can.
        cut_off = roadmap.floor.dwithin(spawn, 2 * MARGIN) and not island.dwithin(spawn, 2 * MARGIN)
        if cut_off and course.guide.groups:
            raise self._stage.scene.fault(
                ("guides", course.name),
                f"the group {shown(group.name)} has no way through from its spawn to the guide, "
                f"which starts at {self._stage.spell(start[0])}",
                f"Open a way at least {2 * (group.radius + MARGIN) + 0.01:g} m wide, or move the guide",
            )


def _reach_of(scene: Scene, group: Group) -> float:
    """How far a group reaches to either side of its middle, in whole metres so that similar groups share a course."""
    assert group.spawn is not None
    # A convex shape's perimeter is π times its mean width. Its diagonal would spread the crowd out.
    as_spawned = scene.outline(group.spawn).convex_hull.buffer(group.radius).length / (2 * math.pi) - group.radius
    loose = LOOSE_CROWD * group.radius * math.sqrt(group.size - 1)
    # A handful of people from a large spawn would be strewn across the band.
    return float(np.ceil(np.clip(as_spawned, loose, 2 * loose)))
