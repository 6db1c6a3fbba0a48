"""The report as text for a terminal."""

from collections.abc import Callable
from typing import Any

from crowdwright.report.findings import Findings, Table
from crowdwright.report.motion import Motion, Peak

MOST_FAULTS = 5
MOST_GROUPS = 20

Row = dict[str, Any]


def as_text(found: Findings) -> str:
    lines = [headline(found)]
    if not found.complete:
        lines.append(
            f"This take is incomplete: it has {found.frames:,} of {found.planned_frames:,} frames, "
            "so the late may only be on their way. Finish it with run --resume."
        )
    if found.frames:
        lines += ["", *_groups(found), ""]
        lines += _faults("Contacts between bodies", found.body_contacts, _overlap)
        lines += _faults("Contacts with walls", found.wall_contacts, _scrape)
        lines += _faults("Stuck", found.stuck, _stall)
        lines += _faults("Late", found.late, _sighting)
        lines += _faults("Missing", found.missing, _sighting) if len(found.missing) else []
        lines += ["", *_motion(found.motion)]
    return "\n".join(lines)


def headline(found: Findings) -> str:
    return (
        f"{found.take}: {_counted(found.agents, 'agent')}, {_counted(found.frames, 'frame')} "
        f"({float(found.frames / found.fps):.1f} s at {float(found.fps):.5g} fps)"
    )


def _groups(found: Findings) -> list[str]:
    groups = found.groups[:MOST_GROUPS]
    width = max(len("Group"), *(len(group.name) for group in groups))
    lines = [f"{'Group':<{width}}  {'Agents':>9}  {'Arrived':>9}  {'First':>9}  {'Median':>9}  {'Last':>9}"]
    for group in groups:
        times = ["-" if time is None else f"{time:.1f} s" for time in (group.first_s, group.median_s, group.last_s)]
        cells = [f"{group.agents:,}", f"{group.arrived:,}" if group.has_goal else "no goal", *times]
        lines.append("  ".join([group.name.ljust(width), *(cell.rjust(9) for cell in cells)]))
    return lines + _rest(len(found.groups) - len(groups))


def _faults(title: str, table: Table, describe: Callable[[Row], str]) -> list[str]:
    rows = table.rows(MOST_FAULTS)
    return [
        f"{title}: {f'{len(table):,}' if rows else 'none'}",
        *(f"  id {row['id']} ({row['group']}) {describe(row)}" for row in rows),
        *_rest(len(table) - len(rows)),
    ]


def _overlap(row: Row) -> str:
    return f"and id {row['other_id']} ({row['other_group']}) {_scrape(row)}"


def _scrape(row: Row) -> str:
    return f"{_frames(row)}: {row['depth_m'] * 1000:,.0f} mm deep in frame {row['frame']} {_at(row)}"


def _stall(row: Row) -> str:
    return f"{_frames(row)} {_at(row)}"


def _sighting(row: Row) -> str:
    return "is in no frame" if row["frame"] is None else f"last seen in frame {row['frame']} {_at(row)}"


def _frames(row: Row) -> str:
    first, last = row["first_frame"], row["last_frame"]
    return f"in frame {first}" if first == last else f"from frame {first} to {last}"


def _at(row: Row) -> str:
    return f"at ({row['x']:.2f}, {row['y']:.2f})"


def _motion(motion: Motion) -> list[str]:
    p99 = motion.acceleration_p99_m_s2
    usual = "" if p99 is None else f"; 99% within {p99:.2f}"
    return [
        f"Top speed:         {_peak(motion.top_speed_m_s, 'm/s')}",
        f"Top acceleration:  {_peak(motion.top_acceleration_m_s2, 'm/s^2')}{usual}",
        f"Top turn rate:     {_peak(motion.top_turn_deg_s, 'deg/s')}",
        f"Twitches:          {motion.twitches:,} ({motion.twitches_per_agent_minute:.2f} an agent-minute)",
    ]


def _peak(peak: Peak | None, unit: str) -> str:
    return "too few frames" if peak is None else f"{peak.value:.2f} {unit} (id {peak.id}, frame {peak.frame})"


def _rest(count: int) -> list[str]:
    return [f"  ... and {count:,} more; --json lists all"] if count else []


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
