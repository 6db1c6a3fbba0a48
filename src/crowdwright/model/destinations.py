"""Destinations, each with signposts on one floor, and how they are joined into `Routes`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely

from crowdwright.coordinates import as_xy
from crowdwright.model.records import DESTINATION, Routes
from crowdwright.space.roadmap import CORNER, POST, Roadmap
from crowdwright.space.segments import NODE, outline, segment_tree
from crowdwright.space.signposts import EDGE, SIGNPOST, Surveyor, edges_between

EXIT_INSETS = (0.3, 0.1, 0.02, 0.003)  # m: people head for a point well inside an exit, if it is large enough.
SLOWEST_ENTRY, ENTRY_RATE = 1.0, 5.0  # m/s, and m/s for each metre of an exit's size: a small one takes aim.
SIGNPOST_BUDGET = 250_000  # For one pool of places, which therefore share hubs if the set has many corners.
FEWEST_HUBS, MOST_HUBS = 8, 256
CHANGING_HUBS = 12  # For a pool whose signposts are made again and again.

NO_EDGES = np.zeros(0, EDGE)
_NO_SILLS = segment_tree(NO_EDGES["start"], NO_EDGES["end"])
_TYPES = Routes(*(np.zeros(0, kind) for kind in (DESTINATION, NODE, POST, CORNER, SIGNPOST, EDGE, NODE)))


@dataclass
class Destination:
    """Any point of `edges`. With an `entry_speed` of zero, people stop short of it and wait."""

    surveyor: Surveyor
    edges: np.ndarray
    ending: int
    entry_speed: float = SLOWEST_ENTRY
    sills: np.ndarray = field(default_factory=lambda: _NO_SILLS)
    fallback: "Destination | None" = None

    def __post_init__(self) -> None:
        self.signposts = self.surveyor.signposts(self.edges)


def to_points(surveyor: Surveyor, points: np.ndarray, ending: int) -> Destination:
    eyes = surveyor.roadmap.snapped(points)
    return Destination(surveyor, edges_between(eyes, eyes), ending)


def to_area(surveyor: Surveyor, shape: shapely.Geometry, area: shapely.Geometry, ending: int) -> Destination:
    """A destination for entering `shape`, of which a body's centre can enter `area`."""
    cores = []
    for part in shapely.get_parts(area):
        insets = (part.buffer(-inset).simplify(inset / 2) for inset in EXIT_INSETS)
        cores.append(next((core for core in insets if not core.is_empty), part))
    at, following = outline(shapely.union_all(cores)) if cores else (np.zeros(0, complex), np.zeros(0, int))
    sill, onward = outline(shape)
    speed = max(SLOWEST_ENTRY, ENTRY_RATE * np.abs(sill - sill[0]).max())
    return Destination(surveyor, edges_between(at, at[following]), ending, speed, segment_tree(sill, sill[onward]))


def to_hubs(surveyor: Surveyor, eyes: np.ndarray, ending: int, changing: bool) -> tuple[list[Destination], np.ndarray]:
    """Destinations for places, and for each place the index of its own: a hub near it, from which it is in sight."""
    corners = len(surveyor.roadmap.corners)
    most = CHANGING_HUBS if changing else int(np.clip(SIGNPOST_BUDGET // max(corners, 1), FEWEST_HUBS, MOST_HUBS))
    hubs, which = np.unique(_hubs(surveyor.roadmap, eyes, most if corners else 1), return_inverse=True)
    return [Destination(surveyor, edges_between(at, at), ending) for at in eyes[hubs, None]], which


def walks(starts: np.ndarray, places: np.ndarray, hubs: list[Destination], which: np.ndarray) -> np.ndarray:
    """Metres on foot from each start to each place, by way of its hub if it is out of sight."""
    metres = np.empty((len(starts), len(places)))
    for k, hub in enumerate(hubs):
        onward = np.abs(places[which == k] - hub.edges["start"][0])
        metres[:, which == k] = hub.surveyor.distances(hub.edges, hub.signposts, starts)[:, None] + onward
    in_sight = hubs[0].surveyor.roadmap.sees(np.repeat(starts, len(places)), np.tile(places, len(starts)))
    return np.where(in_sight.reshape(metres.shape), np.abs(starts[:, None] - places), metres)


def join(destinations: Sequence[Destination]) -> Routes:
    """The destinations keep their indices, and their fallbacks follow them."""
    fallbacks = {k: each.fallback for k, each in enumerate(destinations) if each.fallback}
    rows = np.zeros(len(destinations) + len(fallbacks), DESTINATION)
    rows["fallback"] = np.arange(len(rows))
    rows["fallback"][list(fallbacks)] = np.arange(len(destinations), len(rows))
    pieces = {name: [getattr(_TYPES, name)] for name in Routes._fields[1:]}
    lengths = dict.fromkeys(pieces, 0)
    spans: dict[tuple[str, int], tuple[int, int]] = {}
    for row, each in zip(rows, [*destinations, *fallbacks.values()], strict=True):
        row["ending"], row["entry_speed"] = each.ending, each.entry_speed
        for name in pieces:
            piece = getattr(each if hasattr(each, name) else each.surveyor.roadmap, name)
            if (name, id(piece)) not in spans:
                spans[name, id(piece)] = lengths[name], lengths[name] + len(piece)
                lengths[name] += len(piece)
                pieces[name].append(piece)
            row[name] = spans[name, id(piece)]
    # Without a dtype, joining would pack the records' fields and so change the kernels' types.
    return Routes(rows, *(np.concatenate(parts, dtype=parts[0].dtype) for parts in pieces.values()))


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
