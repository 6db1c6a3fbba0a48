"""The commands and their options. Results go to standard output, everything else to standard error."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crowdwright.cli.checking import PlotAlone, checked
from crowdwright.cli.progress import announcing_compilation, showing_progress
from crowdwright.cli.render import render
from crowdwright.cli.studio import studio
from crowdwright.cli.wedge import wedge
from crowdwright.cli.words import command, counted, tell
from crowdwright.errors import InputError

if TYPE_CHECKING:
    from crowdwright.take import Take

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

SceneFile = Annotated[Path, typer.Argument(metavar="SCENE", help="A scene, in YAML or JSON.")]
TakeFolder = Annotated[Path, typer.Argument(metavar="NAME.take", help="A take that `run` wrote.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"crowdwright {version('crowdwright')}")
        raise typer.Exit


@app.callback()
def crowdwright(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Crowd animation that a director can steer. Start with `crowdwright demo`."""


@app.command()
def demo(
    example: Annotated[
        str, typer.Argument(metavar="[EXAMPLE]", help="A bundled shot, such as guided or flock.")
    ] = "circle",
) -> None:
    """Run a bundled shot into this folder, ready to watch."""
    from crowdwright.cli.demo import run_demo

    run_demo(example)


@app.command(cls=PlotAlone)
def check(
    scene_file: SceneFile,
    plot: Annotated[
        Path | None,
        typer.Option(
            metavar="[FILE.png]", help="Draw the set, spawns, goals, markers and guides; by default in SCENE.plan.png."
        ),
    ] = None,
) -> None:
    """Check a scene without simulating it.

    Covers its fields, placement, reachability and capacity, and that each guide has a way through.
    """
    _require_png(plot)
    scene = checked(scene_file, plot)
    agents = counted(sum(group.size for group in scene.groups), "agent")
    groups, frames = counted(len(scene.groups), "group"), counted(scene.frame_count, "frame")
    typer.echo(f"{scene_file} is ready to run: {agents} in {groups}, {frames}.")


@app.command()
def run(
    scene_file: SceneFile,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="NAME.take", help="By default the scene's name, in this folder."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Use this seed in place of the scene's.")] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default one a core. The result is the same.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on from where a run stopped.")] = False,
    cold: Annotated[
        bool, typer.Option("--cold", help="Search for deadlines afresh, not from the earlier take.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes that rehearse ahead for the deadlines.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask cluster that does so. The take is the same.")
    ] = None,
) -> None:
    """Simulate a scene and bake it into a take."""
    from crowdwright.cli.shoot import shoot, summary
    from crowdwright.scene import load_scene

    scene = load_scene(scene_file)
    if seed is not None:
        scene = scene.with_seed(seed)
    options = {"-o": output, "--seed": seed, "--threads": threads}
    given = [word for option in options.items() if option[1] is not None for word in option]
    output = output or Path(f"{scene_file.stem}.take")
    again = command("run", scene_file, *given, *["--cold"] * cold, "--resume")
    take = shoot(
        scene, output, again, threads=threads, resume=resume, warm=not cold, workers=workers, scheduler=scheduler
    )
    typer.echo(f"{output} holds {summary(take)}.")
    typer.echo(f"To watch it: {command('export', output, output.with_name(f'{take.name}.html'))}")


@app.command()
def report(
    take_folder: TakeFolder,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on standard output.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="By default NAME.report.png, beside the take.")
    ] = None,
    no_plot: Annotated[bool, typer.Option("--no-plot", help="Draw no picture.")] = False,
) -> None:
    """Report arrivals, contacts and stuck agents, with a picture.

    The picture shows the paths and the density.
    """
    if plot and no_plot:
        raise InputError("--plot and --no-plot contradict each other. Give one of them.")
    _require_png(plot)
    take = _open(take_folder)
    from crowdwright.report import draw_report, make_report

    findings = make_report(take)
    typer.echo(json.dumps(findings.to_dict(), indent=2) if as_json else findings.to_text().rstrip("\n"))
    if no_plot:
        return
    beside = take_folder if take_folder.name not in ("", "..") else take_folder.resolve()
    picture = plot or beside.with_name(f"{beside.name.removesuffix('.take')}.report.png")
    try:
        draw_report(take, findings, picture)
    except OSError as error:
        if plot:
            raise
        # A take on a read-only drive can still be reported on.
        tell(f"Could not write {picture}: {error.strerror or error}. Choose another place with --plot.")
    else:
        tell(f"Drew the paths and density in {picture}.")


