"""How much a glTF file may hold. Each is checked before the work that it bounds."""

from crowdwright.importers.faults import UnreadableError

MOST_BYTES = 256_000_000  # Of the file, and of the files that it names, together.
MOST_OBJECTS = 500_000  # In its JSON. A library of 46 clips on 53 joints has 37,000.
MOST_NODES = 5_000
MOST_PRIMITIVES = 1_000  # With every use of a mesh.
MOST_TRIANGLES = 500_000
MOST_VERTICES = 1_000_000
MOST_NUMBERS = 50_000_000  # In accessors, with sparse ones filled in and shared ones counted at every use.
MOST_CLIPS = 1_000
MOST_PIXELS = 8192 * 8192  # In one texture.
MOST_PIXELS_IN_ALL = 3 * MOST_PIXELS

FEWER_JOINTS = "Export only the joints that deform the mesh"
AGAIN = "Export it again as glTF 2.0"
LIGHTEN = "Export one character, with a lighter mesh and only the joints and clips that it needs"


def within(limit: int, count: int, things: str, remedy: str = LIGHTEN) -> None:
    if count > limit:
        raise UnreadableError(f"has {count:,} {things} or more, and the limit is {limit:,}", remedy)


def damaged(cause: str) -> UnreadableError:
    return UnreadableError(f"is damaged: {cause}", AGAIN)
