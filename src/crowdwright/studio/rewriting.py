"""Changes a scene's text so that it says other data, and leaves every other character where it was.

A round trip through ruamel.yaml keeps comments too, but it indents and spaces the whole file in its own way.
"""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from crowdwright.studio.yaml_spans import Entry, Span, spans_of
from crowdwright.studio.yaml_writing import block_entry, inline, spreads

BOM = "\ufeff"


class _Fate(NamedTuple):
    """What becomes of an entry. A new one has no `entry`."""

    entry: Entry | None
    key: str | None
    old: Any
    new: Any


_GONE = object()


def plain(text: str) -> str:
    """As a file is read."""
    return text.removeprefix(BOM).replace("\r\n", "\n").replace("\r", "\n")


def restyled(text: str, like: str) -> str:
    """A plain text with the byte order mark and the line ends of another."""
    return BOM * like.startswith(BOM) + (text.replace("\n", "\r\n") if "\r\n" in like else text)


def rewritten_json(text: str, new: Any) -> str:
    lines = text.split("\n")
    indent = lines[1].removesuffix(lines[1].lstrip()) if len(lines) > 1 else ""
    return json.dumps(new, indent=indent or None, ensure_ascii=False) + "\n"


def rewritten_yaml(text: str, old: Any, new: Any) -> str:
    """`old` is what the plain `text` says now."""
    root = spans_of(text)
    return text[: root.start] + (_Rewriter(text).patched(root, old, new) or inline(new)) + text[root.end :]


def same(old: Any, new: Any) -> bool:
    """YAML's scalars are read as text, so `0.50` there is the number 0.5."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(same, old, new))
    if not isinstance(old, str) or not isinstance(new, int | float):
        return bool(old == new)
    try:
        return old == inline(new) if isinstance(new, bool) else float(old) == new
    except ValueError:
        return False


class _Rewriter:
    def __init__(self, text: str) -> None:
        self._text = text

    def patched(self, span: Span, old: Any, new: Any) -> str | None:
        """The span's new text, or None if it must be written afresh."""
        if same(old, new):
            return self._text[span.start : span.end]
        if not (span.entries and new and type(old) is type(new)):
            return None
        fates = _of_mapping(span, old, new) if span.is_mapping else list(_of_list(span, old, new))
        if fates is None:
            return None
        first, last = span.entries[0], span.entries[-1]
        column = first.start - self._text.rfind("\n", 0, first.start) - 1
        gaps = {after.start: self._text[before.end : after.start] for before, after in pairwise(span.entries)}
        usual = "\n" + " " * column if span.is_block else ", "
        body = ""
        for fate in fates:
            gap = gaps.get(fate.entry.start, usual) if fate.entry else usual
            if fate.new is not _GONE:
                body += gap + self._entry(fate, span.is_block, column)
            elif span.is_block:  # Comments above it may speak of more than it.
                body += gap.rstrip()
        return self._text[span.start : first.start] + body.lstrip(", \t\n") + self._text[last.end : span.end]

    def _entry(self, fate: _Fate, in_block: bool, column: int) -> str:
        (entry, key, old, new), text = fate, self._text
        afresh = block_entry(key, new, column) if in_block else inline([new] if key is None else {key: new})[1:-1]
        if entry is None:
            return afresh
        span, value = entry.value, self.patched(entry.value, old, new)
        if value is None and (span.is_block or span.start == span.end or (in_block and spreads(new, column))):
            head, newline, rest = afresh.partition("\n")
            return head + text[span.end : entry.end] + newline + rest
        if value is None:
            value = f"&{span.anchor} " * bool(span.anchor) + inline(new)
        lead = text[entry.start : entry.key_end] if key == entry.key else inline(key)
        return lead + text[entry.key_end : span.start] + value + text[span.end : entry.end]


def _of_mapping(span: Span, old: dict[str, Any], new: dict[str, Any]) -> list[_Fate] | None:
    own = {entry.key for entry in span.entries}
    if any(key not in own and key not in new for key in old):  # It was merged in, and cannot be taken out.
        return None
    renamed = {was: now for was, now in zip(old, new, strict=False) if was not in new and now not in old}
    fates = []
    for entry in span.entries:
        key = renamed.get(str(entry.key), str(entry.key))
        fates.append(_Fate(entry, key, old.get(str(entry.key)), None if key == "<<" else new.get(key, _GONE)))
    written = {fate.key for fate in fates}
    added = [key for key in new if key not in written and not (key in old and same(old[key], new[key]))]
    return fates + [_Fate(None, key, None, new[key]) for key in added]


def _of_list(span: Span, old: list[Any], new: list[Any]) -> Iterator[_Fate]:
    matcher = SequenceMatcher(None, [*map(inline, old)], [*map(inline, new)])
    is_in_place = len(old) == len(new) and not span.is_block  # Coordinates, which only by chance equal others.
    for _, a, a_end, b, b_end in [("", 0, len(old), 0, len(new))] if is_in_place else matcher.get_opcodes():
        for was, now in zip_longest(range(a, a_end), range(b, b_end)):
            entry, before = (None, None) if was is None else (span.entries[was], old[was])
            yield _Fate(entry, None, before, _GONE if now is None else new[now])
