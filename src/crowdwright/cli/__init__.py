"""The command line. Commands import what they need when they run, so that `--help` is quick."""

from collections.abc import Sequence

from crowdwright.cli.commands import app
from crowdwright.cli.exits import exit_status

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    return exit_status(lambda: app(arguments, prog_name="crowdwright"))
