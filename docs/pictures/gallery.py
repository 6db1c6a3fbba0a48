"""Renders the README's picture and those of the gallery, from the bundled examples.

uv run docs/pictures/gallery.py [--takes FOLDER] [PICTURE ...]
"""

import argparse
import tempfile
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import crowdwright as cw

FOLDER = Path(__file__).parent / "gallery"


class Still(NamedTuple):
    example: str
    second: float
    eye: tuple[float, float, float] | None = None  # None: the scene's camera, or the automatic one
    target: tuple[float, float, float] | None = None
    lens: float = 40
    size: tuple[int, int] = (1280, 720)


STILLS = {
    "opening": Still("grandstand", 96, (33, 11.5, 3.1), (24.5, 28, 2.1), 34, (1600, 720)),
    "circle": Still("circle", 38, (62, -8, 17), (52, 19, 0)),
    "grandstand": Still("grandstand", 100, (34, -1, 9), (25.5, 33, 2)),
    "guides": Still("guided", 36),
    "formation": Still("formation", 55),
    "flock": Still("flock", 7.5, (78, -8, 12), (104, 62, 35), 30),
    "wave": Still("wave", 5.5),
}


def render(name: str, takes: Path) -> None:
    still, picture = STILLS[name], takes / f"{name}.png"
    scene = cw.load_scene(str(files("crowdwright") / "examples" / f"{still.example}.yaml"))
    take = cw.bake(scene, takes / f"{still.example}.take", resume=True)
    camera = still.eye and cw.Camera(keys=[cw.CameraKey(t=0, position=still.eye, target=still.target, lens=still.lens)])
    cw.render_take(take, picture, frame=round(still.second * take.fps), size=still.size, camera=camera)
    Image.open(picture).save(FOLDER / f"{name}.jpg", quality=80, optimize=True, subsampling="4:4:4")
    print(f"{name}.jpg")


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the gallery.")
    parser.add_argument("pictures", nargs="*", metavar="PICTURE", help=f"of {', '.join(STILLS)}; by default all")
    parser.add_argument("--takes", type=Path, help="a folder in which to keep the takes, and to reuse them from")
    arguments = parser.parse_args()
    if unknown := set(arguments.pictures) - set(STILLS):
        parser.error(f"there is no picture of {', '.join(sorted(unknown))}")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.pictures or STILLS:
            render(name, arguments.takes or Path(scratch))


if __name__ == "__main__":
    main()
