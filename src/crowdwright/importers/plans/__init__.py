"""Floor plans and maps. A reader makes a `Drawing`; its figures are then chosen, placed, and turned into an area."""

from importlib import import_module

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans.drawing import Drawing

# The module whose `read(data)` gives the drawing. Some are slow to load, so they are named and not imported.
READERS = {".dxf": "dxf", ".geojson": "geojson", ".json": "geojson", ".wkt": "wkt", ".svg": "svg", ".svgz": "svg"}


def read_plan(data: bytes, ending: str) -> Drawing:
    """The cause of a refusal reads on from the file's name."""
    if not data.strip():
        raise UnreadableError("is empty", "Export it again")
    return import_module(f"{__name__}.{READERS[ending]}").read(data)
