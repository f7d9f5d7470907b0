"""Tags set into the source, which is otherwise unchanged."""

from __future__ import annotations

from collections.abc import Sequence

from fsttimex.formats.document import Document
from fsttimex.formats.tag_attributes import timex2_attributes, timex3_attributes
from fsttimex.results.timex import Timex


def inline_document(document: Document, timexes: Sequence[Timex], *, timex3: bool) -> str:
    name, attributes_of = ("TIMEX3", timex3_attributes) if timex3 else ("TIMEX2", timex2_attributes)
    marks = []
    for order, timex in enumerate(timexes):
        start, end = document.raw_span(timex.start, timex.end)
        # Values are our own notation, so they hold nothing that needs escaping.
        opening = name + "".join(f' {key}="{text}"' for key, text in attributes_of(timex).items())
        if start == end:
            marks.append((start, order, f"<{opening}/>"))
        else:
            marks += [(start, order, f"<{opening}>"), (end, -1, f"</{name}>")]
    source = document.text if document.raw is None else document.raw
    parts, done = [], 0
    for position, _, mark in sorted(marks):
        parts += [source[done:position], mark]
        done = position
    return "".join(parts) + source[done:] + ("\n" if document.format == "jsonl" else "")
