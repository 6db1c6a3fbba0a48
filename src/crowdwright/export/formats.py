"""The formats, and the options that each has a use for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from crowdwright.errors import InputError


@dataclass(frozen=True)
class Format:
    name: str
    writer: str  # By name, so that each format loads only its own libraries.
    options: tuple[str, ...] = ()  # With none, the writer takes only the take and the path.
    fixed: Mapping[str, str] = field(default_factory=dict)  # What the format's own specification lays down.


_ROWS = ("frames", "groups")
_SHOT = (*_ROWS, "units", "up", "detail", "with_set")
_USD = Format("USD", "crowdwright.export.usd:write_usd", (*_SHOT, "preset", "layout"))

FORMATS = {
    ".csv": Format("CSV", "crowdwright.export.table:write_csv", _ROWS),
    ".parquet": Format("Parquet", "crowdwright.export.table:write_parquet", _ROWS),
    ".html": Format("a web page", "crowdwright.export.html:write_html"),
    ".usd": _USD,
    ".usda": _USD,
    ".usdc": _USD,
    ".glb": Format("GLB", "crowdwright.export.glb:write_glb", _SHOT, {"units": "m", "up": "y"}),
    ".fbx": Format("FBX", "crowdwright.export.fbx:write_fbx", (*_SHOT, "preset", "blender")),
}


def format_of(path: Path) -> Format:
    if path.suffix.lower() in FORMATS:
        return FORMATS[path.suffix.lower()]
    cause = f"no format has the ending {path.suffix}" if path.suffix else "the name has no ending to tell the format by"
    raise InputError(f"{path}: {cause}. End the name with one of {', '.join(FORMATS)}.")
