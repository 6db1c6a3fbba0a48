"""Reads a modelled set, from OBJ or glTF, as named triangles. It opens nothing itself."""

from collections.abc import Mapping

from crowdwright.importers.meshes.model import Model

MESHES = (".obj", ".glb", ".gltf")


def read_mesh(data: bytes, ending: str, beside: Mapping[str, bytes]) -> Model:
    """`beside` has the files from `mesh_needs`. The cause of a refusal reads on from the file's name."""
    if ending == ".obj":
        from crowdwright.importers.meshes.obj import read_obj  # trimesh is slow to load.

        return read_obj(data)
    from crowdwright.importers.meshes.gltf import read_gltf_set

    return read_gltf_set(data, beside)


def mesh_needs(data: bytes, ending: str) -> list[str]:
    """The other files that hold its triangles, as relative paths. Materials and textures are never read."""
    if ending not in (".glb", ".gltf"):
        return []
    from crowdwright.importers.meshes.gltf import buffers_of

    return buffers_of(data)
