"""Reads BVH motion capture: a tree of joints, then a row of numbers for each frame."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.rigged import DEEPEST, LARGEST, MOST_JOINTS, MOST_POSES, Motion, unique_names
from crowdwright.rig import Clip, Skeleton, turns

MOST_BYTES = 128_000_000
FRAME_TIMES_S = (1e-4, 10)  # Outside these, a rate or milliseconds were written in its place.

_CHANNELS = tuple(axis + kind for kind in ("position", "rotation") for axis in "xyz")
_WORD = re.compile(r"[{}:]|[^\s{}:]+")
_AGAIN = "Export it again as BVH"


@dataclass
class _Joint:
    name: str
    parent: int
    offset: list[float] = field(default_factory=list)
    channels: list[int] = field(default_factory=list)  # Into `_CHANNELS`, in the file's order.


class _Words:
    """The words of the header, in lower case, however they are spread over lines."""

    def __init__(self, text: str) -> None:
        self.lines: Iterator[tuple[int, str]] = (
            (number, line) for number, line in enumerate(io.StringIO(text, newline=None), 1) if line.strip()
        )
        self.number, self._line, self._column, self._last = 0, "", 0, ""

    def next(self, wanted: str) -> str:
        while not (word := _WORD.search(self._line, self._column)):
            if not (line := next(self.lines, None)):
                raise UnreadableError(f"is cut short after line {self.number}, where {wanted} should follow", _AGAIN)
            (self.number, self._line), self._column = line, 0
        self._column, self._last = word.end(), word[0]
        return word[0].lower()

    def keyword(self, *choices: str) -> str:
        wanted = " or ".join(choices)
        word = self.next(wanted)
        if word not in (choice.lower() for choice in choices):
            raise self.misplaced(wanted)
        return word

    def value(self, wanted: str) -> float:
        if (word := self.next(wanted)) == ":":
            word = self.next(wanted)
        if not abs(value := _number(word)) <= LARGEST:
            raise self.misplaced(wanted)
        return value

    def name(self) -> str:
        """All up to the brace or the end of the line, since a name may hold spaces and colons."""
        brace = self._line.find("{", self._column)
        start, self._column = self._column, len(self._line) if brace < 0 else brace
        return " ".join(self._line[start : self._column].split())

    def misplaced(self, wanted: str) -> UnreadableError:
        return UnreadableError(f"has {self._last[:40]!r} on line {self.number}, where {wanted} should be", _AGAIN)


def read_bvh(data: bytes) -> Motion:
    """The skeleton is the pose with every angle at zero. The cause of a refusal reads on from the file's name."""
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"has {len(data):,} bytes, and the limit is {MOST_BYTES:,}", "Export fewer frames")
    if b"\0" in data[:100]:
        raise UnreadableError("is binary or UTF-16, and BVH is plain text", "Export it as BVH, or save it as UTF-8")
    text = data.decode("utf-8-sig", errors="replace")
    if not text.strip():
        raise UnreadableError("is empty", _AGAIN)
    words = _Words(text)
    words.keyword("HIERARCHY")
    words.keyword("ROOT")
    joints: list[_Joint] = []
    _read_joint(words, joints, _Joint(words.name(), -1), depth=1)
    if words.keyword("MOTION", "ROOT") == "root":
        raise UnreadableError(f"has a second ROOT on line {words.number}", "Export one skeleton to a file")
    rows, step = _read_frames(words, joints)
    poses = _poses(joints, rows if len(rows) > 1 else rows[[0, 0]])
    positions = np.array([joint.offset for joint in joints])
    for index, joint in enumerate(joints[1:], 1):
        positions[index] += positions[joint.parent]
    names = unique_names((joint.name for joint in joints), "joint")
    skeleton = Skeleton(names, np.array([joint.parent for joint in joints], np.int32), positions)
    return Motion(skeleton, Clip(poses, step * (len(poses) - 1)))


