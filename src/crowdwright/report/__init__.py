"""Judge a take from its stored frames: who arrived, who touched, who got stuck. docs/report.md has the rules."""

from crowdwright.report.picture import draw_report
from crowdwright.report.report import Report, make_report

__all__ = ["Report", "draw_report", "make_report"]
