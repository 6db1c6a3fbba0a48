"""How a command ends: 0 done, 2 the input is at fault, 1 anything else. Only a bug gets a traceback."""

import errno
import io
import os
import sys
from collections.abc import Callable

from crowdwright.cli.signals import Stopped, stopping_on_signals
from crowdwright.cli.words import tell, telling_the_log
from crowdwright.errors import CrowdwrightError, InputError

DONE, FAILED, BAD_INPUT = 0, 1, 2

REMEDIES = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EDQUOT: "Free some space, or write to another disk.",
    errno.EACCES: "Check its permissions, or choose another place.",
    errno.EPERM: "Check its permissions, or choose another place.",
    errno.EROFS: "Choose another place.",
}
BAD_NAME = (errno.ENAMETOOLONG, errno.ELOOP, errno.ENOTDIR, errno.EISDIR)


def exit_status(command: Callable[[], object]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A group's name may not exist in the terminal's encoding.
    try:
        with stopping_on_signals(), telling_the_log():
            command()
    except SystemExit as ended:  # Typer's way to end, also after a usage error or a closed pipe.
        return int(ended.code or DONE)
    except Stopped as error:
        return _fail(error, "Stopped.", FAILED)
    except CrowdwrightError as error:
        return _fail(error, f"Error: {error}", BAD_INPUT if isinstance(error, InputError) else FAILED)
    except MemoryError as error:
        return _fail(error, "Error: out of memory. Close other programs, or make the scene smaller.", FAILED)
    except OSError as error:
        return _fail(error, f"Error: {_describe(error)}", BAD_INPUT if error.errno in BAD_NAME else FAILED)
    finally:
        _drop_unwritable_output()
    return DONE


def _fail(error: BaseException, message: str, status: int) -> int:
    tell("\n".join([message, *getattr(error, "__notes__", [])]))
    return status


def _describe(error: OSError) -> str:
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}. {REMEDIES.get(error.errno or 0, '')}".rstrip()


def _drop_unwritable_output() -> None:
    """Python flushes these again as it exits, and would complain and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
