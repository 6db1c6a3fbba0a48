"""The figures of a report by which takes are ranked."""

import math
from collections.abc import Mapping, Sequence

from crowdwright.errors import InputError
from crowdwright.report import Report
from crowdwright.scene.faults import shown

Figures = Mapping[str, float | None]

# Each with its words for the sheet. Less is better, and an earlier one outweighs all later ones.
FAULTS = {
    "deadlines_missed": "Deadlines missed",
    "stuck": "Stuck",
    "contacts": "Contacts",
    "flight_faults": "Stalled or strayed",
    "late": "Late",
    "not_entered": "Not entered",
}
FIGURES = FAULTS | {
    "last_arrival_s": "Last arrival (s)",
    "twitches_per_agent_minute": "Twitches an agent-minute",
    "acceleration_p99_m_s2": "Acceleration, p99 (m/s²)",
}


def figures_of(report: Report) -> Figures:
    flight = report.flight
    motion = flight.motion if flight and report.motion.acceleration_p99_m_s2 is None else report.motion
    return {
        "deadlines_missed": sum(deadline.verdict in ("missed", "early") for deadline in report.deadlines),
        "stuck": len(report.stuck),
        "contacts": len(report.body_contacts) + len(report.wall_contacts),
        "flight_faults": len(flight.stalls) + len(flight.strays) if flight else 0,
        "late": len(report.late) + len(report.missing),
        "not_entered": len(report.not_entered),
        "last_arrival_s": max((group.last_s for group in report.groups if group.last_s is not None), default=None),
        "twitches_per_agent_minute": motion.twitches_per_agent_minute,
        "acceleration_p99_m_s2": motion.acceleration_p99_m_s2,
    }


def ranking(first: str | Sequence[str]) -> list[str]:
    """The names of all the figures, with these in front."""
    texts = [first] if isinstance(first, str) else first
    names = [name.strip().lower().replace("-", "_") for text in texts for name in text.split(",")]
    for name in names:
        if name not in FIGURES:
            raise InputError(f"rank: there is no figure called {shown(name)}. Choose from {', '.join(FIGURES)}.")
    return list(dict.fromkeys([*names, *FIGURES]))


def merit(figures: Figures, order: Sequence[str]) -> list[float]:
    """A key to sort by. A figure that a take cannot give, as when nobody arrives, counts as the worst."""
    return [math.inf if (figure := figures[name]) is None else figure for name in order]
