"""The page of `annotate --format html`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import get_args

from fsttimex.formats.document import Document
from fsttimex.report.page import document_heading, page
from fsttimex.report.timeline import timeline
from fsttimex.results.timex import Timex, TimexType

_NOTED = ("value", "mod", "quant", "freq", "anchor_val", "anchor_dir", "rule")


def annotation_page(documents: Iterable[tuple[Document, Sequence[Timex]]]) -> str:
    """Each text with its expressions highlighted, and its timeline."""
    sections = []
    counts: Counter[str] = Counter()
    for number, (document, timexes) in enumerate(documents, 1):
        # An empty TIMEX3 has no words to highlight.
        shown = sorted((t for t in timexes if t.end > t.start), key=lambda t: (t.start, -t.end))
        anchored = {f"d{number}-t{index}": timex for index, timex in enumerate(shown, 1)}
        counts.update(timex.type for timex in shown)
        sections += [
            "<section>",
            document_heading(document.id, document.date),
            f'<div class="text" lang="">{"".join(_marked(document, anchored)).strip()}</div>',
            timeline(anchored, document.date),
            "</section>",
        ]
    badges = "".join(
        f'<span class="badge {name}">{name} <b>{counts[name]}</b></span>'
        for name in get_args(TimexType)
    )
    hint = "<small>Point at an expression, or tab to it, for its value and its rule.</small>"
    return page("Time expressions", [f'<nav class="legend">{badges}{hint}</nav>', *sections])


def _marked(document: Document, timexes: Mapping[str, Timex]) -> Iterator[str]:
    position = 0
    open_ends: list[int] = []

    def advance(target: int) -> Iterator[str]:
        nonlocal position
        while open_ends and open_ends[-1] <= target:
            yield escape(document.text[position : open_ends[-1]]) + "</mark>"
            position = max(position, open_ends.pop())
        yield escape(document.text[position:target])
        position = target

    for anchor, timex in timexes.items():
        yield from advance(timex.start)
        note = escape(_note(timex))
        yield f'<mark id="{anchor}" class="{timex.type}" tabindex="0" data-note="{note}">'
        open_ends.append(timex.end)
    yield from advance(len(document.text))


def _note(timex: Timex) -> str:
    fields = [f"{name:11}{value}" for name in _NOTED if (value := getattr(timex, name))]
    return "\n".join([f"{'type':11}{timex.type}", *fields])
