"""A glTF set: every mesh of its scene, where its nodes put it at rest."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import limits, schema
from crowdwright.importers.gltf.document import check_extensions, open_document
from crowdwright.importers.gltf.nodes import Nodes
from crowdwright.importers.gltf.primitives import patches_of
from crowdwright.importers.gltf.storage import Storage, file_named
from crowdwright.importers.meshes.model import LIGHTEN, MOST_OBJECTS, MOST_TRIANGLES, Model, within

_ONLY_LOOKS = ("KHR_texture_", "EXT_texture_", "MSFT_texture_")
_INSTANCING = "EXT_mesh_gpu_instancing"  # Optional, yet without it all but one copy would be missing.


def buffers_of(data: bytes) -> list[str]:
    with _as_a_set():
        uris = (buffer.uri for buffer in _opened(data)[0].buffers if buffer.uri is not None)
        return list(dict.fromkeys(filter(None, map(file_named, uris))))


def read_gltf_set(data: bytes, beside: Mapping[str, bytes]) -> Model:
    with _as_a_set(), np.errstate(all="ignore"):
        root, binary = _opened(data)
        storage, nodes = Storage(root, binary, beside.__getitem__), Nodes(root)
        tops = set(schema.item(root.scenes, root.scene, "scene").nodes) if root.scenes else {nodes.world}
        meshes: dict[int, np.ndarray] = {}
        names: dict[str, list[int]] = {}
        parts, objects, count, matrices = [np.zeros((0, 3, 3))], [np.zeros(0, int)], 0, nodes.at_rest()
        for index, node in enumerate(root.nodes):
            if tops.isdisjoint(line := nodes.above(index)):
                continue
            if node.mesh is None:
                names.setdefault(node.name or "", [])
                continue
            if node.mesh not in meshes:
                own = [patch.shaped("POSITION")[patch.triangles] for patch in patches_of(storage, [index])]
                meshes[node.mesh] = np.concatenate([parts[0], *own])
            within(MOST_TRIANGLES, count := count + len(meshes[node.mesh]), "triangles")
            linear, shift = matrices[index, :3, :3], matrices[index, :3, 3]
            parts.append((meshes[node.mesh] @ linear.T + shift)[:, :: -1 if np.linalg.det(linear) < 0 else 1])
            objects.append(np.full(len(parts[-1]), index))
            for above in line[:-1]:
                names.setdefault(root.nodes[above].name or "", []).append(index)
    names.pop("", None)
    return Model(np.concatenate(parts), np.concatenate(objects), names, unit=1.0, is_y_up=True)


def _opened(data: bytes) -> tuple[schema.Root, memoryview | None]:
    root, binary = open_document(data, most_nodes=MOST_OBJECTS)
    needed = [name for name in root.extensions_required if not name.startswith(_ONLY_LOOKS)]
    needed += [_INSTANCING] * (_INSTANCING in root.extensions_used and _INSTANCING not in needed)
    try:
        check_extensions(root.model_copy(update={"extensions_required": needed}))
    except UnreadableError as error:
        remedy = "Export it again with no compression (Draco or meshopt), no GPU instances and no other extension"
        raise UnreadableError(error.cause, remedy) from None
    return root, binary


@contextmanager
def _as_a_set() -> Iterator[None]:
    """The reader's advice is for characters."""
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(error.cause, LIGHTEN if error.remedy == limits.LIGHTEN else error.remedy) from None
