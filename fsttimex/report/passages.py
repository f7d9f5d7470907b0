"""Texts with their highlights and timelines, whether of tags or of answers."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from fsttimex.formats.rows import as_text
from fsttimex.report.page import document_heading, page
from fsttimex.report.timeline import Period, timeline


class Highlight(NamedTuple):
    start: int
    end: int
    style: str
    note: str
    period: Period | None  # its place on the timeline


class Passage(NamedTuple):
    id: str
    date: datetime.date | None
    carried: Mapping[str, object]
    text: str
    highlights: Sequence[Highlight]


class Legend(NamedTuple):
    title: str
    styles: Sequence[str]
    hint: str


def pages(legend: Legend, passages: Iterable[Passage]) -> list[str]:
    """One page, or none if there is no passage."""
    sections: list[str] = []
    counts: Counter[str] = Counter()
    for number, passage in enumerate(passages, 1):
        counts.update(highlight.style for highlight in passage.highlights)
        sections += _section(passage, f"d{number}")
    badges = "".join(
        f'<span class="badge {style}">{style} <b>{counts[style]}</b></span>'
        for style in legend.styles
    )
    navigation = f'<nav class="legend">{badges}<small>{legend.hint}</small></nav>'
    return [page(legend.title, [navigation, *sections])] if sections else []


def _section(passage: Passage, name: str) -> Iterator[str]:
    ordered = sorted(passage.highlights, key=lambda highlight: (highlight.start, -highlight.end))
    anchored = {f"{name}-t{index}": highlight for index, highlight in enumerate(ordered, 1)}
    links = [
        (shown.period, f'<a href="#{anchor}">{escape(passage.text[shown.start : shown.end])}</a>')
        for anchor, shown in anchored.items()
        if shown.period
    ]
    yield "<section>"
    yield document_heading(passage.id, passage.date)
    if passage.carried:
        fields = " · ".join(f"{key}: {as_text(value)}" for key, value in passage.carried.items())
        yield f"<p><small>{escape(fields)}</small></p>"
    yield f'<div class="text" lang="">{"".join(_marked(passage.text, anchored)).strip()}</div>'
    yield timeline(links, passage.date)
    yield "</section>"


def _marked(text: str, highlights: Mapping[str, Highlight]) -> Iterator[str]:
    position = 0
    open_ends: list[int] = []

    def advance(target: int) -> Iterator[str]:
        nonlocal position
        while open_ends and open_ends[-1] <= target:
            yield escape(text[position : open_ends[-1]]) + "</mark>"
            position = max(position, open_ends.pop())
        yield escape(text[position:target])
        position = target

    for anchor, highlight in highlights.items():
        yield from advance(highlight.start)
        note = escape(highlight.note)
        yield f'<mark id="{anchor}" class="{highlight.style}" tabindex="0" data-note="{note}">'
        open_ends.append(highlight.end)
    yield from advance(len(text))


def note_of(fields: Iterable[tuple[str, object]]) -> str:
    return "\n".join(f"{name:11}{value}" for name, value in fields if value)
