"""Small glTF files of skinned characters, to be changed field by field."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from crowdwright.importers.gltf import read_gltf

COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Gltf(dict):
    def __init__(self):
        super().__init__(asset={"version": "2.0"}, buffers=[{"byteLength": 0}])
        self.binary = bytearray()

    def add(self, kind, **fields):
        self.setdefault(kind, []).append(fields)
        return len(self[kind]) - 1

    def view(self, data, **fields):
        start = len(self.binary)
        self.binary += data + bytes(-len(data) % 4)
        self["buffers"][0]["byteLength"] = len(self.binary)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data), **fields)

    def accessor(self, values, kind="float32", **fields):
        values = np.asarray(values).reshape(len(values), -1).astype(kind)
        shape = {"count": len(values), "type": TYPES[values.shape[1]], "componentType": COMPONENTS[kind]}
        return self.add("accessors", bufferView=self.view(values.tobytes()), **shape, **fields)

    def node(self, parent=None, **fields):
        index = self.add("nodes", **fields)
        if parent is not None:
            self["nodes"][parent].setdefault("children", []).append(index)
        return index

    def mesh(self, vertices, joints=None, weights=None, **fields):
        attributes = {"POSITION": self.accessor(vertices)}
        if joints is not None:
            attributes |= {"JOINTS_0": self.accessor(joints, "uint16"), "WEIGHTS_0": self.accessor(weights)}
        return self.add("meshes", primitives=[{"attributes": attributes, **fields}])

    def skin(self, joints, inverse_binds):
        return self.add("skins", joints=list(joints), inverseBindMatrices=self.accessor(np.asarray(inverse_binds).mT))

    def keys(self, node, path, times, values, interpolation="LINEAR", clip=0):
        while len(self.get("animations", [])) <= clip:
            self.add("animations", channels=[], samplers=[])
        animation = self["animations"][clip]
        animation["channels"].append({"sampler": len(animation["samplers"]), "target": {"node": node, "path": path}})
        keys = {"input": self.accessor(times), "output": self.accessor(values), "interpolation": interpolation}
        animation["samplers"].append(keys)

    def texture(self, pixels, form="PNG", **sampler):
        Image.fromarray(np.asarray(pixels, np.uint8)).save(file := io.BytesIO(), form, lossless=True)
        image = self.add("images", bufferView=self.view(file.getvalue()))
        return self.add("textures", source=image, sampler=self.add("samplers", **sampler))

    @property
    def primitive(self):
        return self["meshes"][0]["primitives"][0]

    def glb(self):
        text = json.dumps(self).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.binary), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.binary)) + chunks + bytes(self.binary)

    def text(self, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.binary).decode()
        return json.dumps(self | {"buffers": [self["buffers"][0] | {"uri": uri}]}, indent=1)

    def read(self):
        return read_gltf(self.glb(), {}.__getitem__)


def turn(axis, degrees):
    return Rotation.from_euler(axis, degrees, degrees=True).as_quat().tolist()


def matrix(translation=(0, 0, 0), rotation=(0, 0, 0, 1), scale=(1, 1, 1)):
    made = np.eye(4)
    made[:3, :3], made[:3, 3] = Rotation.from_quat(rotation).as_matrix() * scale, translation
    return made


STRIP = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [1, 0, 0], [1, 2, 0]], float)


def hinge():
    """Two triangles that face +Z, on nodes 0 and 1. The upper joint bends by a right angle in one second."""
    file = Gltf()
    upper = file.node(file.node(name="lower"), name="upper", translation=[0, 1, 0])
    weights = np.c_[1 - STRIP[:, 1] / 2, STRIP[:, 1] / 2, np.zeros((6, 2))]
    mesh = file.mesh(STRIP, np.tile([0, 1, 0, 0], (6, 1)), weights)
    file.node(name="body", mesh=mesh, skin=file.skin([0, upper], [np.eye(4), matrix((0, -1, 0))]))
    file.keys(upper, "rotation", [0, 1], [turn("x", 0), turn("x", 90)])
    return file
