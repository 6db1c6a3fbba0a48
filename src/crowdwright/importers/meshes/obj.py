"""A Wavefront OBJ set.

trimesh is given only the vertices and faces, so it has no other file to look for. Three things are done here because it
gets them wrong: it joins the names of objects and groups, counts relative indices from the end of the file, and fans
faces out from their first corner even if they are concave.
"""

import io
import re
import warnings
from dataclasses import dataclass, field

import numpy as np
import shapely
from trimesh.exchange.obj import load_obj

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.meshes.model import MOST_OBJECTS, MOST_TRIANGLES, Model, within

MOST_CORNERS = 5_000  # Of one face.
FARTHEST = 1e12

_AGAIN = "Export it again as Wavefront OBJ"
_STATEMENT = re.compile(r"^[ \t]*([vfog])(?:[ \t]+([^#\n]*)|$)", re.MULTILINE)
_STATED_UNIT = re.compile(r"#.*\buses (\w+?)s? as units", re.IGNORECASE)  # As Maya and Rhino write it.
_UNITS = {"millimeter": 0.001, "centimeter": 0.01, "meter": 1.0, "inche": 0.0254, "feet": 0.3048}


@dataclass
class _Statements:
    vertices: list[str] = field(default_factory=list)
    faces: list[list[str]] = field(default_factory=list)
    objects: list[int] = field(default_factory=list)  # By face.
    names: dict[str, list[int]] = field(default_factory=dict)


def read_obj(data: bytes) -> Model:
    if not data.strip() or b"\0" in data[:1000]:
        raise UnreadableError("is not UTF-8 text" if data.strip() else "is empty", _AGAIN)
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", errors="replace").read()
    text = re.sub(r"\\[ \t]*\n", " ", text)
    found = _statements(text)
    triangles, objects = _triangles(found, text) if found.faces else (np.zeros((0, 3, 3)), np.zeros(0, int))
    stated = _STATED_UNIT.search(text[:1000])
    return Model(triangles, objects, found.names, _UNITS.get(stated[1].lower()) if stated else None)


def _statements(text: str) -> _Statements:
    found, name, groups, current, count = _Statements(), "", "", 0, 0
    for statement in _STATEMENT.finditer(text):
        key, words = statement[1], (statement[2] or "").split()
        if key == "v":
            if len(words) < 3:
                raise _fault(text, statement, "a vertex with fewer than three numbers")
            found.vertices.append(" ".join(words[:3]))
            within(3 * MOST_TRIANGLES, len(found.vertices), "vertices")
        elif key == "f":
            corners = [word.partition("/")[0] for word in words]
            if len(corners) < 3:
                raise _fault(text, statement, "a face with fewer than three corners")
            if "-" in statement[2]:
                corners = [_from_the_start(corner, len(found.vertices)) for corner in corners]
            within(MOST_CORNERS, len(corners), "corners to one face")
            within(MOST_TRIANGLES, count := count + len(corners) - 2, "triangles")
            found.faces.append(corners)
            found.objects.append(current)
        else:
            name, groups = (" ".join(words), "") if key == "o" else (name, " ".join(words))
            within(2 * MOST_OBJECTS, current := current + 1, "objects and groups")
            # Maya lists a mesh with its parents, and 3ds Max writes one name with spaces in it.
            for each in filter(None, dict.fromkeys([name, groups, *groups.split()])):
                found.names.setdefault(each, []).append(current)
    used = set(found.objects)
    found.names = {name: objects for name, objects in found.names.items() if not used.isdisjoint(objects)}
    return found


def _from_the_start(corner: str, vertices: int) -> str:
    return str(max(vertices + 1 + int(corner), 0)) if re.fullmatch(r"-[1-9][0-9]{0,9}", corner) else corner


def _triangles(found: _Statements, text: str) -> tuple[np.ndarray, np.ndarray]:
    fans = [f"f {face[0]} {face[k]} {face[k + 1]}" for face in found.faces for k in range(1, len(face) - 1)]
    plain = "\n".join([*(f"v {vertex}" for vertex in found.vertices), *fans])
    try:
        with warnings.catch_warnings(action="error"):
            (mesh,) = load_obj(io.StringIO(plain), skip_materials=True, maintain_order=True)["geometry"].values()
        triangles = np.asarray(mesh["vertices"], float)[mesh["faces"]].reshape(len(fans), 3, 3)
        is_sound = (np.abs(triangles) < FARTHEST).all() and len(mesh["vertices"]) == len(found.vertices)
    except (ValueError, IndexError, KeyError, TypeError, Warning):
        is_sound = False
    if not is_sound or re.search(r"^f.* (0+|-\S*)(?: |$)", plain, re.MULTILINE):
        raise _first_fault(text, len(found.vertices))
    counts = np.array([len(face) - 2 for face in found.faces])
    return _with_concave_faces(triangles, counts, np.array(found.objects))


def _with_concave_faces(fans: np.ndarray, counts: np.ndarray, objects: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A fan spills out of its face wherever one of its triangles is turned over. Those faces are cut up anew."""
    firsts, faces = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
    normals = np.cross(fans[:, 1] - fans[:, 0], fans[:, 2] - fans[:, 0])
    whole = np.add.reduceat(normals, firsts)
    concave = np.unique(faces[(normals * whole[faces]).sum(axis=1) < -1e-6 * (whole[faces] ** 2).sum(axis=1)])
    sound = ~np.isin(faces, concave)
    parts, owners = [fans[sound]], [faces[sound]]
    for face in concave:
        fan = fans[firsts[face] : firsts[face] + counts[face]]
        parts.append(_cut_up(np.r_[fan[0, :2], fan[:, 2]], whole[face]))
        owners.append(np.full(len(parts[-1]), face))
    return np.concatenate(parts), objects[np.concatenate(owners)]


def _cut_up(corners: np.ndarray, normal: np.ndarray) -> np.ndarray:
    axes = np.roll(np.arange(3), -1 - np.abs(normal).argmax())  # The last is the one that it faces most.
    flat = shapely.make_valid(shapely.Polygon(corners[:, axes]), method="structure", keep_collapsed=False)
    cut = shapely.get_parts(shapely.constrained_delaunay_triangles(flat))
    cut = shapely.orient_polygons(cut, exterior_cw=bool(normal[axes[2]] < 0))
    triangles = shapely.get_coordinates(cut, include_z=True).reshape(-1, 4, 3)[:, :3, np.argsort(axes)]
    return np.where(np.isnan(triangles), corners.mean(axis=0), triangles)


def _first_fault(text: str, vertices: int) -> UnreadableError:
    seen = 0
    for statement in _STATEMENT.finditer(text):
        words = (statement[2] or "").split()
        seen += statement[1] == "v"
        for word in words[:3] if statement[1] == "v" else ():
            if not (re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", word) and abs(float(word)) < FARTHEST):
                return _fault(text, statement, f"{word[:40]!r} where a number is needed, such as 1.5")
        for word in words if statement[1] == "f" else ():
            corner = _from_the_start(word.partition("/")[0], seen)
            if not (re.fullmatch(r"[0-9]{1,10}", corner) and 0 < int(corner) <= vertices):
                return _fault(text, statement, f"a face with the corner {word[:40]!r}, of vertices 1 to {vertices}")
    return UnreadableError("is damaged", _AGAIN)


def _fault(text: str, statement: re.Match[str], found: str) -> UnreadableError:
    line = text.count("\n", 0, statement.start()) + 1
    return UnreadableError(f"is damaged or cut short: line {line} has {found}", _AGAIN)
