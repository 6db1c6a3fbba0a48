"""The one function that workers are sent. It checks that a worker has our Crowdwright before it opens its errand."""

import platform
from collections.abc import Callable
from importlib.metadata import version

from crowdwright.errors import CrowdwrightError
from crowdwright.kernels import engine_digest

Reply = tuple[str, bytes | None]  # What the worker has, and the pickled answer unless that is not what we have.


def identity() -> str:
    return f"Crowdwright {version('crowdwright')} with engine {engine_digest()}"


def envoy() -> Callable[[bytes | None], Reply]:
    """A nested function travels as code and not by name, so it runs on a scheduler or worker with no Crowdwright."""
    expected = identity()

    def crowdwright(errand: bytes | None) -> tuple[str, bytes | None]:
        try:
            from importlib.metadata import version

            from crowdwright.kernels import engine_digest

            found = f"Crowdwright {version('crowdwright')} with engine {engine_digest()}"
        except ImportError as error:
            return f"no working Crowdwright ({error})", None
        if found != expected or errand is None:
            return found, None
        from crowdwright.cluster.errands import carry_out

        return found, carry_out(errand)

    return crowdwright


def require_ours(worker: str, found: str) -> None:
    if found != identity():
        raise CrowdwrightError(
            f"{worker} has {found}, but this is {identity()}, so its takes could differ. "
            f"Give every worker Python {platform.python_version().rpartition('.')[0]} and the same Crowdwright, "
            "Numba, NumPy, SciPy and Shapely as here, and restart it."
        )
