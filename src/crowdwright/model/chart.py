"""The places and the ways to them, as they are in one tick."""

import numpy as np

from crowdwright.model.destinations import Destination, join, to_hubs, to_points
from crowdwright.model.exits import Exit
from crowdwright.model.floors import SURVEY_TICKS, Floors
from crowdwright.model.formations import facing
from crowdwright.model.layouts import Layout
from crowdwright.model.places import FOR_GOOD, period
from crowdwright.model.pools import Pool
from crowdwright.model.records import PASS_POINT, PLACE, STAY
from crowdwright.model.stage import Stage, direction
from crowdwright.model.tracks import Tracks, placed, posture
from crowdwright.model.tuning import TICK_RATE
from crowdwright.space.discs import NO_BODIES, Bodies
from crowdwright.space.roadmap import FENCE_TOLERANCE, MARGIN

DISPLACED = MARGIN + FENCE_TOLERANCE  # m off the floor beyond which a body cannot stand on a point.
LEAD_TICKS = 5  # By which people anticipate a moving place's velocity, as their bodies lag by as much.


class Chart:
    """It depends on the tick alone, so a checkpoint need not hold it.

    The first destinations of `routes` are the exits, in order. `spans` gives each pool's share of `places`.
    """

    def __init__(self, stage: Stage, tracks: Tracks, floors: Floors, exits: list[Exit], pools: list[Pool]) -> None:
        self._stage, self._tracks, self._floors, self._exits, self._pools = stage, tracks, floors, exits, pools
        ends = np.cumsum([0, *(len(pool.ids) for pool in pools)]).tolist()
        self.spans = {pool: slice(ends[k], ends[k + 1]) for k, pool in enumerate(pools)}
        self.places = np.zeros(ends[-1], PLACE)
        standing = NO_BODIES
        for pool, span in self.spans.items():
            group, own = stage.scene.groups[pool.group], self.places[span]
            own["face"] = facing(pool.goal) if pool.goal else direction(group.spawn.heading if group.spawn else None)
            if not pool.in_order:
                own["pool_start"], own["pool_stop"] = span.start, span.stop
            if pool.follow is None and period(stage, pool) == FOR_GOOD:
                standing += Bodies(pool.points, np.full(len(own), group.radius))
        self._faces = {pool: facing(pool.goal) for pool in pools if pool.follow and pool.goal}
        self._layouts = {pool: Layout(stage, pool, standing) for pool in pools if pool.follow}
        for pool, layout in self._layouts.items():
            if period(stage, pool) == FOR_GOOD:
                layout.check_end()
        self._to_exits: dict[int, Destination] = {}
        self._to_pools: dict[Pool, tuple[list[Destination], np.ndarray]] = {}
        self._surveyed: dict[object, tuple] = {}
        self._laid: dict[Pool, tuple] = {}
        self.routes = join([])

    def advance(self, new_floor: bool) -> bool:
        """Catch up with the tracks and the floors. Returns whether `routes` have changed."""
        changed = False
        for k, each in enumerate(self._exits):
            if each.follow is not None or new_floor:
                changed |= self._survey_exit(k, each, new_floor)
        for pool in self._pools if new_floor else self._layouts:
            changed |= self._survey_pool(pool, new_floor)
            self._lay_out(pool, new_floor)
        if changed:
            destinations = [self._to_exits[k] for k in range(len(self._exits))]
            for pool, span in self.spans.items():
                hubs, which = self._to_pools[pool]
                self.places["destination"][span] = len(destinations) + which
                destinations += hubs
            self.routes = join(destinations)
        return changed

    def walks_to_exit(self, exit_index: int, starts: np.ndarray) -> np.ndarray:
        """Metres on foot, or FAR where there is no way just now."""
        there = self._to_exits[exit_index]
        return there.surveyor.distances(there.edges, there.signposts, there.surveyor.roadmap.snapped(starts))

    def _is_stale(self, target: object, key: tuple, new_floor: bool) -> bool:
        stale, self._surveyed[target] = new_floor or self._surveyed[target] != key, key
        return stale

    def _survey_exit(self, k: int, each: Exit, new_floor: bool) -> bool:
        pose = None
        if each.follow is not None:
            # People head for where it will be at the next survey.
            since = self._tracks.last_multiple(each.follow, SURVEY_TICKS)
            ahead = 0 if self._tracks.jumps(each.follow, since, since + SURVEY_TICKS) else SURVEY_TICKS
            pose = self._tracks.pose(each.follow, since + ahead)
        if not self._is_stale(k, () if pose is None else posture(pose), new_floor):
            return False
        now, fixed = self._floors.now(each.group), self._floors.fixed(each.group)
        now = now if each.door is None else self._floors.shutting(each.group, each.door.shut)
        earlier, self._to_exits[k] = self._to_exits.get(k), each.destination(now, pose)
        if now is not fixed:
            known = (earlier.fallback or earlier) if earlier and pose is None else None
            self._to_exits[k].fallback = known or each.destination(fixed, pose)
        return True

    def _survey_pool(self, pool: Pool, new_floor: bool) -> bool:
        now, fixed = self._floors.now(pool.group), self._floors.fixed(pool.group)
        since = self._tracks.last_multiple(pool.follow, SURVEY_TICKS) if pool.follow else 0
        # On open ground every place is in sight, wherever it goes.
        is_open = now is fixed and not len(now.roadmap.corners)
        if not self._is_stale(pool, () if is_open else self._key(pool, since), new_floor):
            return False
        ending = PASS_POINT if pool.goal and pool.stops[0].is_passed(self._stage.scene) else STAY
        eyes = now.roadmap.snapped(self._points(pool, since)[0])
        hubs, _ = self._to_pools[pool] = to_hubs(now, eyes, ending, self._floors.can_change or bool(pool.follow))
        for hub in hubs if now is not fixed else ():
            hub.fallback = to_points(fixed, hub.edges["start"], ending)
        return True

    def _lay_out(self, pool: Pool, new_floor: bool) -> None:
        own, key = self.places[self.spans[pool]], self._key(pool, 0)
        if new_floor or self._laid[pool] != key:
            self._laid[pool] = key
            points, tight = self._points(pool, 0)
            own["eye"] = eyes = self._floors.now(pool.group).roadmap.snapped(points)
            meant = points if pool.follow else self._stage.roadmap(pool.group).snapped(points)
            displaced = np.abs(eyes - meant) > DISPLACED
            own["at"], own["cramped"] = np.where(displaced, eyes, points), displaced | tight
            own["middle"] = own["at"] if pool.in_order else own["at"].mean()
            if pool.follow and pool.goal and pool.goal.is_formation and pool.goal.face is None:
                own["face"] = self._faces[pool] * self._tracks.pose(pool.follow)["turn"]
        if pool.follow is not None:
            tracks, points = self._tracks, self._layouts[pool].own
            soon, after = (placed(points, tracks.pose(pool.follow, LEAD_TICKS + step)) for step in (0, 1))
            jumps = tracks.jumps(pool.follow, LEAD_TICKS, LEAD_TICKS + 1)
            own["velocity"] = np.where(own["cramped"] | jumps, 0, (after - soon) * TICK_RATE)

    def _key(self, pool: Pool, ticks: int) -> tuple:
        """All that a pool's points depend on."""
        if pool.follow is None:
            return ()
        return (*posture(self._tracks.pose(pool.follow, ticks)), self._tracks.holds(pool.follow, ticks))

    def _points(self, pool: Pool, ticks: int) -> tuple[np.ndarray, bool]:
        if pool.follow is None:
            return pool.points, False
        pose, at_rest = self._tracks.pose(pool.follow, ticks), self._tracks.holds(pool.follow, ticks)
        return self._layouts[pool].points(pose, at_rest)
