"""Runs a scene and measures its motion, with no code in common with the simulator."""

from dataclasses import dataclass
from importlib.resources import files

import numpy as np
import shapely
from scipy.spatial import KDTree

import crowdwright as cw
from crowdwright.scene import scene_from_dict
from crowdwright.take.rows import STATES

CLEAN = {
    "not arrived": 0,
    "overlap": 0.005,
    "wall depth": 0.005,
    "wall crossings": 0,
    "moving wall depth": 0.005,
    "twitches a minute": 0.2,
    "acceleration p99": 3,
    "turn rate": 360,
    "rest speed": 0.005,
    "top speed over pace": 1.25,
    "backwards share": 0.02,
}


def example(name):
    return cw.load_scene(str(files("crowdwright") / "examples" / f"{name}.yaml"))


@dataclass
class Shot:
    """`at` (complex), `heading` (radians), `z` and `sits` are (frames, agents), NaN or False where one is absent."""

    scene: cw.Scene
    at: np.ndarray
    heading: np.ndarray
    agents: np.ndarray
    z: np.ndarray
    sits: np.ndarray

    @property
    def fps(self):
        return float(self.scene.frame_rate)

    @property
    def velocity(self):
        return np.diff(self.at, axis=0) * self.fps

    @property
    def walked(self):
        return np.nansum(np.abs(np.diff(self.at, axis=0)), axis=0)

    @property
    def free(self):
        """Which agents move by themselves, and not by keys."""
        return np.array([group.keyed is None for group in self.scene.groups])[self.agents["group"]]

    def of(self, name):
        """A group's columns of `at`."""
        return self.at[:, self.agents["group"] == [group.name for group in self.scene.groups].index(name)]

    def seen_from(self, marker):
        """`at` in a marker's frame."""
        if marker is None:
            return self.at
        pose = self.scene.markers[marker].sample(np.arange(len(self.at))[:, None] / self.fps)
        at = (self.at - pose.position @ (1, 1j, 0)) * np.exp(-1j * np.radians(pose.heading))
        return at.real / pose.scale[..., 0] + 1j * at.imag / pose.scale[..., 1]

    def arrivals(self):
        """Seconds at which each agent left, or entered its goal for good; infinite if it did not."""
        times = np.zeros(len(self.agents))
        for k, group in enumerate(self.scene.groups):
            if not group.goals:
                continue
            goal, members = group.goals[-1], self.agents["group"] == k
            at = self.seen_from(goal.follow)[:, members]
            if goal.seats is not None:
                inside = self.sits[:, members] & (self._from_seats(goal.seats, at) < 0.15)
            elif goal.assign == "in-order":
                inside = np.abs(at - np.array(goal.points)[: at.shape[1]] @ (1, 1j)) < 0.15
            else:
                inside = shapely.contains_xy(goal.geometry().buffer(0.15), at.real, at.imag)
            last = len(at) - 1 - np.isfinite(at)[::-1].argmax(axis=0)
            there = inside[last, np.arange(at.shape[1])] & ((last < len(at) - 1) == (goal.then == "leave"))
            frame = last if goal.then == "leave" else len(at) - np.logical_and.accumulate(inside[::-1]).sum(axis=0)
            times[members] = np.where(there, frame / self.fps, np.inf)
        return times

    def flow(self):
        """People a second across y = 0, northwards, leaving out the first and last tenth."""
        passed = np.sort((self.at.imag > 0).argmax(axis=0)) / self.fps
        first, last = len(passed) // 10, len(passed) * 9 // 10
        return (last - first) / max(passed[last] - passed[first], 1 / self.fps)

    def figures(self):
        velocity, heading = self.velocity[:, self.free], self.heading[:, self.free]
        acceleration = np.diff(velocity, axis=0) * self.fps
        hard = np.abs(acceleration) > 2
        twitches = hard[1:] & hard[:-1] & ((acceleration[1:] * acceleration[:-1].conj()).real < 0)
        moving = np.abs(velocity) > 0.5
        backwards = moving & ((velocity * np.exp(-1j * heading[1:])).real < 0)
        return {
            "not arrived": np.isinf(self.arrivals()).sum(),
            "overlap": self._overlap(),
            **self._walls(),
            "moving wall depth": self._moving_walls(),
            "twitches a minute": twitches.sum() / (np.isfinite(self.at).sum() / self.fps / 60),
            "acceleration p99": np.nanpercentile(np.abs(acceleration), 99),
            "turn rate": np.nanmax(np.abs(np.angle(np.exp(1j * np.diff(heading, axis=0)), deg=True))) * self.fps,
            "rest speed": np.nan_to_num(np.abs(velocity[-round(2 * self.fps) :])).mean(axis=0).max(),
            "top speed over pace": np.nanmax(np.abs(velocity) / self.agents["speed"][self.free]),
            "backwards share": backwards.sum() / max(moving.sum(), 1),
        }

    def faults(self, *ignored):
        figures = {name: float(value) for name, value in self.figures().items() if name not in ignored}
        return {name: value for name, value in figures.items() if not value <= CLEAN[name]}

    def _from_seats(self, stand, at):
        seats, here = KDTree(self.scene.stands[stand].seats()["position"][:, :2]), np.isfinite(at)
        distance = np.full(at.shape, np.inf)
        distance[here] = seats.query(at[here, None].view(float), distance_upper_bound=1)[0]
        return distance

    def _moving_walls(self):
        deepest = 0.0
        for obstacle in filter(lambda obstacle: obstacle.follow, self.scene.obstacles):
            for frame, at in enumerate(self.at):
                shape, here = self.scene.placed(obstacle, frame / self.fps), np.isfinite(at) & self.free
                distance = shapely.distance(shape, shapely.points(at[here].real, at[here].imag))
                deepest = (self.agents["radius"][here] - distance).max(initial=deepest)
        return deepest

    def _overlap(self):
        frame, agent = np.nonzero(np.isfinite(self.at))
        at, radius = self.at[frame, agent], self.agents["radius"][agent]
        apart_in_time = frame * 4.0 * radius.max()
        tree = KDTree(np.stack([at.real, at.imag, apart_in_time], axis=1), balanced_tree=False, compact_nodes=False)
        a, b = tree.query_pairs(2 * radius.max(), output_type="ndarray").T
        return (radius[a] + radius[b] - np.abs(at[a] - at[b])).max(initial=0)

    def _walls(self):
        free = self.scene.walkable()
        here, then = self.at, np.concatenate([self.at[1:], self.at[-1:]])
        then = np.where(np.isnan(then), here, then)
        safe = free.buffer(-(self.agents["radius"].max() + np.nanmax(np.abs(then - here)) + 0.01))
        shapely.prepare([free, safe])
        doubtful = np.isfinite(here) & self.free & ~shapely.contains_xy(safe, here.real, here.imag)
        doubtful[1:] &= (here[1:] != here[:-1]) | (then[1:] != here[1:])
        here, then = here[doubtful], then[doubtful]
        clearance = shapely.distance(free.boundary, shapely.points(here.real, here.imag))
        steps = shapely.linestrings(np.stack([here, then], axis=1).view(float).reshape(-1, 2, 2))
        return {
            "wall depth": (self.agents["radius"][np.nonzero(doubtful)[1]] - clearance).max(initial=0),
            "wall crossings": (~shapely.covers(free, steps[here != then])).sum(),
        }


