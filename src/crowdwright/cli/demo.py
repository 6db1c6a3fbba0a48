"""`crowdwright demo`: a bundled shot, from scene to page, that overwrites nothing of the user's."""

import filecmp
import os
from collections.abc import Iterator
from importlib.resources import as_file
from importlib.resources.abc import Traversable
from itertools import count
from pathlib import Path

import typer

from crowdwright.cli.shoot import shoot, summary
from crowdwright.cli.words import command, tell
from crowdwright.errors import InputError
from crowdwright.examples import attachments_of, example_named
from crowdwright.export import export_take
from crowdwright.files import atomic_path, draft_beside, rename
from crowdwright.scene import Scene, load_scene
from crowdwright.take import Take, layout, open_take


def run_demo(name: str) -> None:
    example = example_named(name)
    name, text = example.name.removesuffix(".yaml"), example.read_bytes()
    with as_file(example) as path:
        scene = load_scene(path)

    for attachment in attachments_of(name):
        _copy_attachment(attachment)
    stem = next(stem for stem in _numbered(name) if _is_free(stem, text, scene))
    if stem != name:
        tell(f"This folder has {name} files of your own, so the demo is named {stem}.")
    scene_file, take_folder = Path(f"{stem}.yaml"), Path(f"{stem}.take")
    if not scene_file.exists():
        with atomic_path(scene_file) as draft:
            draft.write_bytes(text)
    take = shoot(scene, take_folder, command("run", scene_file, "--resume"))
    page = _write_page(take, stem)

    typer.echo(f"Wrote {scene_file}, {take_folder} and {page}: {summary(take)}.")
    typer.echo(f"Open {page} in a browser to watch it.")
    typer.echo(f"To change the shot, edit {scene_file}, then:")
    typer.echo(f"  {command('run', scene_file)}")
    typer.echo(f"  {command('export', take_folder, page)}")


def _copy_attachment(picture: Traversable) -> None:
    copy = Path(picture.name)
    if not os.path.lexists(copy):
        with atomic_path(copy) as draft:
            draft.write_bytes(picture.read_bytes())
    elif not (copy.is_file() and copy.read_bytes() == picture.read_bytes()):
        raise InputError(f"{copy} is your own, and the demo needs that name. Run it in another folder.")


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _is_free(stem: str, text: bytes, scene: Scene) -> bool:
    """Whether the scene and take of this name are absent, or are the demo's own from an earlier time."""
    scene_file = Path(f"{stem}.yaml")
    if os.path.lexists(scene_file) and not (scene_file.is_file() and scene_file.read_bytes() == text):
        return False
    takes = filter(os.path.lexists, (Path(f"{stem}.take"), Path(f"{stem}.take{layout.UNFINISHED}")))
    try:
        return all(open_take(path).scene == scene.to_dict() and not layout.foreign_file(path) for path in takes)
    except InputError:
        return False


def _write_page(take: Take, stem: str) -> Path:
    """Only the finished page can tell whether a file of its name is the same one."""
    with draft_beside(Path(f"{stem}.html")) as draft:
        export_take(take, draft)
        pages = (Path(f"{name}.html") for name in _numbered(stem))
        page = next(page for page in pages if not os.path.lexists(page) or _same_file(page, draft))
        if not page.exists():
            rename(draft, page)
    return page


def _same_file(path: Path, other: Path) -> bool:
    return path.is_file() and filecmp.cmp(path, other, shallow=False)
