"""Finds where a new element can stand in markup without crossing the elements that are there."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from fsttimex.formats.markup import Tag, tags, without_tags

_CDATA = {"<![CDATA[": False, "]]>": True}  # whether each closes


class Elements:
    """The paired tags of a source. One that is never closed, as SGML allows, crosses nothing."""

    def __init__(self, raw: str) -> None:
        self._raw = raw
        self._partners: dict[Tag, Tag] = {}
        opened: list[Tag] = []
        open_names: Counter[str] = Counter()
        for tag in tags(raw):
            if not tag.name and (written := raw[tag.start : tag.end]) in _CDATA:
                tag = tag._replace(name="[CDATA", closing=_CDATA[written])
            if tag.name and not tag.closing and not tag.empty:
                opened.append(tag)
                open_names[tag.name] += 1
            while tag.closing and open_names[tag.name]:
                opening = opened.pop()
                open_names[opening.name] -= 1
                if opening.name == tag.name:
                    self._partners |= {opening: tag, tag: opening}
                    break
        self._tags = sorted(self._partners)

    def widened(self, start: int, end: int) -> tuple[int, int]:
        """The span, with each element that it cuts and that holds no words outside it."""
        partners = [self._partners[tag] for tag in self._cut(start, end)]
        for opening in sorted((tag for tag in partners if not tag.closing), reverse=True):
            if not self._is_wordless(opening.end, start):
                break
            start = opening.start
        for closing in sorted(tag for tag in partners if tag.closing):
            if not self._is_wordless(end, closing.start):
                break
            end = closing.end
        return start, end

    def longest_part(self, start: int, end: int) -> tuple[int, int]:
        """The longest stretch of the span that cuts no element, without blanks at its ends."""
        cut = [(tag.start, tag.end) for tag in self._cut(start, end)]
        if not cut:
            return start, end
        gaps = [(a[1], b[0]) for a, b in pairwise([(start, start), *cut, (end, end)])]
        start, end = max(gaps, key=lambda gap: len(without_tags(self._raw[slice(*gap)]).strip()))
        part = self._raw[start:end]
        return end - len(part.lstrip()), start + len(part.rstrip())

    def _cut(self, start: int, end: int) -> list[Tag]:
        """The tags inside a span whose partners lie outside it."""
        first, last = (
            bisect_left(self._tags, at, key=lambda tag: tag.start) for at in (start, end)
        )
        return [t for t in self._tags[first:last] if not start <= self._partners[t].start < end]

    def _is_wordless(self, start: int, end: int) -> bool:
        return not without_tags(self._raw[start:end]).strip()
