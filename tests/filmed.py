"""Small shots for the camera and the renderer, and where a point belongs in a picture."""

from fractions import Fraction

import numpy as np
from made_takes import make_rows, make_take

from crowdwright.render.output import pictures
from crowdwright.scene import Camera, scene_from_dict
from crowdwright.take import STATES

SIZE = (160, 90)


def shot(folder, positions, *, fps=24, start_frame=0, origin=(0, 0, 0), state="stand", group=(), **more):
    """A take and its scene. `positions` has an (agents, 2 or 3) list for each frame, measured from `origin`."""
    x, y, _ = origin
    crowd = {"name": "crowd", "count": max(*map(len, positions), 1), "spawn": {"rect": [x, y, x + 9, y + 9]}}
    bare = {"duration": 1, "ground": {"rect": [x - 100, y - 100, x + 100, y + 100]}, "groups": [crowd | dict(group)]}
    scene = scene_from_dict(bare | more)
    rows = [make_rows(at, state=STATES.index(state)) for at in positions]
    settings = {"fps": Fraction(fps), "start_frame": start_frame, "origin": origin, "groups": [("crowd", "#d02020")]}
    folder.mkdir(exist_ok=True)
    return make_take(folder / "shot.take", rows, scene=scene.to_dict(), **settings), scene


def still(position, target, lens=40):
    return Camera(keys=[{"t": 0, "position": list(position), "target": list(target), "lens": lens}])


def picture(take, camera=None, frame=0, size=SIZE, threads=1):
    (found,) = pictures(take, range(frame, frame + 1), size, camera, threads)
    return found.astype(int)


def projected(points, position, target, lens, size=SIZE):
    """(..., 2) pixels from the top left corner, by the textbook's pinhole. NaN behind the camera."""
    ahead = np.subtract(target, position) / np.linalg.norm(np.subtract(target, position))
    right = np.cross(ahead, (0, 0, 1)) / np.hypot(*ahead[:2])
    own = np.subtract(points, position) @ np.array([right, np.cross(ahead, right), ahead]).T
    depth = np.where(own[..., 2:] > 0, own[..., 2:], np.nan)
    return own[..., :2] / depth * lens / 36 * size[0] + np.divide(size, 2)


def colour_at(image, point, *view):
    x, y = projected(point, *view, image.shape[1::-1]).astype(int)
    return image[y, x]


def is_red(image):
    return image[..., 0] > 1.8 * image[..., 1:].max(axis=-1)
