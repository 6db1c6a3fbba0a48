"""The report's findings as one list, each with an agent and a frame to go to."""

from collections.abc import Callable
from typing import Any

MOST_OF_A_KIND = 50

Row = dict[str, Any]


def _late(row: Row) -> str:
    if row.get("late_s") is not None:
        return f"{row['late_s']:.1f} s late at goal {row['goal']}"
    return "Has not arrived"


def faults_of(report: Row) -> Row:
    flight = report["flight"] or {}
    kinds: list[tuple[list[Row], Callable[[Row], str]]] = [
        (report["contacts"]["walls"], lambda row: f"{100 * row['depth_m']:.1f} cm into a wall"),
        (report["contacts"]["bodies"], lambda row: f"{100 * row['depth_m']:.1f} cm into agent {row['other_id']}"),
        (report["stuck"], lambda row: f"Stuck for {(row['last_frame'] - row['first_frame']) / report['fps']:.0f} s"),
        (flight.get("strays", []), lambda row: f"{row['depth_m']:.2f} m out of its air space"),
        (flight.get("stalls", []), lambda row: f"Stalls at {row['speed_m_s']:.1f} m/s"),
        (report["late"], _late),
    ]
    listed = [
        {"agent": row["id"], "group": row["group"], "frame": row.get("frame", row.get("first_frame")), "text": say(row)}
        for rows, say in kinds
        for row in rows[:MOST_OF_A_KIND]
    ]
    return {
        "faults": listed,
        "count": sum(len(rows) for rows, _ in kinds),
        "arrived": report["arrived"],
        "withGoals": sum(group["agents"] for group in report["groups"] if group["has_goal"]),
        "deadlines": [{key: row[key] for key in ("group", "goal", "verdict")} for row in report.get("deadlines", [])],
    }
