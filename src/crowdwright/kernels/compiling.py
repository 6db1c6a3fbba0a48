"""Decorators that compile kernels and their helpers, and cache them safely."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = ("numba", "numpy", "scipy", "shapely")
_ENGINE = (
    "kernels",
    "curves",
    "scene",
    "space",
    "swarm",
    "model",
    "avoidance",
    "behaviours",
    "guides",
    "flight",
    "choosers",
    "importers",
    "sim",
)
_IMPORT = re.compile(r"^from crowdwright\.([\w.]+) import", re.MULTILINE)

# Kernels never allocate, so reference counting is off: with it, passing arrays to helpers dominates a tick.
# The two fast-math flags only let `vector * scalar` drop its zero terms; they change no rounding.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "fastmath": {"nnan", "nsz"}}


def helper(function: Function) -> Function:
    """Make a function callable from kernels. From Python it stays a plain function."""
    return cast(Function, register_jitable(forceinline=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


def subroutine(function: Function) -> Function:
    """A helper that is too large to be copied into every caller."""
    return cast(Function, register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(function))


def macro(function: Function) -> Function:
    """A helper that is pasted into its caller before typing. Only such a one may return a slice."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """Compile a function on first use, free of the GIL, and keep the result on disk."""
    # Numba watches only the kernel's own file. A digest in the name makes it notice edited helpers too.
    function.__qualname__ += "_" + _digest(_with_imports(Path(function.__code__.co_filename)))
    return cast(Function, numba.njit(cache=True, nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function))


@cache
def engine_digest() -> str:
    """Identify the simulator's code and libraries. Two runs with one digest give the same frames."""
    sources = {path for package in _ENGINE for path in (_PACKAGE / package).rglob("*.py")}
    return _digest(sources, *map(version, _LIBRARIES))


@contextmanager
def on_compile(callback: Callable[[], object]) -> Iterator[None]:
    """Call `callback` once if a kernel has to be compiled inside this block."""

    class FirstCompile(event.Listener):
        told = False

        def on_start(self, _: object) -> None:
            if not self.told:
                self.told = True
                callback()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", FirstCompile()):
        yield


@cache
def _source(path: Path) -> str:
    return path.read_text("utf-8")


@cache
def _imports(path: Path) -> list[Path]:
    paths = [_PACKAGE / (name.replace(".", "/") + ".py") for name in _IMPORT.findall(_source(path))]
    return [each for each in paths if each.exists()]


def _with_imports(path: Path) -> set[Path]:
    found, waiting = set(), [path]
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += _imports(path)
    return found


def _digest(paths: set[Path], *more: str) -> str:
    return hashlib.sha256("\0".join([*sorted(map(_source, paths)), *more]).encode()).hexdigest()[:16]
