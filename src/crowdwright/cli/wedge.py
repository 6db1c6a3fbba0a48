"""`crowdwright wedge`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crowdwright.cli.progress import showing_progress
from crowdwright.cli.words import counted
from crowdwright.errors import CrowdwrightError, InputError

if TYPE_CHECKING:
    from crowdwright.wedge import Entry

_VARIED = re.compile(r'((?:"(?:[^"\\]|\\.)*"|[^="])+)=(.*)', re.DOTALL)  # A name in quotes may hold an equals sign.


def wedge(
    scene: Annotated[Path, typer.Argument(metavar="SCENE", help="A scene, in YAML or JSON.")],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FOLDER", help="By default NAME.wedge, in this folder.")
    ] = None,
    seeds: Annotated[
        str | None,
        typer.Option(metavar="N", help="How many, or which: 3,7 or 1..20. By default 8, or with --vary the scene's."),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATH=VALUES",
            help="Such as visitors.count=100,200 or visitors.speed.mean=1.0..1.6:0.2. Repeat it for every combination.",
        ),
    ] = None,
    rank: Annotated[
        list[str] | None, typer.Option(metavar="FIGURE", help="Rank by this first, such as last_arrival_s.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Takes at once on this computer. By default one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Use this Dask cluster instead, such as tcp://farm:8786.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, metavar="N", help="Of each take. By default 1.")] = 1,
) -> None:
    """Run many seeds and values of a scene, and rank the takes on a contact sheet."""
    from crowdwright.wedge import run_wedge

    with showing_progress("takes") as progress:
        made = run_wedge(
            scene,
            output or Path(f"{scene.stem}.wedge"),
            seeds=seeds,
            vary=_by_path(vary or []),
            rank=rank or (),
            workers=workers,
            scheduler=scheduler,
            threads=threads,
            progress=progress,
        )
    best, failed = made.entries[0], [entry for entry in made.entries if entry.failure is not None]
    if best.take is not None:
        typer.echo(f"The best of {counted(len(made.entries) - len(failed), 'take')} is {best.take}: {_named(best)}.")
    typer.echo(f"Open {made.sheet} for the contact sheet. Its table is {made.tables[0]}, and {made.tables[1].name}.")
    if failed:
        count = f"{len(failed)} of {counted(len(made.entries), 'variant')}"
        raise CrowdwrightError(f"{count} failed. With {_named(failed[0])}: {failed[0].failure}")


def _by_path(options: list[str]) -> dict[str, str]:
    varied: dict[str, str] = {}
    for option in options:
        if (match := _VARIED.fullmatch(option)) is None:
            raise InputError(f"--vary {option!r}: this is not PATH=VALUES. Write, for example, visitors.count=100,200.")
        if match[1] in varied:
            raise InputError(f"--vary: {match[1]} is given twice. List all its values at once, with commas.")
        varied[match[1]] = match[2]
    return varied


def _named(entry: "Entry") -> str:
    from crowdwright.scene.faults import shown
    from crowdwright.wedge.values import as_text

    values = (f"{path}={shown(as_text(value))[1:-1]}" for path, value in entry.values.items())
    return ", ".join([f"seed {entry.seed}", *values])
