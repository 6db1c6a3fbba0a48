"""An FBX document's one take, added to the still scene that Blender wrote."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.export.fbx.records import Document, Record

TICKS = 46_186_158_000  # a second, in FBX 7
LINEAR, HELD = 0x104, 0x002  # A key's flags.
CURVE_VERSION = 4008
# Slopes, which linear keys ignore; then both tangents' weights, a third each, as two 16-bit halves of a float's bits.
TANGENTS = np.array([0, 0, 3333 << 16 | 3333, 0], "<i4").view("<f4")


class Keys:
    """The times of some curves, as the records that all of them share."""

    def __init__(self, ticks: np.ndarray, flags: int) -> None:
        self._ticks, self._flags = ticks, flags
        self._before = [Record.of("KeyVer", CURVE_VERSION), Record.of("KeyTime", ticks)]
        self._after = [
            Record.of("KeyAttrFlags", np.array([flags], "<i4")),
            Record.of("KeyAttrDataFloat", TANGENTS),
            Record.of("KeyAttrRefCount", np.array([len(ticks)], "<i4")),
        ]

    @cached_property
    def first(self) -> "Keys":
        return Keys(self._ticks[:1], self._flags)

    def curve(self, values: np.ndarray) -> list[Record]:
        floats = Record.of("KeyValueFloat", values.astype("<f4"))
        return [Record.of("Default", float(values[0])), *self._before, floats, *self._after]


class FbxTake:
    def __init__(self, document: Document, name: str, frames: range, fps: Fraction) -> None:
        root = document.root
        self._root, self._objects, self._connections, self._fps = root, root["Objects"], root["Connections"], fps
        self._by_id = {_id(each): each for each in self._objects.children or ()}
        self._free = (np.int64(number) for number in count(1) if number not in self._by_id)
        self._added: Counter[str] = Counter()
        self._children: dict[int | np.int64, dict[str, Record]] = {}
        for _, child, parent, *_ in (each.values for each in self._connections.children or ()):
            record = self._by_id.get(child)
            if record is not None and record.name in ("Model", "NodeAttribute"):
                key = record.values[1].partition("\0")[0] if record.name == "Model" else ""
                self._children.setdefault(parent, {})[key] = record
        self._layer = self._begin(name, *self._ticks([frames[0], frames[-1]]))

    def child(self, parent: Record | None, name: str) -> Record:
        """The model of this name under another, or at the top. With no name, the parent's own camera or bone."""
        return self._children[0 if parent is None else _id(parent)][name]

    def keys(self, frames: np.ndarray, flags: int = LINEAR) -> Keys:
        return Keys(self._ticks(frames), flags)

    def animate(
        self, target: Record, key: str, keys: Keys, curves: Mapping[str, np.ndarray], moving: ArrayLike
    ) -> None:
        """Give each part of a property a curve, of one key unless it is `moving`.

        Blender 5.0 passes over a property whose first part has no curve.
        """
        defaults = [Record.of("P", f"d|{part}", "Number", "", "A", float(own[0])) for part, own in curves.items()]
        label = key.removeprefix("Lcl ")[0] if key.startswith("Lcl ") else key
        node = self._add(
            "AnimationCurveNode", f"{label}\0\1AnimCurveNode", [Record.of("Properties70", children=defaults)]
        )
        links = [Record.of("C", "OO", node, self._layer), Record.of("C", "OP", node, _id(target), key)]
        for (part, values), moves in zip(curves.items(), np.atleast_1d(moving), strict=True):
            records = keys.curve(values) if moves else keys.first.curve(values[:1])
            curve = self._add("AnimationCurve", "\0\1AnimCurve", records)
            links.append(Record.of("C", "OP", curve, node, f"d|{part}"))
        self._connections.extend(links)

    def close(self) -> None:
        """Declare what was added."""
        definitions = self._root["Definitions"]
        total = definitions["Count"]
        total.data = Record.of("Count", total.values[0] + self._added.total()).data
        definitions.extend(
            [Record.of("ObjectType", kind, children=[Record.of("Count", each)]) for kind, each in self._added.items()]
        )

    def _begin(self, name: str, start: np.int64, stop: np.int64) -> np.int64:
        """The stack and its layer. The span is also the scene's, from which Maya and 3ds Max fill the timeline."""
        spans = {"Local": Record.of("LocalTime", start, stop), "Reference": Record.of("ReferenceTime", start, stop)}
        stack = self._add("AnimationStack", f"{name}\0\1AnimStack", [Record.of("Properties70", children=[])])
        holders = dict.fromkeys(spans, self._objects.all("AnimationStack")[-1])
        for span, holder in (holders | {"TimeSpan": self._root["GlobalSettings"]}).items():
            holder.set_property(f"{span}Start", "KTime", "Time", "", start)
            holder.set_property(f"{span}Stop", "KTime", "Time", "", stop)
        self._root["Documents"]["Document"].set_property("ActiveAnimStackName", "KString", "", "", name)
        listed = Record.of("Take", name, children=[Record.of("FileName", f"{name}.tak"), *spans.values()])
        self._root["Takes"].children = [Record.of("Current", name), listed]
        layer = self._add("AnimationLayer", "BaseLayer\0\1AnimLayer", [])
        self._connections.extend([Record.of("C", "OO", layer, stack)])
        return layer

    def _add(self, kind: str, name: str, children: list[Record]) -> np.int64:
        number = next(self._free)
        self._objects.extend([Record.of(kind, number, name, "", children=children)])
        self._added[kind] += 1
        return number

    def _ticks(self, frames: ArrayLike) -> np.ndarray:
        return np.rint(np.asarray(frames, float) * float(TICKS / self._fps)).astype("<i8")


def _id(record: Record) -> np.int64:
    return np.frombuffer(record.data, "<i8", 1, 1)[0]
