"""Names that USD, Blender, Maya and 3ds Max all keep as they are."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

LONGEST = 36  # characters: with a digest, an id and an ending it fits the 63 bytes of a name in Blender 4


def safe_names(labels: Sequence[str], fallback: str, reserved: Iterable[str] = ()) -> tuple[str, ...]:
    """ASCII identifiers, no two alike even in case, and none of them `reserved`.

    Those that would clash end in a digest of their label, not a count, so that the order of the labels changes nothing.
    """
    plain = [_plain(label, fallback) for label in labels]
    taken = {name.lower() for name in reserved}
    claims = Counter(name.lower() for name in plain)
    exact = Counter(label.lower() for label, name in zip(labels, plain, strict=True) if label == name)
    repeats: Counter[str] = Counter()
    names = []
    for label, name in zip(labels, plain, strict=True):
        has_right = claims[name.lower()] == 1 or (label == name and exact[name.lower()] == 1)
        if not has_right or name.lower() in taken:
            name += f"_{_digest(label)}"
        stem = name
        while name.lower() in taken:
            repeats[stem] += 1
            name = f"{stem}_{repeats[stem] + 1}"
        taken.add(name.lower())
        names.append(name)
    return tuple(names)


def _plain(label: str, fallback: str) -> str:
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", label) if not unicodedata.combining(letter))
    name = "_".join(re.findall("[A-Za-z0-9]+", bare))
    if not name:
        return f"{fallback}_{_digest(label)}"
    return (f"{fallback}_{name}" if name[0].isdigit() else name)[:LONGEST]


def _digest(label: str) -> str:
    return f"{zlib.crc32(label.encode(errors='surrogatepass')):08x}"[:6]
