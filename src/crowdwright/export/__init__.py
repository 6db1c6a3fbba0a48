"""Exporting a take. A format is one function, `write_xxx(take, path, options)`, and one line in `FORMATS`."""

from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from crowdwright.export.formats import format_of
from crowdwright.export.options import Progress, resolved
from crowdwright.files import StrPath, atomic_path
from crowdwright.take import Take
from crowdwright.take.spans import Span

__all__ = ["export_take"]


def export_take(
    take: Take,
    path: StrPath,
    *,
    units: str | None = None,
    up: str | None = None,
    frames: Span | None = None,
    groups: Sequence[str] | str | None = None,
    layout: str | None = None,
    preset: str | None = None,
    detail: str | None = None,
    with_set: bool = True,
    blender: StrPath | None = None,
    progress: Progress | None = None,
) -> None:
    """Write the take in the format that the path's ending names. If that fails, an earlier file stays whole.

    The options are those of `crowdwright export`. `frames` is the first and the last, both included.
    `progress(done, total)` is called as the work goes on.
    """
    path = Path(path)
    form = format_of(path)
    given = {
        "units": units,
        "up": up,
        "frames": frames,
        "groups": groups,
        "layout": layout,
        "preset": preset,
        "detail": detail,
        "with_set": None if with_set else False,
        "blender": blender,
    }
    options = resolved(take, path, form, {name: value for name, value in given.items() if value is not None}, progress)
    write = resolve_name(form.writer)
    with atomic_path(path) as draft:
        write(take, draft, options) if form.options else write(take, draft)
