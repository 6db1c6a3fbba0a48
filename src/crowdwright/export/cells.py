"""Text for a spreadsheet."""

import re

# A spreadsheet runs a cell that starts like this. Leading apostrophes count, so that no two names end up alike.
_FORMULA = re.compile(r"['\s]*[-=+@\uff0d\uff1d\uff0b\uff20]|'*[\t\r\n]")


def inert(text: str) -> str:
    """With an apostrophe in front, if it would be run as a formula."""
    return "'" + text if _FORMULA.match(text) else text
