"""What a wedge knows of each take."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from crowdwright.report import make_report
from crowdwright.report.picture import thumbnail
from crowdwright.take import Take
from crowdwright.wedge.figures import Figures, figures_of


@dataclass(frozen=True)
class Entry:
    """One variant. If it failed, it has a `failure`, and no rank, take or figures."""

    rank: int | None
    seed: int
    values: Mapping[str, object]
    scene: Path
    take: Path | None
    figures: Figures
    warnings: tuple[str, ...]
    failure: str | None


class Review(BaseModel):
    """It is made where the take is, and kept, so that a take is judged once."""

    figures: dict[str, int | float | None]
    picture: str = Field(pattern=r"^[A-Za-z0-9+/=]*$")  # WebP, in base 64.
    warnings: tuple[str, ...] = ()


def review(take: Take) -> Review:
    report = make_report(take)
    return Review(figures=dict(figures_of(report)), picture=base64.b64encode(thumbnail(take, report)).decode())
