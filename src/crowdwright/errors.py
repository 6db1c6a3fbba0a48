"""The errors that Crowdwright raises on purpose."""


class CrowdwrightError(Exception):
    """Something went wrong that the message explains; no traceback is needed."""


class InputError(CrowdwrightError, ValueError):
    """The user's input is at fault. The message names the place, the cause and the remedy."""
