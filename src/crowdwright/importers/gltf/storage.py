"""The bytes that a glTF file holds or names, and the arrays in them."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote, unquote_to_bytes

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import MOST_BYTES, MOST_NUMBERS, damaged, within
from crowdwright.importers.gltf.schema import item
from crowdwright.importers.rigged import LARGEST

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_ELSEWHERE = re.compile(r"/|[a-z][a-z0-9+.-]*:", re.IGNORECASE)  # A root, a drive or a scheme.


def file_named(uri: str) -> str | None:
    """The relative path that a URI stands for, or None if it holds the data itself."""
    if uri[:5].lower() == "data:":
        return None
    path = unquote(uri).replace("\\", "/")
    if _ELSEWHERE.match(path) or not path or re.search(r"[\x00-\x1f]", path):
        cause = f"refers to {uri[:200]!r}, which is not a path relative to it"
        raise UnreadableError(cause, "Export it as one .glb file, or with its files beside it")
    return path


class Storage:
    def __init__(self, root: schema.Root, binary: memoryview | None, fetch: Callable[[str], bytes]) -> None:
        self.root = root
        self._binary, self._fetch = binary, fetch
        self._files: dict[str, bytes] = {}
        self._buffers: dict[int, memoryview] = {}
        self._arrays: dict[int, np.ndarray] = {}
        self._bytes = self._numbers = 0

    def behind(self, uri: str, noun: str) -> bytes:
        if (path := file_named(uri)) is None:
            kind, _, payload = uri.partition(",")
            try:
                raw = unquote_to_bytes(payload)
                return base64.b64decode(raw + b"==") if kind.lower().endswith(";base64") else raw
            except ValueError:
                raise damaged(f"the data of an embedded {noun} is not base64") from None
        if path not in self._files:
            try:
                self._files[path] = self._fetch(path)
            except (OSError, KeyError):
                cause = f"needs the {noun} {path!r}, which is missing or cannot be opened"
                raise UnreadableError(cause, "Put that file beside it, or export it as one .glb file") from None
            self._spend(len(self._files[path]))
        return self._files[path]

    def view(self, index: int) -> memoryview:
        view = item(self.root.buffer_views, index, "buffer view")
        buffer, end = self._buffer(view.buffer), view.byte_offset + view.byte_length
        if end > len(buffer):
            raise damaged(f"buffer view {index} expects {end:,} bytes, and {len(buffer):,} are present")
        return buffer[view.byte_offset : end]

    def copied(self, view: int) -> bytes:
        self._spend(len(data := self.view(view)))
        return bytes(data)

    def array(self, index: int, role: str, *types: str, vertices: np.ndarray | None = None) -> np.ndarray:
        """(count, width), not to be written to: integers as they are stored, and normalised ones as fractions.

        Primitives may share one long accessor, so each takes only its own `vertices`, which ascend.
        """
        accessor = item(self.root.accessors, index, "accessor")
        if accessor.type not in types:
            raise damaged(f"accessor {index} ({role}) is {accessor.type[:20]!r}, where {' or '.join(types)} is needed")
        if vertices is not None and vertices[-1] >= accessor.count:
            raise damaged(f"a triangle uses vertex {vertices[-1]}, and accessor {index} ({role}) has {accessor.count}")
        taken = len(vertices) if vertices is not None and index in self._arrays else accessor.count
        self._numbers += taken * _WIDTHS[accessor.type]
        within(MOST_NUMBERS, self._numbers, "numbers in its accessors")
        if index not in self._arrays:
            self._arrays[index] = self._read(accessor, f"accessor {index} ({role})")
        return self._arrays[index] if vertices is None else self._arrays[index][vertices]

    def _spend(self, size: int) -> None:
        self._bytes += size
        within(MOST_BYTES, self._bytes, "bytes in its images and the files that it names")

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            buffer = item(self.root.buffers, index, "buffer")
            if buffer.uri is not None:
                data = memoryview(self.behind(buffer.uri, "buffer"))
            elif index == 0 and self._binary is not None:
                data = self._binary
            else:
                raise damaged(f"buffer {index}, of {buffer.byte_length:,} bytes, is missing")
            if len(data) < buffer.byte_length:
                name = buffer.uri and file_named(buffer.uri)
                cause = f"has a buffer, {name or index!r}, that is cut short"
                sizes = f"{buffer.byte_length:,} bytes are expected, and {len(data):,} are present"
                raise UnreadableError(f"{cause}: {sizes}", "Copy, download or export it again")
            self._buffers[index] = data
        return self._buffers[index]

    def _read(self, accessor: schema.Accessor, name: str) -> np.ndarray:
        kind, width = np.dtype(_COMPONENTS[accessor.component_type]), _WIDTHS[accessor.type]
        if accessor.buffer_view is None:
            values = np.zeros((accessor.count, width), kind)
        else:
            values = self._rows(accessor.buffer_view, accessor.byte_offset, (accessor.count, width), kind, name)
        if sparse := accessor.sparse:
            if sparse.count > accessor.count:
                raise damaged(f"{name} replaces {sparse.count:,} of only {accessor.count:,} elements")
            where, what = sparse.indices, sparse.values
            whole = np.dtype(_COMPONENTS[where.component_type])
            rows = self._rows(where.buffer_view, where.byte_offset, (sparse.count, 1), whole, name)[:, 0]
            if (rows >= accessor.count).any():
                raise damaged(f"{name} replaces element {rows.max()}, and has only {accessor.count:,}")
            values = values.copy()
            values[rows] = self._rows(what.buffer_view, what.byte_offset, (sparse.count, width), kind, name)
        if kind.kind != "f":
            return np.maximum(values / np.iinfo(kind).max, -1) if accessor.normalized else values
        if not (sound := np.abs(values) <= LARGEST).all():
            raise damaged(f"{name} has {values[~sound][0]:g} in element {sound.all(axis=1).argmin()}")
        return values

    def _rows(self, view: int, start: int, shape: tuple[int, int], kind: np.dtype, name: str) -> np.ndarray:
        data, size = self.view(view), shape[1] * kind.itemsize
        stride = self.root.buffer_views[view].byte_stride or size
        if not shape[0]:
            return np.zeros(shape, kind)
        if stride < size:
            raise damaged(f"{name} has elements of {size} bytes, at steps of {stride}")
        if (end := start + (shape[0] - 1) * stride + size) > len(data):
            raise damaged(f"{name} expects {end:,} bytes, and {len(data):,} are present")
        return np.ndarray(shape, kind, data, start, (stride, kind.itemsize))
