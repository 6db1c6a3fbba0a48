"""Reading parts of a take's `.npy` files, trusting nothing in them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from crowdwright.take.manifest import damaged, member


@dataclass(frozen=True)
class StoredArray:
    """A table in a file. No file stays open or mapped: that would pin it on Windows and let memory grow."""

    folder: Path
    name: str
    dtype: np.dtype
    offset: int
    length: int

    @classmethod
    def find(cls, folder: Path, name: str, columns: np.dtype) -> Self:
        """Check the file's header and size. It must have these columns, and may have more."""
        path = member(folder, name)
        try:
            array = np.lib.format.open_memmap(path, mode="r")  # Refuses pickles and short files.
        except OSError:
            raise
        except Exception as error:  # The header is a Python literal, and a garbled one fails in many ways.
            raise damaged(folder, name, "is cut short or garbled") from error
        stored = array.dtype.names or ()
        if array.ndim != 1 or any(key not in stored or array.dtype[key] != columns[key] for key in columns.names or ()):
            raise damaged(folder, name, "does not have the columns that it should")
        return cls(folder, name, array.dtype, array.offset, len(array))

    def read(self, start: int, count: int) -> np.ndarray:
        if start + count <= self.length:
            offset = self.offset + start * self.dtype.itemsize
            rows = np.fromfile(member(self.folder, self.name), self.dtype, count, offset=offset)
            if len(rows) == count:
                return rows
        raise damaged(self.folder, self.name, "is cut short")
