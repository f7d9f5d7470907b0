"""The page of `extract --format html`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from fsttimex.formats.document import Document
from fsttimex.formats.readable import bounds_of, remarks_on, stretch_of
from fsttimex.report.passages import Highlight, Legend, Passage, note_of
from fsttimex.report.timeline import Period
from fsttimex.results.when import Kind, When

ANSWERS = Legend("When", get_args(Kind), "Point at an answer, or tab to it, for its bounds.")


def answer_passage(document: Document, answers: Sequence[When]) -> Passage:
    highlights = [_highlight(answer) for answer in answers]
    return Passage(document.id, document.date, document.carried, document.text, highlights)


def _highlight(answer: When) -> Highlight:
    fields = [("kind", answer.kind), *zip(("earliest", "latest"), bounds_of(answer), strict=True)]
    note = "\n".join([note_of(fields), *remarks_on(answer)])
    return Highlight(answer.start, answer.end, answer.kind, note, _period(answer))


def _period(answer: When) -> Period | None:
    if answer.role:
        return None
    earliest, label = answer.earliest, stretch_of(answer)
    if not earliest and (coming := next(answer.occurrences(), None)):
        earliest, label = coming[0], label or remarks_on(answer)[0]
    return Period.between(earliest, answer.latest, label, answer.kind)
