"""The page of `annotate --format html`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from fsttimex.formats.document import Document
from fsttimex.report.passages import Highlight, Legend, Passage, note_of
from fsttimex.report.timeline import Period
from fsttimex.results.timex import Timex, TimexType

TAGS = Legend(
    "Time expressions",
    get_args(TimexType),
    "Point at an expression, or tab to it, for its value and its rule.",
)
_NOTED = ("type", "value", "mod", "quant", "freq", "anchor_val", "anchor_dir", "rule")


def tagged_passage(document: Document, timexes: Sequence[Timex]) -> Passage:
    # An empty TIMEX3 has no words to highlight.
    highlights = [_highlight(timex) for timex in timexes if timex.end > timex.start]
    return Passage(document.id, document.date, document.carried, document.text, highlights)


def _highlight(timex: Timex) -> Highlight:
    fields = [(name, getattr(timex, name)) for name in _NOTED]
    fields += [("or", value) for value in timex.alternatives]
    earliest, latest = timex.earliest, timex.latest
    period = Period.between(earliest, latest, timex.value or "", timex.type)
    return Highlight(timex.start, timex.end, timex.type, note_of(fields), period)
