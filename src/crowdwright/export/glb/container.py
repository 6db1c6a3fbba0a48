"""The GLB file: a header, a JSON chunk and a binary chunk."""

import json
import shutil
import struct
from collections import Counter, defaultdict
from pathlib import Path
from typing import IO, Any

import numpy as np

LARGEST = 2**32 - 1  # bytes: the header's length is 32 bits
HEADERS = 28  # bytes: the file's, and the two chunks'
VERTICES, INDICES = 34962, 34963  # The targets of buffer views.
COMPONENTS = {"|u1": 5121, "<u2": 5123, "<u4": 5125, "<f4": 5126}
TYPES = {(): "SCALAR", (2,): "VEC2", (3,): "VEC3", (4,): "VEC4", (4, 4): "MAT4"}
ANIMATION = ("channels", "samplers")  # These lists are those of the only animation.

_as_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class TooLargeError(Exception):
    pass


class Container:
    """Entries are kept as text, and data on the disk: a crowd has millions of the one and gigabytes of the other."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._binary = scratch
        self._lists: dict[str, bytearray] = defaultdict(bytearray)
        self._size = HEADERS
        self.counts: Counter[str] = Counter()
        self.extensions: set[str] = set()

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        """Append to one of glTF's lists, and return the index. Keys whose value is None are left out."""
        text = b"," * bool(self.counts[kind]) + _as_json({k: v for k, v in entry.items() if v is not None}).encode()
        self._lists[kind] += text
        self._grow(len(text))
        self.counts[kind] += 1
        return self.counts[kind] - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        offset, padding = self._binary.tell(), -len(data) % 4
        self._grow(len(data) + padding)
        self._binary.write(data)
        self._binary.write(bytes(padding))
        return self.add("bufferViews", {"buffer": 0, "byteOffset": offset, "byteLength": len(data), "target": target})

    def accessor(self, values: np.ndarray, dtype: str = "<f4", target: int | None = None, bounded: bool = False) -> int:
        """A row for each element. A matrix's first axis is its columns."""
        values = values.astype(dtype, copy=False)
        entry = {
            "bufferView": self.view(values.tobytes(), target),
            "componentType": COMPONENTS[values.dtype.str],
            "count": len(values),
            "type": TYPES[values.shape[1:]],
        }
        if bounded:
            entry |= {"min": np.ravel(values.min(axis=0)).tolist(), "max": np.ravel(values.max(axis=0)).tolist()}
        return self.add("accessors", entry)

    def triangles(self, triangles: np.ndarray) -> int:
        # A type's greatest value is not an index: it restarts a strip.
        return self.accessor(triangles.ravel(), "<u2" if triangles.max() < 0xFFFF else "<u4", INDICES)

    def write(self, path: Path, name: str, head: dict[str, Any]) -> None:
        """`head` holds the document's other keys, and `name` is the animation's."""
        data = self._binary.tell()
        if data:
            self.add("buffers", {"byteLength": data})
        head = head | ({"extensionsUsed": sorted(self.extensions)} if self.extensions else {})
        parts = [_as_json(head).encode()[:-1], *self._members([key for key in self._lists if key not in ANIMATION])]
        if self.counts["channels"]:
            parts += [b',"animations":[{"name":', _as_json(name).encode(), *self._members(ANIMATION), b"}]"]
        parts.append(b"}" + b" " * (-(sum(map(len, parts)) + 1) % 4))
        text = sum(map(len, parts))
        size = HEADERS + text + (data or -8)
        self._grow(size - self._size)
        with path.open("wb") as file:
            file.write(struct.pack("<4sIII4s", b"glTF", 2, size, text, b"JSON"))
            file.writelines(parts)
            if data:
                file.write(struct.pack("<I4s", data, b"BIN\0"))
                self._binary.seek(0)
                shutil.copyfileobj(self._binary, file)

    def _members(self, kinds: list[str] | tuple[str, ...]) -> list[bytes | bytearray]:
        return [part for kind in kinds for part in (f',"{kind}":['.encode(), self._lists[kind], b"]")]

    def _grow(self, count: int) -> None:
        self._size += count
        if self._size > LARGEST:
            raise TooLargeError
