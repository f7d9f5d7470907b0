"""Takes one document from its text to its resolved expressions and their tags."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.rule import Phrase
from fsttimex.engine.scan import Scan
from fsttimex.resolve.clauses import Clauses
from fsttimex.resolve.context import Context
from fsttimex.resolve.document import resolve_all
from fsttimex.resolve.frames import UNKNOWN
from fsttimex.resolve.mention import Mention
from fsttimex.results.tags import tags
from fsttimex.results.timex import Timex
from fsttimex.settings import Options
from fsttimex.temporal.arithmetic import point_of
from fsttimex.temporal.calendar import Calendar


class Analysis(NamedTuple):
    timexes: tuple[Timex, ...]
    mentions: list[Mention]  # one for each timex that is not empty
    scan: Scan
    cues_used: set[str] | None
    calendar: Calendar  # that of the options, with the fiscal year that the text states

    def sentence_of(self, mention: Mention) -> tuple[int, int]:
        """The tokens at which its sentence starts and ends."""
        last = mention.clauses.sentence_at(mention.end - 1)
        return mention.clauses.bounds(mention.sentence, last)


def analyse(
    cascade: Cascade,
    text: str,
    date: datetime.date | None,
    options: Options,
    *,
    anchors: Mapping[str, datetime.date] | None = None,
    explain: bool = False,
) -> Analysis:
    """With `explain`, the analysis keeps each decision and each cue that was consulted."""
    scan, cues_used = cascade.scan(text), set[str]() if explain else None
    if not (found := cascade.find(scan)):
        return Analysis((), [], scan, cues_used, options.calendar)
    clauses = Clauses(cascade.cues, scan, cues_used)
    outermost, mentions = _mentions(found, clauses, nest=options.scheme == "timex2")
    for mention in mentions if explain else ():
        mention.reasons, mention.cues = [], set()
    events = {name: point_of(day) for name, day in (anchors or {}).items()}
    today = point_of(date) if date else UNKNOWN
    context = Context(cascade, scan.tokens, outermost, today, events, options)
    resolve_all(context)
    timexes = tags(mentions, text, scan.tokens, context)
    for mention in mentions:  # without cycles, all is freed at once
        mention.previous = mention.next = None
        if cues_used is not None and mention.cues:
            cues_used |= mention.cues
    return Analysis(timexes, mentions, scan, cues_used, context.calendar)


def _mentions(
    found: list[Phrase], clauses: Clauses, *, nest: bool
) -> tuple[list[Mention], list[Mention]]:
    """The outermost expressions, and all of them in text order and outer before nested."""
    outermost = [Mention(phrase, clauses) for phrase in found]
    for first, second in pairwise(outermost):
        first.next, second.previous = second, first
    mentions: list[Mention] = []
    for mention in outermost:
        mentions.append(mention)
        if nest and mention.phrase.nested:
            inner = sorted(mention.phrase.nested, key=lambda phrase: (phrase.start, -phrase.end))
            mention.nested = [Mention(phrase, clauses) for phrase in inner]
            mentions += mention.nested
    for number, mention in enumerate(mentions, 1):
        mention.id = f"t{number}"
    return outermost, mentions
