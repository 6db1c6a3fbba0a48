"""Exporting a take. A format is one function, `write_xxx(take, path)`, and one line in `WRITERS`."""

from pathlib import Path
from pkgutil import resolve_name

from crowdwright.errors import InputError
from crowdwright.files import StrPath, atomic_path
from crowdwright.take import Take

__all__ = ["export_take"]

# By name, so that each format loads only its own libraries.
WRITERS = {
    ".csv": "crowdwright.export.table:write_csv",
    ".parquet": "crowdwright.export.table:write_parquet",
    ".html": "crowdwright.export.html:write_html",
}
NOT_YET = {".usd": "USD", ".usda": "USD", ".usdc": "USD", ".glb": "GLB", ".fbx": "FBX"}


def export_take(take: Take, path: StrPath) -> None:
    """Write the take in the format that the path's ending names. If that fails, an earlier file stays whole."""
    path = Path(path)
    ending = path.suffix.lower()
    if ending not in WRITERS:
        if ending in NOT_YET:
            cause = f"{NOT_YET[ending]} export is not in this version of Crowdwright"
        elif ending:
            cause = f"no format has the ending {path.suffix}"
        else:
            cause = "the name has no ending to tell the format by"
        raise InputError(f"{path}: {cause}. End the name with one of {', '.join(WRITERS)}.")
    write = resolve_name(WRITERS[ending])
    with atomic_path(path) as draft:
        write(take, draft)
