"""The `render` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from crowdwright.cli.progress import announcing_compilation, showing_progress
from crowdwright.cli.words import counted
from crowdwright.errors import InputError

if TYPE_CHECKING:
    from crowdwright.scene.camera import Camera

_FLAGS = {"position": "--eye", "target": "--target", "lens": "--lens"}


def render(
    take_folder: Annotated[Path, typer.Argument(metavar="NAME.take", help="A take that `run` wrote.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An .mp4 film, or a .png of one frame.")],
    frame: Annotated[int | None, typer.Option(metavar="N", help="For a .png. By default a full one.")] = None,
    frames: Annotated[str | None, typer.Option(metavar="A-B", help="For an .mp4. By default all.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1280x720",
    camera: Annotated[Path | None, typer.Option(metavar="SCENE", help="Use the camera keys in this file.")] = None,
    view: Annotated[
        str | None, typer.Option(metavar="auto|top", help="Frame the action, whatever keys the scene has.")
    ] = None,
    eye: Annotated[str | None, typer.Option(metavar="X,Y,Z", help="Put the camera here.")] = None,
    target: Annotated[str | None, typer.Option(metavar="X,Y,Z", help="Look at this point.")] = None,
    lens: Annotated[float | None, typer.Option(metavar="MM", help="The focal length, on a 36 mm sensor.")] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default one a core. The result is the same.")
    ] = None,
) -> None:
    """Render a take as an .mp4 film or a .png picture.

    The camera follows the scene's keys, or else frames the action by itself. Trying another needs no new bake.
    """
    from crowdwright.cli.commands import _open
    from crowdwright.render import render_take

    chosen = _camera(camera, view, {"position": eye, "target": target, "lens": lens})
    take = _open(take_folder)
    with announcing_compilation(), showing_progress("frames", doing="Rendering") as progress:
        told = progress if file.suffix.lower() == ".mp4" else None
        drawn = render_take(
            take, file, frame=frame, frames=frames, size=size, camera=chosen, threads=threads, progress=told
        )
    typer.echo(f"Wrote {file}, {counted(len(drawn), 'frame') if told else f'frame {drawn[0]}'}.")


def _camera(file: Path | None, view: str | None, channels: dict[str, Any]) -> Any:
    from crowdwright.scene.loading import load_camera

    channels = {name: value for name, value in channels.items() if value is not None}
    ways = ["--camera"] * (file is not None) + ["--view"] * (view is not None) + [*map(_FLAGS.get, channels)][:1]
    if len(ways) > 1:
        raise InputError(f"{ways[0]} and {ways[1]} each set the camera. Give one of them.")
    if view not in (None, "auto", "top"):
        raise InputError(f"--view: there is no view called {view!r}. Use auto or top.")
    if file is not None:
        return load_camera(file)
    return _still(channels) if channels else view


def _still(channels: dict[str, Any]) -> "Camera":
    from crowdwright.scene import SceneError
    from crowdwright.scene.camera import Camera

    key = {name: value if name == "lens" else _point(value, _FLAGS[name]) for name, value in channels.items()}
    try:
        return Camera(keys=[{"t": 0, **key}])  # type: ignore[arg-type]
    except SceneError as fault:
        flag = next((_FLAGS[step] for step in fault.field if step in _FLAGS), "--eye and --target")
        raise InputError(f"{flag}: {SceneError(fault.cause, fault.remedy)}") from None


def _point(text: str, flag: str) -> tuple[float, float, float]:
    try:
        x, y, z = map(float, text.strip("[]() ").split(","))
    except ValueError:
        raise InputError(f"{flag}: {text!r} is not a point. Give three numbers in metres, as in 10,-20,8.") from None
    return x, y, z
