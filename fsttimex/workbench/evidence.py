"""Counts how often each rule and cue fires in a collection, and how often the tag is right."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.grammar.model import Rule
from fsttimex.grammar.problems import unknown
from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.differences import Pairing, find_errors
from fsttimex.scoring.listing import describe, surroundings
from fsttimex.scoring.runs import annotation_of
from fsttimex.tagger import Tagger
from fsttimex.workbench.documents import analysed_by, language_of
from fsttimex.workbench.firings import ANSWER, TAG, Firing, firings

RIGHT, HID_A_TAG = "right", "hid a tag"
PASSAGES = 10  # of a rule that is asked for by name
_CONTEXT = 45


class Judge(NamedTuple):
    """A document's reference, and how it is compared with the tags that are found."""

    reference: Annotation
    pairing: Pairing
    scored_part: Callable[[Annotation], Annotation]


def whole(annotation: Annotation) -> Annotation:
    return annotation


@dataclass
class Record:
    language: str
    rule: Rule
    fired: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    # The passages that drew the lowest lots: a fair sample, with the errors first.
    drawn: list[tuple[bool, float, str]] = field(default_factory=list)

    @property
    def passages(self) -> list[str]:
        return [passage for _, _, passage in self.drawn]


class Evidence:
    def __init__(self, passages: int, names: Sequence[str] = ()) -> None:
        self._kept, self._names = passages, names
        self._lots = random.Random(0)
        self._records: dict[str, dict[str, Record]] = {}
        self._schemes: dict[str, set[str | None]] = defaultdict(lambda: {None})

    def add(self, tagger: Tagger, document: Document, judge: Judge | None = None) -> None:
        language, analysed = analysed_by(tagger, document)
        records = self._records_of(tagger, language)
        found = annotation_of(document, analysed.analysis.timexes)
        found = judge.scored_part(found) if judge else found
        tags = {(tag.start, tag.end): tag for tag in found.tags}
        errors = _errors(found, judge) if judge else {}
        for firing in firings(analysed):
            span = firing.start, firing.end
            tag = tags.get(span) if firing.kind == TAG else Tag(*span, "", {})
            if tag is None:  # outside the part that is scored
                continue
            verdict, wanted = _verdict(firing, errors, judge)
            before, inside, after = surroundings(found, tag, _CONTEXT)
            passage = f"{document.id}: {before}[{inside}]{after}"
            passage += f" = {describe(tag)}" if firing.kind == TAG else ""
            if verdict not in (None, RIGHT):
                passage += f" ({verdict}{f', reference {describe(wanted)}' if wanted else ''})"
            for name in sorted(firing.names):
                self._count(records[name], verdict, passage)

    def _records_of(self, tagger: Tagger, language: str) -> dict[str, Record]:
        self._schemes[language].add(tagger._options.scheme)
        if language not in self._records:
            rules = language_of(tagger, language).all_rules
            self._records[language] = {rule.name: Record(language, rule) for rule in rules}
        return self._records[language]

    def _count(self, record: Record, verdict: str | None, passage: str) -> None:
        record.fired += 1
        if verdict:
            record.verdicts[verdict] += 1
        lot = verdict == RIGHT, self._lots.random(), passage
        record.drawn = sorted([*record.drawn, lot])[: self._kept]

    def records(self) -> list[Record]:
        """The most active first. A rule of a scheme that was not used is left out."""
        records = [record for of_one in self._records.values() for record in of_one.values()]
        known = {record.rule.name for record in records}
        for name in self._names if known else ():
            if name not in known:
                raise FsttimexError(unknown("rule or cue", name, known))
        wanted: Iterable[Record] = (
            (record for record in records if record.rule.name in self._names)
            if self._names
            else (r for r in records if r.rule.scheme in self._schemes[r.language])
        )
        return sorted(wanted, key=lambda r: (r.language, -r.fired, r.rule.place))


_Errors = dict[tuple[int, int], tuple[str, Tag | None]]


def _errors(found: Annotation, judge: Judge) -> _Errors:
    """By the span of each wrong tag, the kind of its error and the reference's tag."""
    return {
        (error.pair.system.start, error.pair.system.end): (error.kind, error.pair.reference)
        for error in find_errors([(judge.scored_part(judge.reference), found)], judge.pairing)
        if error.pair.system
    }


def _verdict(firing: Firing, errors: _Errors, judge: Judge | None) -> tuple[str | None, Tag | None]:
    if judge is None or firing.kind == ANSWER:  # a reference holds no whole answers
        return None, None
    if firing.kind == TAG:
        return errors.get((firing.start, firing.end), (RIGHT, None))
    hidden = (t for t in judge.reference.tags if t.start < firing.end and firing.start < t.end)
    return next(((HID_A_TAG, tag) for tag in hidden), (RIGHT, None))
