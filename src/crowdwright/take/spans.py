"""Runs of frames, as users name them."""

import re
from numbers import Integral

from crowdwright.errors import InputError
from crowdwright.take.reader import Take

# The first and the last, both included; a range; one frame; or text such as "1001-1100", "-20--5" or "7".
Span = tuple[int, int] | range | int | str

_TEXT = re.compile(r"\s*(-?[0-9]{1,18})\s*(?:(?:-|:|\.\.)\s*(-?[0-9]{1,18})\s*)?")


def frames_of(take: Take, wanted: Span | None, flag: str = "--frames") -> range:
    """The numbers of the wanted frames, or of all. Raises `InputError`, under `flag`, unless the take holds them."""
    held = range(take.start_frame, take.start_frame + len(take))
    if wanted is None:
        return held
    first, last = _first_and_last(wanted, flag)
    if first > last:
        raise InputError(f"{flag}: there are no frames from {first} to {last}. Give the earlier one first.")
    if first not in held or last not in held:
        holds = f"frames {held[0]} to {held[-1]}" if held else "no frames"
        planned = take.start_frame <= first and last < take.start_frame + take.planned_frames
        remedy = "Choose among those" if held else f"Leave {flag} out"
        raise InputError(
            f"{flag}: {take.path} holds {holds}, and not frame {last if first in held else first}. "
            f"{remedy}{', or finish the take with `run --resume`' * planned}."
        )
    return range(first, last + 1)


def _first_and_last(wanted: object, flag: str) -> tuple[int, int]:
    match wanted:
        case str() if found := _TEXT.fullmatch(wanted):
            return int(found[1]), int(found[2] or found[1])
        case range(start=start, stop=stop, step=1):
            return start, stop - 1
        case Integral():
            return int(wanted), int(wanted)
        case [Integral() as first, Integral() as last] if not isinstance(wanted, range):
            return int(first), int(last)
    raise InputError(f"{flag}: {wanted!r} is not a run of frames. Give the first and the last, as in 1001-1100.")
