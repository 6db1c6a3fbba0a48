"""`crowdwright check`, whose picture is drawn even of a scene that it refuses."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typer.core import TyperCommand

from crowdwright.cli.progress import announcing_compilation
from crowdwright.cli.words import tell
from crowdwright.errors import InputError

if TYPE_CHECKING:
    from crowdwright.scene import Scene

log = logging.getLogger(__name__)

BY_THE_SCENE = "{scene}.png"  # Stands for a `--plot` that names no file.


class PlotAlone(TyperCommand):
    """Typer has no option whose value may be left out."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--plot" in args:
            after = args.index("--plot") + 1
            words = [word for word in args if not word.startswith("-")]
            following = args[after] if after < len(args) else "-"
            if following.startswith("-") or (words == [following] and not following.lower().endswith(".png")):
                args = [*args[:after], BY_THE_SCENE, *args[after:]]
        return super().parse_args(ctx, args)


def checked(scene_file: Path, picture: Path | None) -> "Scene":
    from crowdwright.scene import load_scene
    from crowdwright.scene.loading import salvage_scene

    if picture == Path(BY_THE_SCENE):
        picture = Path(f"{scene_file.stem}.plan.png")
    scene = None
    with announcing_compilation():
        try:
            scene = load_scene(scene_file)
            _tell_of_plans(scene)
            from crowdwright.sim import check_scene

            check_scene(scene)
        except InputError as fault:
            if picture and (sound := scene or salvage_scene(scene_file)):
                if scene is None:
                    _tell_of_plans(sound)
                    _tell_of_doubts(sound)
                try:
                    _draw(sound, picture, str(fault))
                except (InputError, OSError) as error:  # The scene's fault is the one to end with.
                    tell(f"Could not draw the plan: {error}")
            raise
        if picture:
            _draw(scene, picture)
    return scene


def _tell_of_plans(scene: "Scene") -> None:
    from crowdwright.scene.mesh_notes import mesh_notes
    from crowdwright.scene.plan_notes import ground_note, plan_notes

    if notes := plan_notes(scene) + mesh_notes(scene):
        tell("\n".join([*notes, ground_note(scene)]))


def _tell_of_doubts(salvaged: "Scene") -> None:
    """Loading gives these warnings, but only of a scene that it accepts. They explain a picture that looks wrong."""
    from crowdwright.scene.plan_checks import doubts

    with suppress(InputError):
        for path, cause, remedy in doubts(salvaged):
            log.warning("%s: %s. %s.", path[0], cause, remedy)


def _draw(scene: "Scene", picture: Path, fault: str = "") -> None:
    from crowdwright.guides import guide_field
    from crowdwright.guides.plan import draw_plan

    leading = {name for group in range(len(scene.groups)) for name in scene.guided_by(group)}
    fields = []
    for name in filter(leading.__contains__, scene.guides):
        with suppress(InputError):  # The check has said why it has no way through.
            fields.append(guide_field(scene, name))
    draw_plan(scene, fields, picture, fault)
    tell(f"Drew the plan in {picture}.")
