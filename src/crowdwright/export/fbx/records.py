"""Binary FBX as a tree of records. What is not edited keeps its bytes."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO, Any, Self

import numpy as np

MAGIC = b"Kaydara FBX Binary  \0\x1a\0"
WIDE_VERSION = 7500  # From this one on, a record's offsets are 64 bits.
FOOTER_ID, FOOTER_END = 20, 140  # bytes before and after the padding that aligns the footer's end
NUMBERS = {"Y": "<h", "C": "<?", "B": "<?", "Z": "<b", "I": "<i", "F": "<f", "D": "<d", "L": "<q"}
ARRAYS = {"i": "<i4", "l": "<i8", "f": "<f4", "d": "<f8", "b": "|b1", "c": "|u1"}
PACKED_FROM = 128  # bytes: a shorter array is not worth compressing

Value = str | bytes | int | float | np.int64 | np.ndarray


@dataclass(slots=True)
class Record:
    name: str
    count: int  # Of its values,
    data: bytes  # and the values as they are in the file.
    children: list["Record"] | None = None  # An empty list is written, and None is not.

    @classmethod
    def of(cls, name: str, *values: Value, children: list["Record"] | None = None) -> Self:
        """An int is written in 32 bits and a float in 64."""
        return cls(name, len(values), b"".join(map(_encoded, values)), children)

    @property
    def values(self) -> list[Any]:
        stream = BytesIO(self.data)
        return [_decoded(stream) for _ in range(self.count)]

    def all(self, name: str) -> list["Record"]:
        return [child for child in self.children or () if child.name == name]

    def __getitem__(self, name: str) -> "Record":
        return next(child for child in self.children or () if child.name == name)

    def extend(self, children: Sequence["Record"]) -> None:
        self.children = self.children or []
        self.children.extend(children)

    def set_property(self, name: str, kind: str, label: str, flags: str, *values: Value) -> None:
        table, key = self["Properties70"], _encoded(name)
        others = [each for each in table.children or () if not each.data.startswith(key)]
        table.children = [*others, Record.of("P", name, kind, label, flags, *values)]


@dataclass
class Document:
    version: int
    root: Record
    footer: bytes

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises ValueError if it is not whole binary FBX."""
        with path.open("rb") as file:
            try:
                magic, version = struct.unpack(f"<{len(MAGIC)}sI", file.read(len(MAGIC) + 4))
                if magic != MAGIC:
                    raise ValueError("it is not binary FBX")
                return cls(version, Record("", 0, b"", _read_list(file, _header(version))), file.read())
            except struct.error:
                raise ValueError("it is cut short") from None

    def write(self, path: Path) -> None:
        """Raises OverflowError if its offsets do not fit."""
        with path.open("wb") as file:
            file.write(MAGIC + struct.pack("<I", self.version))
            header = _header(self.version)
            try:
                file.writelines(_listed(self.root.children or [], file.tell(), header, [])[0])
            except struct.error:
                raise OverflowError from None
            file.write(self.footer[:FOOTER_ID])
            file.write(bytes(16 - file.tell() % 16) + self.footer[-FOOTER_END:])


def _header(version: int) -> struct.Struct:
    """Where a record ends, how many values it has, their size, and the length of its name."""
    return struct.Struct("<3QB" if version >= WIDE_VERSION else "<3IB")


def _read_list(file: IO[bytes], header: struct.Struct) -> list[Record]:
    records: list[Record] = []
    while True:
        end, count, size, letters = header.unpack(file.read(header.size))
        if end == 0:
            return records
        records.append(Record(file.read(letters).decode(), count, file.read(size)))
        if file.tell() < end:
            records[-1].children = _read_list(file, header)


def _listed(records: list[Record], offset: int, header: struct.Struct, parts: list[bytes]) -> tuple[list[bytes], int]:
    """Append the bytes of records that begin at an offset. Returns the parts, and the offset after them."""
    for record in records:
        place, name = len(parts), record.name.encode()
        parts += (b"", record.data)
        offset += header.size + len(name) + len(record.data)
        if record.children is not None:
            offset = _listed(record.children, offset, header, parts)[1]
        parts[place] = header.pack(offset, record.count, len(record.data), len(name)) + name
    parts.append(bytes(header.size))
    return parts, offset + header.size


def _encoded(value: Value) -> bytes:
    if isinstance(value, str | bytes):
        code, data = (b"S", value.encode()) if isinstance(value, str) else (b"R", value)
        return code + struct.pack("<I", len(data)) + data
    if isinstance(value, np.ndarray):
        letter, packed = next(k for k, v in ARRAYS.items() if v == value.dtype.str), value.nbytes > PACKED_FROM
        data = zlib.compress(value.tobytes(), 1) if packed else value.tobytes()
        return letter.encode() + struct.pack("<3I", value.size, packed, len(data)) + data
    letter = "D" if isinstance(value, float) else "L" if isinstance(value, np.int64) else "I"
    return letter.encode() + struct.pack(NUMBERS[letter], value)


def _decoded(stream: IO[bytes]) -> Any:
    letter = stream.read(1).decode()
    if letter in NUMBERS:
        (number,) = struct.unpack(NUMBERS[letter], stream.read(struct.calcsize(NUMBERS[letter])))
        return np.int64(number) if letter == "L" else number
    if letter in ARRAYS:
        _, packed, size = struct.unpack("<3I", stream.read(12))
        return np.frombuffer(zlib.decompress(stream.read(size)) if packed else stream.read(size), ARRAYS[letter])
    data = stream.read(*struct.unpack("<I", stream.read(4)))
    return data.decode() if letter == "S" else data
