"""Where each value of a YAML text begins and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from ruamel.yaml import events

from crowdwright.scene.yaml_text import events_of

_TO_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*+")
_TO_COLON = re.compile(r"\s*:?")
_REST_OF_LINE = re.compile(r"[ \t]*(?:#.*)?")


@dataclass
class Span:
    """A scalar or an alias has no `entries`. A block's span ends with its last line."""

    start: int
    end: int
    anchor: str | None = None
    is_block: bool = False
    is_mapping: bool = False
    entries: list["Entry"] = field(default_factory=list)


@dataclass
class Entry:
    """It starts at its key or its dash. In a block it ends after any comment on its last line."""

    key: str | None
    start: int
    key_end: int
    end: int
    value: Span


def spans_of(text: str) -> Span:
    """Of a text with plain line feeds, which `read_yaml` has accepted."""
    return _Surveyor(text).root()


class _Surveyor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = events_of(text)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def root(self) -> Span:
        return self._span(next(event for event in self._events if isinstance(event, events.CollectionStartEvent)))

    def _at(self, mark: Any) -> int:
        return min(self._line_starts[mark.line] + mark.column, len(self._text))

    def _span(self, event: Any) -> Span:
        start, anchor = self._at(event.start_mark), None if isinstance(event, events.AliasEvent) else event.anchor
        if not isinstance(event, events.CollectionStartEvent):
            is_empty = isinstance(event, events.ScalarEvent) and not (event.value or event.style or anchor)
            written = "" if is_empty else self._text[start : self._at(event.end_mark)].rstrip()
            return Span(start, start + len(written), anchor)
        span = Span(start, start, anchor, not event.flow_style, isinstance(event, events.MappingStartEvent))
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            span.entries.append(self._entry(span, event))
            span.end = span.entries[-1].end
        if not span.is_block:
            span.end = self._at(event.end_mark)
        return span

    def _entry(self, parent: Span, event: Any) -> Entry:
        key, start = None, self._at(event.start_mark)
        key_end = lead_end = start
        if parent.is_mapping:
            key, key_end, event = event.value, self._at(event.end_mark), next(self._events)
            lead_end = self._past(_TO_COLON, key_end)
        elif parent.is_block:
            start = key_end = self._past(_TO_DASH, parent.end)
            lead_end = start + 1
        value = self._span(event)
        if value.start == value.end:  # The parser puts an empty value anywhere near.
            value = Span(lead_end, lead_end)
        return Entry(key, start, key_end, self._past(_REST_OF_LINE, value.end) if parent.is_block else value.end, value)

    def _past(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.match(self._text, start)
        return found.end() if found else start
