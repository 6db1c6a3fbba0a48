"""One pass over a take's frames, and the report that comes of it."""

from dataclasses import asdict
from typing import Any

import numpy as np

from crowdwright.errors import InputError
from crowdwright.report.arrivals import NEVER, Arrivals
from crowdwright.report.contacts import BodyContacts, WallContacts
from crowdwright.report.findings import Findings, GroupArrivals, Table
from crowdwright.report.motion import MotionGauge
from crowdwright.report.stalls import Stalls
from crowdwright.report.text import as_text
from crowdwright.scene import Scene, SceneError, scene_from_dict
from crowdwright.take import Take


class Report(Findings):
    """What happened in a take. Make one with `make_report`."""

    def to_dict(self) -> dict[str, Any]:
        """Everything, as plain JSON data."""
        return {
            "take": self.take,
            "complete": self.complete,
            "frames": self.frames,
            "planned_frames": self.planned_frames,
            "start_frame": self.start_frame,
            "fps": float(self.fps),
            "agents": self.agents,
            "arrived": len(self.arrivals),
            "groups": [asdict(group) for group in self.groups],
            "motion": asdict(self.motion),
            "contacts": {"bodies": self.body_contacts.rows(), "walls": self.wall_contacts.rows()},
            "stuck": self.stuck.rows(),
            "late": self.late.rows(),
            "missing": self.missing.rows(),
            "arrivals": self.arrivals.rows(),
        }

    def to_text(self) -> str:
        """A summary for people, with long lists cut."""
        return as_text(self)


def make_report(take: Take) -> Report:
    """Read every frame once. Memory grows with the agents and the faults, not with the frames."""
    scene = scene_of(take)
    radius = take.agents["radius"].astype(np.float64)
    arrivals, stalls = Arrivals(take, scene), Stalls(take)
    bodies, walls = BodyContacts(radius), WallContacts(radius, scene.walkable())
    gauge = MotionGauge(len(radius), float(take.fps))
    for frame in take:
        if not np.isfinite(frame.positions).all():
            raise InputError(f"{take.path}: frame {frame.number} has a position that is not finite. Run it again.")
        for watcher in (arrivals, bodies, walls, gauge):
            watcher.see(frame)
        stalls.see(frame.number, arrivals)

    names = np.array([group.name for group in take.groups], object)[take.agents["group"]]
    arrived = np.flatnonzero(arrivals.arrived)
    pairs, scrapes, stuck = bodies.ledger.worst_first(), walls.ledger.worst_first(), stalls.ledger.entries
    stuck = stuck[np.argsort(stuck["first_frame"] - stuck["last_frame"], kind="stable")]
    one, other = np.divmod(pairs["key"], max(1, len(radius)))

    def table(ids: np.ndarray, **columns: np.ndarray) -> Table:
        return Table({"id": ids, "group": names[ids], **columns})

    def last_sighting(ids: np.ndarray) -> Table:
        return table(ids, frame=np.ma.masked_equal(arrivals.last_seen[ids], NEVER), **_place(arrivals.xy[ids]))

    return Report(
        take=take.name,
        complete=take.complete,
        frames=len(take),
        planned_frames=take.planned_frames,
        start_frame=take.start_frame,
        fps=take.fps,
        groups=tuple(_group_arrivals(take, scene, index, arrivals) for index in range(len(take.groups))),
        motion=gauge.figures(),
        arrivals=table(arrived, frame=arrivals.arrived_at[arrived]),
        body_contacts=table(one, other_id=other, other_group=names[other], **_contact(pairs)),
        wall_contacts=table(scrapes["key"], **_contact(scrapes)),
        stuck=table(stuck["key"], **_span(stuck), **_place(stuck["xy"])),
        late=last_sighting(np.flatnonzero(arrivals.under_way)),
        missing=last_sighting(np.flatnonzero(~arrivals.present & ~arrivals.arrived & (len(take) > 0))),
    )


def scene_of(take: Take) -> Scene:
    try:
        scene = scene_from_dict(take.scene)
    except SceneError as fault:
        raise InputError(f"{take.path}: its scene cannot be read: {fault}") from None
    if [group.size for group in scene.groups] != np.bincount(take.agents["group"], minlength=len(take.groups)).tolist():
        raise InputError(f"{take.path}: its agents do not match its scene. Run it again.")
    return scene


def _group_arrivals(take: Take, scene: Scene, index: int, arrivals: Arrivals) -> GroupArrivals:
    members = take.agents["group"] == index
    times = (arrivals.arrived_at[members & arrivals.arrived] - take.start_frame) / float(take.fps)
    first, median, last = np.quantile(times, [0, 0.5, 1]).round(3).tolist() if len(times) else (None, None, None)
    has_goal = bool(scene.groups[index].goals)
    return GroupArrivals(take.groups[index].name, int(members.sum()), has_goal, len(times), first, median, last)


def _contact(entries: np.ndarray) -> dict[str, np.ndarray]:
    deepest = {"depth_m": entries["worst"].round(5), "frame": entries["worst_frame"]}
    return deepest | _span(entries) | _place(entries["xy"])


def _span(entries: np.ndarray) -> dict[str, np.ndarray]:
    return {"first_frame": entries["first_frame"], "last_frame": entries["last_frame"]}


def _place(xy: np.ndarray) -> dict[str, np.ndarray]:
    x, y = np.ma.masked_invalid(xy.round(3)).T
    return {"x": x, "y": y}
