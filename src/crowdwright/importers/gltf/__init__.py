"""Reads a skinned character and its clips from glTF 2.0 or GLB. It opens nothing itself: `fetch` gives other files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.assembly import assemble
from crowdwright.importers.gltf.document import check_extensions, contents, open_document
from crowdwright.importers.gltf.limits import damaged
from crowdwright.importers.gltf.materials import image_of
from crowdwright.importers.gltf.storage import Storage, file_named
from crowdwright.importers.rigged import Figure

__all__ = ["Figure", "gltf_uris", "read_gltf"]


def read_gltf(data: bytes, fetch: Callable[[str], bytes], name: str = "A glTF character") -> Figure:
    """In the units and axes of the file's world. The cause of a refusal reads on from the file's name.

    `fetch` is given paths from `gltf_uris`, and raises OSError or KeyError for one that is missing. `name` opens the
    note about what cannot be kept. All clips are checked here, though each is converted only when it is asked for.
    """
    root, binary = open_document(data)
    with _listing_contents(root), np.errstate(all="ignore"):
        check_extensions(root)
        try:
            return assemble(Storage(root, binary, fetch), name)
        except np.linalg.LinAlgError:
            raise damaged("its joints have scales that flatten them") from None


def gltf_uris(data: bytes) -> list[str]:
    """The other files that it needs, as relative paths: its buffers, and the images that give it colour."""
    root, _ = open_document(data)
    with _listing_contents(root):
        check_extensions(root)
        shown = [image_of(root, primitive.material) for mesh in root.meshes for primitive in mesh.primitives]
        images = [schema.item(root.images, index, "image") for index in dict.fromkeys(shown) if index is not None]
        uris = [buffer.uri for buffer in root.buffers] + [image.uri for image in images if image.buffer_view is None]
        return list(dict.fromkeys(path for uri in uris if uri is not None and (path := file_named(uri))))


@contextmanager
def _listing_contents(root: schema.Root) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"{error.cause}. It holds {contents(root)}", error.remedy) from None
