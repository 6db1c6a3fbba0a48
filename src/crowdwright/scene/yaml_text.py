"""YAML text to plain data, with the line of every value.

The data is built from the parser's events, so a limit stops the reading at once and no tag ever constructs anything.
Scalars stay text until their field reads them: a group called 007 or no keeps its name.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from ruamel.yaml import YAML, YAMLError, events

from crowdwright.scene import limits
from crowdwright.scene.faults import FieldPath, SceneError, Source, group_at, shown
from crowdwright.scene.part import Repeated

# The C parser is far quicker, but follows YAML 1.1 in refusing an unquoted colon inside brackets.
_LONG = 100_000  # characters
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|null|seq|map|merge)")
_BARE_HEX = re.compile(r"""["']?\s*:\s+(#[0-9a-f]{3,8})\b""", re.IGNORECASE)


def read_yaml(text: str, name: str) -> tuple[object, Source]:
    reader = _Reader(text, name)
    try:
        data = reader.document()
    except YAMLError as error:
        raise _syntax_fault(error, reader.rows, name) from None
    except SceneError:
        raise
    except (AssertionError, OverflowError, ValueError):  # how the parser fails on "%YAML 1.3" and on "\\UFFFFFFFF"
        remedy = "Check any %YAML line, and the backslashes inside double quotes"
        raise SceneError("this is not valid YAML 1.2", remedy, file=name) from None
    return data, Source(name, partial(_line_of, reader.lines))


def events_of(text: str) -> Iterator[Any]:
    return YAML(typ="safe", pure=len(text) < _LONG).parse(text)


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.rows = text.split("\n")
        self.events: Iterator[Any] = events_of(text)
        self.lines: dict[FieldPath, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}  # the value, and how many values it holds
        self.values = 0
        self.root: list[Any] = []

    def document(self) -> object:
        for event in self.events:
            if isinstance(event, events.NodeEvent) and not _is_null(event):
                if self.root:
                    raise self._fault(event, (), "a second document starts here", "Keep one scene in a file")
                self._read(event, (), self.root)
        return self.root[0] if self.root else None

    def _read(self, event: Any, field: FieldPath, parent: Any) -> None:
        """Add a value to `parent` before filling it, so that a fault inside can already name its group."""
        self.lines.setdefault(field, event.start_mark.line + 1)
        before = self.values
        value = self._begin(event, field)
        if isinstance(parent, list):
            parent.append(value)
        else:
            parent[field[-1]] = Repeated() if field[-1] in parent else value
        if isinstance(event, events.SequenceStartEvent):
            while not isinstance(item := next(self.events), events.SequenceEndEvent):
                self._read(item, (*field, len(value)), value)
        elif isinstance(event, events.MappingStartEvent):
            self._fill_mapping(value, field)
        if event.anchor and not isinstance(event, events.AliasEvent):
            self.anchors[event.anchor] = value, self.values - before

    def _begin(self, event: Any, field: FieldPath) -> Any:
        if len(field) > limits.NESTING:
            raise self._fault(event, (), "it is nested too deeply", f"Use at most {limits.NESTING} levels")
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                remedy = "Define it earlier with &, or put the text in quotes"
                raise self._fault(event, field, f"the alias {shown(event.anchor)} names nothing complete", remedy)
            value, size = self.anchors[event.anchor]
        elif event.tag and not _PLAIN_TAG.fullmatch(str(event.tag)):
            remedy = "Remove it, or put the text in quotes: a scene holds plain data only"
            raise self._fault(event, field, f"the tag {shown(str(event.tag))} is not allowed", remedy)
        elif isinstance(event, events.ScalarEvent):
            value, size = None if _is_null(event) else event.value, 1
        else:
            value, size = [] if isinstance(event, events.SequenceStartEvent) else {}, 1
        self.values += size
        if self.values > limits.YAML_VALUES:
            cause = f"with its aliases written out, the file has over {limits.YAML_VALUES} values"
            raise self._fault(event, field, cause, "Use fewer aliases, or build the scene in Python")
        return value

    def _fill_mapping(self, mapping: dict[str, Any], field: FieldPath) -> None:
        while not isinstance(key := next(self.events), events.MappingEndEvent):
            if not isinstance(key, events.ScalarEvent):
                raise self._fault(key, field, "a key must be a word", "Check the brackets and colons here")
            inner = (*field, key.value)
            self.lines[inner] = key.start_mark.line + 1
            if key.value == "colour":
                self._refuse_bare_hex(key, inner)
            self._read(next(self.events), inner, mapping)
        if "<<" in mapping:
            merged = mapping.pop("<<")
            for shared in merged if isinstance(merged, list) else [merged]:
                if not isinstance(shared, dict):
                    remedy = "Write it once, as <<: *name or <<: [*one, *other]"
                    raise self._fault(key, (*field, "<<"), "only keys and values can be merged", remedy)
                mapping.update({name: value for name, value in shared.items() if name not in mapping})

    def _refuse_bare_hex(self, key: Any, field: FieldPath) -> None:
        row = self.rows[min(key.end_mark.line, len(self.rows) - 1)]
        if bare := _BARE_HEX.match(row, key.end_mark.column):
            cause = f"without quotes, YAML reads {bare[1]} as a comment"
            raise self._fault(key, field, cause, f'Write colour: "{bare[1]}"')

    def _fault(self, event: Any, field: FieldPath, cause: str, remedy: str) -> SceneError:
        line = self.lines.get(field) if field else None
        group = group_at(self.root[0], field) if self.root else None
        return SceneError(cause, remedy, field, self.name, line or event.start_mark.line + 1, group)


def _is_null(event: Any) -> bool:
    return isinstance(event, events.ScalarEvent) and not event.style and event.value in _NULLS


def _line_of(lines: dict[FieldPath, int], field: FieldPath) -> int | None:
    """The line of the deepest part of `field` that the text has."""
    return next((lines[field[:depth]] for depth in range(len(field), -1, -1) if field[:depth] in lines), None)


def _syntax_fault(error: YAMLError, rows: list[str], name: str) -> SceneError:
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    if mark is None:
        return SceneError("the file holds control characters, so it is not YAML", "Save it as UTF-8 text", file=name)
    row = min(mark.line, len(rows) - 1)
    problem = getattr(error, "problem", "")
    if opened is not None and opened.line < row:
        problem += f", in what starts on line {opened.line + 1}"
    if re.match(r" *\t", rows[row]):
        problem, remedy = "the line is indented with a tab", "Indent with spaces"
    elif pasted := [number for number in (row - 1, row) if number >= 0 and "\xa0" in rows[number]]:
        row, problem, remedy = pasted[0], "the line has a no-break space", "Type an ordinary space in its place"
    else:
        remedy = "Check the indentation, the space after each colon, and that brackets and quotes are closed"
    return SceneError(f"this is not valid YAML ({problem})", remedy, file=name, line=row + 1)