@app.command()
def export(
    take_folder: TakeFolder,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its ending picks the format.")],
    frames: Annotated[
        str | None, typer.Option(metavar="FIRST-LAST", help="Only these frames, such as 1001-1100.")
    ] = None,
    group: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this group. Repeat it for several.")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="blender, maya, 3dsmax or houdini: its units, up axis and layout."),
    ] = None,
    units: Annotated[str | None, typer.Option(metavar="UNIT", help="m, cm, mm, in or ft. By default m.")] = None,
    up: Annotated[str | None, typer.Option(metavar="AXIS", help="y or z. By default z; in GLB always y.")] = None,
    layout: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of USD: skeletons (the default), instanceable or points.")
    ] = None,
    detail: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Of the characters: high (the default), medium or low.")
    ] = None,
    no_set: Annotated[bool, typer.Option("--no-set", help="Leave out the ground, obstacles and stands.")] = False,
    blender: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The Blender that writes FBX, if it is not on the PATH.")
    ] = None,
) -> None:
    """Export a take as a 3D shot, a table or a web page.

    A shot is .usd, .usda, .usdc, .glb or .fbx. A table is .csv or .parquet. A page with a player is .html.
    """
    from crowdwright.export import export_take

    take = _open(take_folder)
    with announcing_compilation(), showing_progress("per cent", "Exporting") as progress:
        export_take(
            take,
            file,
            units=units,
            up=up,
            frames=frames,
            groups=group or None,
            layout=layout,
            preset=preset,
            detail=detail,
            with_set=not no_set,
            blender=blender,
            progress=lambda done, total: progress(100 * done // total, 100),
        )
    typer.echo(f"Wrote {file}.")


app.command()(render)
app.command()(studio)
app.command()(wedge)


@app.command()
def study(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FOLDER", help="Where the report goes.")] = Path(
        "study"
    ),
    seeds: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="Runs of each chooser on each task.")] = 10,
    seed: Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help="The first of the seeds.")] = 1,
    changes: Annotated[int, typer.Option(min=1, max=10, metavar="N", help="Changes of environment in a run.")] = 10,
    task: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="circle or grandstand. By default both.")
    ] = None,
    chooser: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="swarm, paper, q-learning or tracking. Repeat it for several; by default all."
        ),
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Runs at once. By default one a core.")] = None,
) -> None:
    """Compare the swarms with Q-learning and tracking, and write a report.

    People move into a circle and to a grandstand while the environment changes. It takes a few minutes; for a quick
    look, use --seeds 1 --changes 2.
    """
    from crowdwright.study.report import make_folder, write_report
    from crowdwright.study.running import plan, run_trials
    from crowdwright.study.tables import as_markdown

    settings = plan(task, chooser, range(seed, seed + seeds), changes)
    make_folder(output)
    with announcing_compilation(), showing_progress("runs") as progress:
        results = run_trials(settings, jobs, progress)
    page = write_report(results, output)
    typer.echo(as_markdown(results))
    tell(f"Open {page} for the whole report, with its curves.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a scene, for editors."""
    from crowdwright.scene import scene_schema

    typer.echo(json.dumps(scene_schema(), indent=2))


def _require_png(picture: Path | None) -> None:
    if picture and picture.suffix.lower() != ".png":
        raise InputError(f"{picture}: the picture is a PNG. End the name with .png.")


def _open(path: Path) -> "Take":
    from crowdwright.take import open_take

    take = open_take(path)
    if not take.complete:
        tell(f"Note: {path} is unfinished, with {len(take)} of {take.planned_frames} frames. See `run --resume`.")
    return take
