"""What a camera should show: the crowd at a bounded number of moments, wherever in the take a picture is wanted."""

from dataclasses import dataclass

import numpy as np
import shapely

from crowdwright.coordinates import as_xy
from crowdwright.scene import Scene
from crowdwright.take import STATES, Take

MOMENTS = (12, 120)  # The fewest that a large crowd is looked at, and the most that any is.
ROWS = 3_000_000  # Agents times moments that are read, where that leaves enough moments.
SHORTEST_GAP = 0.5  # seconds between moments
WATCHED = 1500  # agents at each moment, at most
STRAYS = {False: 0.004, True: 0.02}  # The share that may be beyond each edge of the picture: walkers, and a flock.
HEAD = 1.9  # metres above the feet


@dataclass(frozen=True, eq=False)
class Action:
    times: np.ndarray  # (moments,) seconds, evenly spaced
    crowds: list[np.ndarray]  # For each moment, (1 or more, 3): feet, heads and birds, in world metres.
    landmarks: np.ndarray  # (n, 3): what belongs in the picture even while nobody is there
    gaze: complex  # The mean of the directions that walkers face.
    aloft: float  # The share who fly.

    @property
    def is_flock(self) -> bool:
        return self.aloft > 0.5

    def reach(self, moment: int, directions: np.ndarray) -> np.ndarray:
        """(k,): how far nearly everything reaches along each of (k, 3) directions."""
        return np.maximum(
            self.furthest(self.crowds[moment] @ directions.T), (self.landmarks @ directions.T).max(0, initial=-np.inf)
        )

    def furthest(self, values: np.ndarray) -> np.ndarray:
        """The greatest along the first axis, but for strays."""
        rank = len(values) - 1 - int(STRAYS[self.is_flock] * len(values))
        return np.partition(values, rank, axis=0)[rank]


def action_of(take: Take, scene: Scene) -> Action:
    count = np.clip(ROWS // max(len(take.agents), 1), *MOMENTS)
    count = min(count, len(take), 2 + int(len(take) / take.fps / SHORTEST_GAP))
    places = np.linspace(0, max(len(take) - 1, 0), max(count, 1))
    crowds, gazes, flying = {}, [np.zeros(0)], [np.zeros(0)]
    for moment, place in enumerate(places[:count]):
        frame = take.frame(take.start_frame + round(place))
        watched = np.linspace(0, len(frame.ids) - 1, min(len(frame.ids), WATCHED)).astype(int)
        flies, at = frame.states[watched] == STATES.index("fly"), frame.positions[watched]
        if len(at):
            crowds[moment] = np.r_[at, at + np.outer(~flies, (0, 0, HEAD))]
        gazes.append(np.exp(1j * np.radians(frame.headings[watched][~flies])))
        flying.append(flies)
    if not crowds:
        crowds[0] = _corners(scene, scene.ground.geometry())
    # While nobody is there, the camera waits where somebody will be or last was.
    filled = np.array(list(crowds))
    nearest = filled[np.abs(filled - np.arange(len(places))[:, None]).argmin(axis=1)]
    gaze, aloft = (values.sum() / max(len(values), 1) for values in map(np.concatenate, (gazes, flying)))
    return Action(places / float(take.fps), [crowds[each] for each in nearest], _landmarks(scene), gaze, aloft)


def used_seats(scene: Scene) -> list[np.ndarray]:
    """Those of each stand that somebody starts in or goes to."""
    names = {shape.seats for group in scene.groups for shape in (group.spawn, *group.goals) if shape is not None}
    return [stand.seats() for name, stand in scene.stands.items() if name in names]


def _landmarks(scene: Scene) -> np.ndarray:
    found = [np.zeros((0, 3))]
    for seats in used_seats(scene):
        at = seats["position"]
        outermost = (at[:, :2] @ as_xy(np.exp(2j * np.pi * np.arange(16) / 16)).T).argmax(axis=0)
        floor = at[outermost] + np.outer(scene.relief.height(*at[outermost, :2].T), (0, 0, 1))
        found += [floor, floor + np.array([0, 0, HEAD])]
    return np.concatenate(found)


def _corners(scene: Scene, area: shapely.Geometry) -> np.ndarray:
    plan = shapely.get_coordinates(area.envelope)
    return np.c_[plan, scene.relief.height(*plan.T)]
