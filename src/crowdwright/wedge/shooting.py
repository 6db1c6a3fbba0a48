"""The errand that a wedge gives to workers. Importing this loads Dask."""

from crowdwright.baking import bake
from crowdwright.cluster.errands import own_folder, pulse
from crowdwright.scene import Scene
from crowdwright.wedge.entries import Review, review

TAKE = "shot.take"


def shoot(scene: Scene, threads: int) -> tuple[Review, dict[str, int]]:
    """The take stays on the worker. Returns its review, and the size of each of its files."""
    folder = own_folder()
    take = bake(scene, folder / TAKE, threads=threads, progress=pulse)
    files = sorted(path for path in take.path.rglob("*") if path.is_file())
    return review(take), {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
