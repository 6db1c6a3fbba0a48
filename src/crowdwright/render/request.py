"""Checking what is asked for, before anything slow begins."""

import re
from numbers import Integral
from pathlib import Path

import numpy as np

from crowdwright.errors import InputError
from crowdwright.take import Take
from crowdwright.take.spans import Span, frames_of

SIDES = (16, 8192)  # pixels
MOST_PIXELS = 8192 * 4352  # The largest picture that H.264 has a level for.
CANDIDATES = 9  # frames that are looked at for a picture, when none is named

_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX\u00d7]\s*([0-9]{1,9})\s*")


def is_film(path: Path) -> bool:
    if path.suffix.lower() not in (".mp4", ".png"):
        cause = f"render cannot write {path.suffix}" if path.suffix else "the name has no ending to tell the format by"
        raise InputError(f"{path}: {cause}. End the name with .mp4 for a film, or .png for one frame.")
    return path.suffix.lower() == ".mp4"


def size_of(size: object, film: bool) -> tuple[int, int]:
    match size:
        case str() if found := _SIZE.fullmatch(size):
            width, height = int(found[1]), int(found[2])
        case [Integral() as across, Integral() as down]:
            width, height = int(across), int(down)
        case _:
            raise InputError(f"--size: {size!r} is not a size. Give the width and height in pixels, as in 1920x1080.")
    if min(width, height) < SIDES[0] or max(width, height) > SIDES[1] or width * height > MOST_PIXELS:
        raise InputError(
            f"--size: {width}x{height} is out of range. "
            f"Keep each side from {SIDES[0]} to {SIDES[1]} pixels, and the area within that of 8192x4352."
        )
    if film and (width % 2 or height % 2):
        even = f"{width + width % 2}x{height + height % 2}"
        raise InputError(f"--size: a film's sides must be even, and {width}x{height} has an odd one. Use {even}.")
    return width, height


def numbers_of(take: Take, path: Path, frame: int | None, frames: Span | None) -> range:
    if len(take) == 0:
        raise InputError(f"{take.path}: the take has no frames yet. Finish it with `run --resume`.")
    if is_film(path):
        if frame is not None:
            raise InputError(f"{path}: --frame is for a picture. End the name with .png, or use --frames A-B.")
        return frames_of(take, frames)
    if frames is not None:
        raise InputError(f"{path}: a picture shows one frame. Use --frame N, or end the name with .mp4.")
    numbers = frames_of(take, _fullest(take) if frame is None else frame, "--frame")
    if len(numbers) > 1:
        raise InputError(f"--frame: {frame!r} is more than one frame. Give one number.")
    return numbers


def _fullest(take: Take) -> int:
    """The frame with most in it, and of those the nearest to the middle."""
    shares = sorted(np.linspace(0, 1, CANDIDATES), key=lambda share: abs(share - 0.5))
    numbers = [take.start_frame + round(share * (len(take) - 1)) for share in shares]
    return max(numbers, key=lambda number: len(take.frame(number).ids))