def _read_joint(words: _Words, joints: list[_Joint], joint: _Joint, depth: int) -> None:
    index = len(joints)
    joints.append(joint)
    if len(joints) > MOST_JOINTS or depth > DEEPEST:
        excess = f"joints nested over {DEEPEST} deep" if depth > DEEPEST else f"over {MOST_JOINTS} joints and End Sites"
        raise UnreadableError(f"has {excess} by line {words.number}", "Export only the body's joints")
    words.keyword("{")
    words.keyword("OFFSET")
    joint.offset = [words.value("one of the three numbers of an OFFSET") for _ in range(3)]
    word = words.keyword("CHANNELS", "JOINT", "End", "}")
    if word == "channels":
        count = words.value("the number of channels")
        if count not in range(10):
            raise words.misplaced("a number of channels from 0 to 9")
        for _ in range(int(count)):
            channel = words.next("a channel")
            if channel not in (*_CHANNELS, "xscale", "yscale", "zscale"):
                raise words.misplaced(f"one of {count:.0f} channels such as Xposition or Zrotation")
            joint.channels.append(_CHANNELS.index(channel) if channel in _CHANNELS else -1)
        word = words.keyword("JOINT", "End", "}")
    while word != "}":
        name = words.name()  # That of an end is "Site".
        _read_joint(words, joints, _Joint(f"{joint.name}_End" if word == "end" else name, index), depth + 1)
        word = words.keyword("JOINT", "End", "}")


def _read_frames(words: _Words, joints: list[_Joint]) -> tuple[np.ndarray, float]:
    """(frames, channels), and the seconds from one frame to the next."""
    words.keyword("Frames")
    count = words.value("the number of frames")
    if count < 1 or count % 1:
        raise words.misplaced("a number of frames of 1 or more")
    frames, width = int(count), sum(len(joint.channels) for joint in joints)
    if frames > (most := MOST_POSES // max(len(joints), 20)):
        cause = f"has {frames:,} frames, and the limit for {len(joints)} joints is {most:,}"
        raise UnreadableError(cause, "Export only the part that is needed")
    promise = f"line {words.number} says Frames: {frames}"
    words.keyword("Frame")
    words.keyword("Time")
    step = words.value("the seconds that a frame lasts")
    if not FRAME_TIMES_S[0] <= step <= FRAME_TIMES_S[1]:
        raise words.misplaced("the seconds that a frame lasts, from {} to {},".format(*FRAME_TIMES_S))
    rows = [_row(line, number, width) for number, line in islice(words.lines, frames)]
    if len(rows) < frames:
        raise UnreadableError(f"is cut short: {promise}, and {len(rows)} follow", f"{_AGAIN}, or correct that line")
    if extra := next(words.lines, None):
        cause = f"goes on at line {extra[0]} with {extra[1].strip()[:40]!r}, though {promise}"
        raise UnreadableError(cause, f"{_AGAIN}, or correct the number of frames")
    return np.array(rows), step


def _row(line: str, number: int, width: int) -> np.ndarray:
    cells = line.split(maxsplit=2 * width)
    if len(cells) != width:
        found = f"over {2 * width}" if len(cells) > 2 * width else len(cells)
        raise UnreadableError(f"has {found} values on line {number}, where its joints have {width} channels", _AGAIN)
    row = np.fromiter(map(_number, cells), float, width)
    if not (sound := np.abs(row) <= LARGEST).all():
        cause = f"has {cells[sound.argmin()][:40]!r} as value {sound.argmin() + 1} on line {number}"
        raise UnreadableError(f"{cause}, where a number under {LARGEST:.0e} should be", "Mend that frame")
    return row


def _number(word: str) -> float:
    """NaN if it is none. Some exporters follow the computer's language, and write a decimal comma."""
    try:
        return float(word.replace(",", "."))
    except ValueError:
        return np.nan


def _poses(joints: list[_Joint], rows: np.ndarray) -> np.ndarray:
    offsets = np.array([joint.offset for joint in joints])
    rotations = np.tile(turns.IDENTITY, (len(rows), len(joints), 1))
    positions, keyed = np.zeros((len(rows), len(joints), 3)), np.zeros((len(joints), 3), bool)
    columns = ((index, channel) for index, joint in enumerate(joints) for channel in joint.channels)
    for (index, channel), values in zip(columns, rows.T, strict=True):
        if channel >= 3:  # The first that is listed is the outermost.
            turn = turns.about(np.eye(3)[channel - 3], np.radians(values))
            rotations[:, index] = turns.times(rotations[:, index], turn)
        elif channel >= 0:
            positions[:, index, channel], keyed[index, channel] = values, True
    # Most exporters write positions in place of the OFFSET, and a few on top of it. Bones keep their lengths, so
    # whichever reading leaves the joints below the root nearer their OFFSETs is the one that was meant.
    usual = np.median(positions[:, 1:], axis=0)
    on_top = np.abs(usual)[keyed[1:]].sum() < np.abs(usual - offsets[1:])[keyed[1:]].sum()
    positions += offsets if on_top else np.where(keyed, 0, offsets)
    return np.concatenate([turns.unbroken(rotations), positions], axis=-1)
