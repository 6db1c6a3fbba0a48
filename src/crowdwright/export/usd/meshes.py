"""Meshes: bare triangles, and a character's body in a look's colours."""

import numpy as np
from pxr import Gf

from crowdwright.export.shot import Shot, safe_names
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.specs import Prim, Types, attribute, define, extent_of, relate
from crowdwright.rig import Mesh

EVEN_SHADE = 0.01  # A material whose vertices differ by less is one colour.


def connect_up(prim: Prim, triangles: np.ndarray) -> None:
    attribute(prim, "faceVertexCounts", Types.IntArray, np.full(len(triangles), 3, np.int32))
    attribute(prim, "faceVertexIndices", Types.IntArray, triangles.ravel())
    attribute(prim, "subdivisionScheme", Types.Token, "none", uniform=True)  # Or the normals would be ignored.


def shape(prim: Prim, points: np.ndarray, normals: np.ndarray, interpolation: str = "vertex") -> None:
    points = points.astype(np.float32)
    attribute(prim, "points", Types.Point3fArray, points)
    attribute(prim, "normals", Types.Normal3fArray, normals, interpolation=interpolation)
    attribute(prim, "extent", Types.Float3Array, extent_of(points))


def dressed(parent: Prim, name: str, shot: Shot, look: int, materials: Materials, *schemas: str) -> tuple[Prim, Mesh]:
    """A look's body in its bind pose, and the mesh that it was made from."""
    worn = shot.cast.looks[look]
    figure = shot.figures[worn.character]
    mesh, stuffs = figure.mesh(worn.body), figure.character.materials
    prim = define(parent, name, "Mesh", "MaterialBindingAPI", *schemas)
    connect_up(prim, mesh.triangles)
    shape(prim, mesh.vertices, mesh.normals)
    colours = worn.colours[mesh.materials] * mesh.shades
    attribute(prim, "primvars:displayColor", Types.Color3fArray, colours, interpolation="vertex")
    if mesh.uvs is not None:  # USD's begin at the bottom.
        attribute(prim, "primvars:st", Types.TexCoord2fArray, mesh.uvs * (1, -1) + (0, 1), interpolation="vertex")
    of_face = mesh.materials[mesh.triangles[:, 0]]
    used = np.unique(of_face).tolist()
    attribute(prim, "doubleSided", Types.Bool, any(stuffs[index].two_sided for index in used), uniform=True)
    if len(used) > 1:
        attribute(prim, "subsetFamily:materialBind:familyType", Types.Token, "partition", uniform=True)
    for index in used:
        label, own = figure.material_names[index], colours[mesh.materials == index]
        # 3ds Max ignores the subsets' materials if the mesh has one too.
        part = _subset(prim, label, np.flatnonzero(of_face == index)) if len(used) > 1 else prim
        label = safe_names([f"{figure.name}_{label}"], "material")[0]
        if stuffs[index].texture and mesh.uvs is not None:
            paint = materials.paint(label, worn.colours[index], texture=stuffs[index].texture)
        else:
            paint = materials.paint(label, own.mean(axis=0), by_vertex=bool(np.ptp(own, axis=0).max() > EVEN_SHADE))
        relate(part, "material:binding", paint)
    return prim, mesh


def skin(prim: Prim, mesh: Mesh) -> None:
    """The prim must have the SkelBindingAPI."""
    influences = {"interpolation": "vertex", "elementSize": mesh.joints.shape[1]}
    attribute(prim, "primvars:skel:jointIndices", Types.IntArray, mesh.joints.ravel(), **influences)
    attribute(prim, "primvars:skel:jointWeights", Types.FloatArray, mesh.weights.ravel(), **influences)
    attribute(prim, "primvars:skel:geomBindTransform", Types.Matrix4d, Gf.Matrix4d(1))


def _subset(mesh: Prim, name: str, faces: np.ndarray) -> Prim:
    subset = define(mesh, name, "GeomSubset", "MaterialBindingAPI")
    attribute(subset, "elementType", Types.Token, "face", uniform=True)
    attribute(subset, "familyName", Types.Token, "materialBind", uniform=True)
    attribute(subset, "indices", Types.IntArray, faces.astype(np.int32))
    return subset
