"""From a take to a picture or a film on disk."""

from collections.abc import Callable, Iterator
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from crowdwright.errors import InputError
from crowdwright.files import StrPath, atomic_path
from crowdwright.render import request
from crowdwright.scene.camera import Camera
from crowdwright.take import Take
from crowdwright.take.spans import Span

if TYPE_CHECKING:
    from crowdwright.decor.camera import View


def render_take(
    take: Take,
    path: StrPath,
    *,
    frame: int | None = None,
    frames: Span | None = None,
    size: tuple[int, int] | str = (1280, 720),
    camera: "Camera | View | None" = None,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> range:
    """Write one `frame` as a .png, or `frames`, by default all, as an .mp4. Gives the numbers of those drawn.

    `camera` takes the place of the scene's: keys, "auto" or "top". `progress(done, total)` is called after each frame.
    The file appears only when it is whole, and its bytes do not depend on `threads`.
    """
    path = Path(path)
    film = request.is_film(path)
    size, numbers = request.size_of(size, film), request.numbers_of(take, path, frame, frames)
    if not (camera is None or isinstance(camera, Camera) or camera in ("auto", "top")):
        raise InputError(f'camera: {camera!r} is not a camera. Give a Camera, "auto" or "top".')
    if not (threads is None or (isinstance(threads, Integral) and threads >= 1)):
        raise InputError(f"threads: {threads!r} is not a number of threads. Give 1 or more, or leave it out.")
    with atomic_path(path) as draft:
        drawn = pictures(take, numbers, size, camera, threads, progress)
        if film:
            from crowdwright.render.film import write_film

            write_film(draft, drawn, size, take.fps)
        else:
            from PIL import Image

            (picture,) = drawn
            Image.fromarray(picture).save(draft, "PNG")
    return numbers


def pictures(
    take: Take,
    numbers: range,
    size: tuple[int, int],
    camera: "Camera | View | None" = None,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Iterator[np.ndarray]:
    """(height, width, 3) sRGB bytes for each frame."""
    from crowdwright.decor.camera import CameraPath, camera_path
    from crowdwright.motion.animation import Animation
    from crowdwright.render.renderer import Renderer

    animation = Animation(take, threads=threads)
    middle = take.start_frame + len(take) // 2
    path = camera_path(take, animation.scene, [*numbers, middle], size[0] / size[1], camera)
    renderer = Renderer(animation, size, path.axes[-1, 2], threads)
    for index, performance in enumerate(animation.frames(numbers)):
        yield renderer.picture(performance, CameraPath(*(channel[index : index + 1] for channel in path)))
        if progress:
            progress(index + 1, len(numbers))
