"""Modelled sets, written as exporters write them. A mesh here is a list of faces, each a list of corners with Z up."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest
import shapely

from crowdwright.scene import SceneError, scene_from_dict

SIDES = [[4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7], [3, 2, 1, 0]]


def sheet(x0, y0, x1, y1, z=0.0):
    return [[(x0, y0, z), (x1, y0, z), (x1, y1, z), (x0, y1, z)]]


def box(x0, y0, x1, y1, bottom, top):
    corners = np.array(sheet(x0, y0, x1, y1, bottom)[0] + sheet(x0, y0, x1, y1, top)[0])
    return corners[SIDES].tolist()


def pane(x0, y0, x1, y1, bottom, top):
    return [[(x0, y0, bottom), (x1, y1, bottom), (x1, y1, top), (x0, y0, top)]]


def ramp(x0, y0, x1, y1, start, end):
    """Along x."""
    return [[(x0, y0, start), (x1, y0, end), (x1, y1, end), (x0, y1, start)]]


def steps(x0, y0, y1, count, rise=1 / 6, going=0.3, thickness=None, gap=0.0):
    """Up along x. With a thickness, they are open treads."""
    flight = [(x0 + k * going, (k + 1) * rise) for k in range(count)]
    return [face for x, z in flight for face in box(x, y0, x + going - gap, y1, z - thickness if thickness else 0.0, z)]


def land(height, size, cells):
    x, y = np.meshgrid(*[np.linspace(0, size, cells + 1)] * 2)
    nodes = np.stack([x, y, height(x, y)], axis=-1)
    return np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], 2).reshape(-1, 4, 3).tolist()


def moved(mesh, change):
    return [change(np.array(face, float)).tolist() for face in mesh]


def y_up(corners):
    return np.asarray(corners, float)[..., [0, 2, 1]] * (1, 1, -1)


def triangles_of(mesh):
    return np.array([[face[0], face[k], face[k + 1]] for face in mesh for k in range(1, len(face) - 1)], float)


def faces_at(objects, xy):
    """For each face over or under each point: the index of the point, and the height."""
    triangles = triangles_of([face for mesh in objects.values() for face in mesh])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    triangles, normals = triangles[normals[:, 2] != 0], normals[normals[:, 2] != 0]
    point, face = shapely.STRtree(shapely.polygons(triangles[..., :2])).query(shapely.points(xy), "intersects")
    offsets = xy[point] - triangles[face, 0, :2]
    return point, triangles[face, 0, 2] - (offsets * normals[face, :2]).sum(axis=1) / normals[face, 2]


def obj_text(objects, up="y", scale=1, relative=False, key="o"):
    lines, count = ["# A set", "mtllib nowhere.mtl"], 0
    for name, mesh in objects.items():
        lines += [f"{key} {name}", "usemtl grey", "vt 0 0", "vn 0 1 0"]
        for face in mesh:
            corners = scale * (y_up(face) if up == "y" else np.asarray(face, float))
            lines += [f"v {x:.6f} {y:.6f} {z:.6f}" for x, y, z in corners]
            first, count = -len(face) if relative else count + 1, count + len(face)
            lines.append("f " + " ".join(f"{first + k}/1/1" for k in range(len(face))))
    return "\n".join(lines) + "\n"


def write_obj(objects, path="set.obj", **options):
    Path(path).write_text(obj_text(objects, **options))
    return path


def write_gltf(objects, path="set.glb", nodes=None, **fields):
    """Each object is a mesh, and unless `nodes` are given a node too."""
    blocks = [y_up(triangles_of(mesh)).astype("<f4").tobytes() for mesh in objects.values()]
    starts, data = np.cumsum([0, *map(len, blocks)]).tolist(), b"".join(blocks)
    root = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(data)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [
            {"bufferView": 0, "byteOffset": start, "componentType": 5126, "count": len(block) // 12, "type": "VEC3"}
            for start, block in zip(starts, blocks, strict=False)
        ],
        "meshes": [{"primitives": [{"attributes": {"POSITION": k}}]} for k in range(len(blocks))],
        "nodes": nodes or [{"name": name, "mesh": k} for k, name in enumerate(objects)],
        "images": [{"uri": "missing.png"}],
    } | fields
    if path.endswith(".gltf"):
        root["buffers"][0].setdefault("uri", "the%20set.bin")
        Path(path).with_name("the set.bin").write_bytes(data)
        Path(path).write_text(json.dumps(root))
    else:
        text = json.dumps(root).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN\0") + data
        Path(path).write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    return path


def staged(ground, spawn=None, goals=(), **keys):
    """`ground` is a shape, or the objects of a set."""
    ground = ground if {"file", "rect"} & ground.keys() else {"file": write_obj(ground)}
    group = {"name": "a", "count": 1, "spawn": spawn or {"rect": [0, 0, 2, 2]}, "goals": list(goals)}
    return scene_from_dict({"duration": 1, "ground": ground, "groups": [group]} | keys)


def refusal(*arguments, **keys):
    with pytest.raises(SceneError) as caught:
        staged(*arguments, **keys)
    return str(caught.value)


def is_free(scene, x, y):
    return scene.walkable().contains(shapely.Point(x, y))


def joins(scene, start, end):
    """Whether a body can get from one point to another."""
    rooms = shapely.get_parts(scene.walkable().buffer(-0.2))
    return bool((shapely.contains_xy(rooms, *start) & shapely.contains_xy(rooms, *end)).any())


def height_at(scene, x, y):
    """Of the highest solid there, or None."""
    return max((each.height for each in scene.solids if each.geometry().contains(shapely.Point(x, y))), default=None)


def courtyard():
    """From the west, through a doorway and past a house, a table and a tree, up stairs or a ramp to a terrace."""
    return {
        "Floor": box(0, 0, 24, 12, -0.3, 0),
        "Pavement": box(0, 10, 6, 12, 0, 0.12),
        "Wall": box(6, 0, 6.3, 4, 0, 3) + box(6, 7, 6.3, 12, 0, 3) + box(6, 4, 6.3, 7, 2.2, 3),
        "House": box(9, 8, 13, 11, -0.5, 4),
        "Roof": sheet(8.2, 7.2, 13.8, 11.8, 4.01),
        "Fence": pane(9, 2, 12, 2, 0, 1.1),
        "Table": box(3.5, 1, 5, 2, 0.7, 0.75) + box(4.2, 1.4, 4.3, 1.5, 0, 0.7),
        "Tree": box(11, 4.8, 11.4, 5.2, 0, 3) + box(9.5, 3.5, 13, 6.5, 2.5, 5),
        "Stairs": steps(16.2, 5, 8, 6),
        "Ramp": ramp(13, 1, 18, 4, 0, 1),
        "Terrace": box(18, 0, 24, 12, 0, 1),
    }
