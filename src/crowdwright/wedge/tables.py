"""A wedge's results for programs and for spreadsheets. Paths are from the wedge's folder, so it can be moved."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path

from crowdwright.export.cells import inert
from crowdwright.wedge.entries import Entry
from crowdwright.wedge.values import as_text


def within(folder: Path, path: Path | None) -> str | None:
    return None if path is None else path.relative_to(folder).as_posix()


def command(entry: Entry, folder: Path) -> str:
    """The scene's name is ours, and has nothing in it that a shell reads."""
    return f"crowdwright run {within(folder, entry.scene)} --cold"


def as_json(entries: Sequence[Entry], order: Sequence[str], folder: Path) -> bytes:
    takes = [
        {"rank": entry.rank, "seed": entry.seed, "values": entry.values, "figures": entry.figures}
        | _whereabouts(entry, folder)
        | {"warnings": entry.warnings}
        for entry in entries
    ]
    return json.dumps({"ranked_by": order, "takes": takes}, indent=2).encode() + b"\n"


def as_csv(entries: Sequence[Entry], order: Sequence[str], folder: Path) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(inert, ["rank", "seed", *entries[0].values, *order, *_whereabouts(entries[0], folder)]))
    for entry in entries:
        values = [value if type(value) in (int, float) else as_text(value) for value in entry.values.values()]
        row = [entry.rank, entry.seed, *values, *map(entry.figures.get, order), *_whereabouts(entry, folder).values()]
        writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode(errors="backslashreplace")


def _whereabouts(entry: Entry, folder: Path) -> dict[str, object]:
    paths = {"take": within(folder, entry.take), "scene": within(folder, entry.scene)}
    return {**paths, "command": command(entry, folder), "failure": entry.failure}
