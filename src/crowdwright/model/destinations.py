"""Collects the destinations of a scene into `Routes`."""

import numpy as np
import shapely

from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.vectors import as_xy
from crowdwright.model.records import DESTINATION, LEAVE_AT_POINT, LEAVE_BY_AREA, STAY, Routes
from crowdwright.space.roadmap import Roadmap
from crowdwright.space.segments import outline, segment_tree
from crowdwright.space.signposts import EDGE, Surveyor, edges_between

EXIT_INSETS = (0.3, 0.1, 0.02, 0.003)  # m: people head for a point well inside an exit, if it is large enough.
SLOWEST_ENTRY, ENTRY_RATE = 1.0, 5.0  # m/s, and m/s for each metre of an exit's size: a small one takes aim.
SIGNPOST_BUDGET = 500_000  # For one pool of places, which therefore share hubs if the set has many corners.
FEWEST_HUBS, MOST_HUBS = 32, 256

_NO_EDGES = np.zeros(0, EDGE)


class Destinations:
    def __init__(self, launch: Launcher) -> None:
        self._launch = launch
        self._pieces: dict[str, list[np.ndarray]] = {name: [] for name in Routes._fields}
        self._lengths = dict.fromkeys(Routes._fields, 0)
        self._exits: dict[tuple[float, bytes], int] = {}
        self._surveyed: dict[float, tuple[Surveyor, dict[str, tuple[int, int]]]] = {}

    def routes(self) -> Routes:
        # Without a dtype, joining would pack the records' fields and so change the kernels' types.
        return Routes(*(np.concatenate(pieces, dtype=pieces[0].dtype) for pieces in self._pieces.values()))

    def exit_area(self, roadmap: Roadmap, shape: shapely.Geometry, area: shapely.Geometry) -> int:
        """A destination for leaving through `shape`, of which a body's centre can enter `area`."""
        if (key := (roadmap.radius, shape.normalize().wkb)) in self._exits:
            return self._exits[key]
        cores = []
        for part in shapely.get_parts(area):
            insets = (part.buffer(-inset).simplify(inset / 2) for inset in EXIT_INSETS)
            cores.append(next((core for core in insets if not core.is_empty), part))
        edges = _outline_edges(shapely.union_all(cores))
        return self._exits.setdefault(key, self._add(roadmap, edges, _outline_edges(shape), LEAVE_BY_AREA))

    def exit_points(self, roadmap: Roadmap, points: np.ndarray) -> int:
        eyes = roadmap.snapped(points)
        return self._add(roadmap, edges_between(eyes, eyes), _NO_EDGES, LEAVE_AT_POINT)

    def hubs(self, roadmap: Roadmap, places: np.ndarray, leave: bool) -> np.ndarray:
        """A destination for each place: a hub near it, from which it is in sight."""
        most = int(np.clip(SIGNPOST_BUDGET // max(len(roadmap.corners), 1), FEWEST_HUBS, MOST_HUBS))
        hub = _hubs(roadmap, places, most if len(roadmap.corners) else 1)
        hubs, which = np.unique(hub, return_inverse=True)
        ending = LEAVE_AT_POINT if leave else STAY
        added = [self._add(roadmap, edges_between(at, at), _NO_EDGES, ending) for at in places[hubs, None]]
        return np.array(added)[which]

    def walks(self, roadmap: Roadmap, starts: np.ndarray, places: np.ndarray, hubs: np.ndarray) -> np.ndarray:
        """Metres on foot from each start to each place, by way of its hub if it is out of sight."""
        surveyor = self._surveyed[roadmap.radius][0]
        metres = np.empty((len(starts), len(places)))
        for hub in np.unique(hubs):
            edges, signposts = self._pieces["edges"][hub], self._pieces["signposts"][hub]
            onward = np.abs(places[hubs == hub] - edges["start"][0])
            metres[:, hubs == hub] = surveyor.distances(edges, signposts, starts)[:, None] + onward
        in_sight = roadmap.sees(np.repeat(starts, len(places)), np.tile(places, len(starts)))
        return np.where(in_sight.reshape(metres.shape), np.abs(starts[:, None] - places), metres)

    def _add(self, roadmap: Roadmap, edges: np.ndarray, sill: np.ndarray, ending: int) -> int:
        if roadmap.radius not in self._surveyed:
            spans = {name: self._append(name, getattr(roadmap, name)) for name in ("fence", "posts", "corners")}
            self._surveyed[roadmap.radius] = Surveyor(roadmap, self._launch), spans
        surveyor, spans = self._surveyed[roadmap.radius]
        row = np.zeros(1, DESTINATION)
        for name, span in spans.items():
            row[name] = span
        row["signposts"] = self._append("signposts", surveyor.signposts(edges))
        row["edges"], row["ending"] = self._append("edges", edges), ending
        row["entry_speed"] = max(SLOWEST_ENTRY, ENTRY_RATE * np.abs(sill["start"] - sill["start"][:1]).max(initial=0))
        row["sills"] = self._append("sills", segment_tree(sill["start"], sill["end"]))
        return self._append("destinations", row)[0]

    def _append(self, name: str, piece: np.ndarray) -> tuple[int, int]:
        self._pieces[name].append(piece)
        self._lengths[name] += len(piece)
        return self._lengths[name] - len(piece), self._lengths[name]


def _outline_edges(area: shapely.Geometry) -> np.ndarray:
    at, following = outline(area)
    return edges_between(at, at[following])


def _hubs(roadmap: Roadmap, places: np.ndarray, most: int) -> np.ndarray:
    """For each place, the index of the place that is its hub. Walls between places can make more than `most`."""
    hub = np.arange(len(places))
    if len(places) <= most:
        return hub
    xy, size = as_xy(places) - as_xy(places).min(axis=0), 0.5
    while len(np.unique(cell := (xy // size).astype(np.int64) @ (1 << 24, 1))) > most:
        size *= 1.5
    waiting = np.lexsort((np.abs(xy % size - size / 2).sum(axis=1), cell))
    while len(waiting):
        hub[waiting] = waiting[np.searchsorted(cell[waiting], cell[waiting])]
        waiting = waiting[~roadmap.sees(places[waiting], places[hub[waiting]])]
    return hub
