"""Save the report's picture."""

import io
import threading
import warnings
from pathlib import Path

from crowdwright.errors import InputError
from crowdwright.files import StrPath, atomic_path
from crowdwright.report.report import Report, scene_of
from crowdwright.take import Take

_STYLING = threading.Lock()  # Matplotlib has one style for all threads.


def draw_report(take: Take, report: Report, png_path: StrPath) -> None:
    """Draw the set with the paths and faults, the peak density, and the arrivals over time, as one PNG."""
    if Path(png_path).suffix.lower() != ".png":
        raise InputError(f"{png_path}: the report's picture is a PNG. End the name with .png.")
    import matplotlib.style

    from crowdwright.report.panels import STYLE, compose

    with atomic_path(png_path) as draft, matplotlib.style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")  # drawn as a box
        compose(take, scene_of(take), report).savefig(draft, format="png")


def thumbnail(take: Take, report: Report) -> bytes:
    """The paths and the faults, as a small WebP."""
    import matplotlib.style

    from crowdwright.report.panels import STYLE, compose_thumbnail

    picture = io.BytesIO()
    with _STYLING, matplotlib.style.context(["default", STYLE]):
        compose_thumbnail(take, scene_of(take), report).savefig(picture, format="webp", pil_kwargs={"quality": 80})
    return picture.getvalue()
