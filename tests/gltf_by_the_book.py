"""Where the glTF specification puts a file's vertices, worked out plainly and with none of the reader's code."""

import json
import struct

import numpy as np
from made_gltf import COMPONENTS, TYPES, matrix
from scipy.spatial.transform import Rotation


class Book:
    def __init__(self, data, binary=None):
        if binary is None:
            (size,) = struct.unpack_from("<I", data, 12)
            data, binary = data[20 : 20 + size], data[28 + size :]
        self.fields, self.binary = json.loads(data), binary
        self.nodes = self.fields["nodes"]
        self.parents = {child: index for index, node in enumerate(self.nodes) for child in node.get("children", [])}

    def array(self, index):
        accessor = self.fields["accessors"][index]
        view = self.fields["bufferViews"][accessor["bufferView"]]
        kind = np.dtype({code: name for name, code in COMPONENTS.items()}[accessor["componentType"]])
        width = {name: width for width, name in TYPES.items()}[accessor["type"]]
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        starts = start + np.arange(accessor["count"]) * view.get("byteStride", width * kind.itemsize)
        values = np.frombuffer(self.binary, np.uint8)[starts[:, None] + np.arange(width * kind.itemsize)].view(kind)
        return np.maximum(values / np.iinfo(kind).max, -1) if accessor.get("normalized") else values

    def start(self, clip):
        return min(self.array(keys["input"])[0, 0] for keys in self.fields["animations"][clip]["samplers"])

    def value(self, keys, path, time):
        times, values = self.array(keys["input"])[:, 0].astype(float), self.array(keys["output"]).astype(float)
        kind = keys.get("interpolation", "LINEAR")
        if kind == "CUBICSPLINE":
            arriving, values, leaving = values[0::3], values[1::3], values[2::3]
        if time <= times[0] or time >= times[-1] - 1e-6:
            return values[0 if time <= times[0] else -1]
        key = np.flatnonzero(times <= time + 1e-6)[-1]
        span = times[key + 1] - times[key]
        t = (time - times[key]) / span
        if kind == "STEP":
            return values[key]
        if kind == "CUBICSPLINE":
            start = (2 * t**3 - 3 * t**2 + 1) * values[key] + span * (t**3 - 2 * t**2 + t) * leaving[key]
            return start + (3 * t**2 - 2 * t**3) * values[key + 1] + span * (t**3 - t**2) * arriving[key + 1]
        if path == "rotation":
            first, second = Rotation.from_quat(values[key]), Rotation.from_quat(values[key + 1])
            return (first * (first.inv() * second) ** t).as_quat()
        return (1 - t) * values[key] + t * values[key + 1]

    def placed(self, clip=None, time=0):
        parts = [
            {path: node[path] for path in ("translation", "rotation", "scale") if path in node} for node in self.nodes
        ]
        if clip is not None:
            animation = self.fields["animations"][clip]
            for channel in animation["channels"]:
                node, path = channel["target"]["node"], channel["target"]["path"]
                parts[node][path] = self.value(animation["samplers"][channel["sampler"]], path, time)
        local = [
            np.reshape(node["matrix"], (4, 4)).T if "matrix" in node else matrix(**part)
            for node, part in zip(self.nodes, parts, strict=True)
        ]

        def world(node):
            return world(self.parents[node]) @ local[node] if node in self.parents else local[node]

        return np.array([world(node) for node in range(len(local))])

    def vertices(self, clip=None, time=0):
        """Of every mesh, in the order of the nodes."""
        placed, found = self.placed(clip, time), []
        for index, node in enumerate(self.nodes):
            for primitive in self.fields["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
                attributes, moving = primitive["attributes"], placed[index]
                if "skin" in node:
                    skin = self.fields["skins"][node["skin"]]
                    joints = placed[skin["joints"]] @ self.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).mT
                    weights = self.array(attributes["WEIGHTS_0"])[..., None, None]
                    weights = weights / weights.sum(
                        axis=1, keepdims=True
                    )  # They should add up to 1, and viewers see to it.
                    moving = (joints[self.array(attributes["JOINTS_0"])] * weights).sum(axis=1)
                points = self.array(attributes["POSITION"])
                found.append((moving @ np.c_[points, np.ones(len(points))][..., None])[:, :3, 0])
        return np.concatenate(found)