def shoot(scene, threads=1, until_seated=False, **changes):
    """With `until_seated`, the shot is cut once everyone has come and all who remain have sat for 6 s."""
    scene = scene_from_dict((scene if isinstance(scene, dict) else scene.to_dict()) | changes)
    simulation = cw.Simulation(scene, threads=threads)
    at = np.full((scene.frame_count, len(simulation.agents)), complex(np.nan, np.nan))
    heading, z, sits = np.full(at.shape, np.nan), np.full(at.shape, np.nan), np.zeros(at.shape, bool)
    seated_for = 0
    for frame in range(len(at)):
        ids, positions = simulation.ids.astype(int), simulation.positions
        if not len(ids) and np.isfinite(at).any(axis=0).all():
            break
        at[frame, ids], z[frame, ids] = positions[:, 0] + 1j * positions[:, 1], positions[:, 2]
        heading[frame, ids] = np.radians(simulation.headings)
        sits[frame, ids] = is_sitting = simulation.rows()["state"] == STATES.index("sit")
        seated_for = (seated_for + 1) * is_sitting.all()
        if until_seated and seated_for > 6 * scene.frame_rate and np.isfinite(at).any(axis=0).all():
            at, heading, z, sits = (array[: frame + 1] for array in (at, heading, z, sits))
            break
        simulation.step()
    return Shot(scene, at, heading, simulation.agents, z, sits)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
