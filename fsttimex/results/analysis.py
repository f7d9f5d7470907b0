"""Takes one document from its tagged phrases to its list of results."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.rule import Phrase
from fsttimex.engine.scan import Scan
from fsttimex.engine.tokens import APOSTROPHES, bare
from fsttimex.resolve.clauses import Clauses
from fsttimex.resolve.context import UNKNOWN, Context
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.resolver import Resolver
from fsttimex.results.attributes import (
    Attributes,
    implied_point,
    range_length,
    timex2_attributes,
    timex3_attributes,
)
from fsttimex.results.timex import Timex, make_timex
from fsttimex.settings import Options
from fsttimex.temporal.arithmetic import point_of
from fsttimex.temporal.calendar import Calendar

_PREFERENCES = {None: 0, "past": -1, "future": 1}


class Analysis(NamedTuple):
    timexes: tuple[Timex, ...]
    mentions: list[Mention]  # one for each timex that is not empty
    scan: Scan
    cues_used: set[str] | None
    calendar: Calendar  # that of the options, with the fiscal year that the text states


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
    scan = cascade.scan(text)
    clauses = Clauses(cascade.cues, scan, set() if explain else None)
    context = Context(
        point_of(date) if date else UNKNOWN,
        clauses,
        options.domain == "narrative",
        (options.date_order or cascade.date_order) == "mdy",
        _PREFERENCES[options.prefer],
        options.scheme == "timex3",
    )
    mentions = _resolved(cascade.find(scan), context, explain)
    timexes = _results(mentions, text, scan, cascade, context)
    for mention in mentions:  # without cycles, all is freed at once
        mention.previous = mention.next = None
    return Analysis(timexes, mentions, scan, clauses.cues_used, options.calendar)


def _resolved(found: list[Phrase], context: Context, explain: bool) -> list[Mention]:
    """All expressions with their values, in text order and outer before nested."""
    resolver = Resolver(context)
    outermost = list(map(Mention, found))
    mentions: list[Mention] = []
    previous = None
    for mention in outermost:
        if previous:
            mention.previous, previous.next = previous, mention
        previous = mention
        mentions.append(mention)
        if mention.phrase.nested and not context.timex3:
            inner = sorted(mention.phrase.nested, key=lambda phrase: (phrase.start, -phrase.end))
            mention.nested = list(map(Mention, inner))
            mentions += mention.nested
    for number, mention in enumerate(mentions, 1):
        mention.id = f"t{number}"
        if explain:
            mention.reasons = []
    resolver.resolve_all(outermost)
    return mentions


def _results(
    mentions: list[Mention], text: str, scan: Scan, cascade: Cascade, context: Context
) -> tuple[Timex, ...]:
    tokens = scan.tokens
    timexes: list[Timex] = []
    last_number = len(mentions)
    token = offset = 0
    for mention in mentions:
        offset += len("".join(tokens[token : mention.start]))
        token = mention.start
        covered = "".join(tokens[token : mention.end])
        end = offset + len(covered)
        start = end - len(bare(covered))
        if covered[-1] in APOSTROPHES:
            end -= cascade.vocabulary.ends_in_stray_apostrophe(tokens[mention.end - 1])
        if context.timex3:
            attributes = timex3_attributes(mention, dated=context.date.year is not None)
        else:
            attributes = timex2_attributes(mention)
        if "set" in attributes:
            attributes["_document_date"] = context.date
        previous = mention.previous
        opener = previous if previous and previous.phrase.link and _opens_range(previous) else None
        if opener:
            attributes.update(range_start=opener.id, range_end=mention.id)
        elif mention.phrase.link and mention.next and _opens_range(mention):
            attributes.update(range_start=mention.id, range_end=mention.next.id)
        attributes["start"], attributes["end"], attributes["text"] = start, end, text[start:end]
        attributes["id"], attributes["rule"] = mention.id, mention.phrase.origin
        timexes.append(make_timex(attributes))
        if context.timex3 and (empty := _empty_tag(mention, opener)):
            last_number += 1
            empty.update(start=end, end=end, text="", id=f"t{last_number}", rule=attributes["rule"])
            timexes.append(make_timex(empty))
    return tuple(timexes)


def _opens_range(mention: Mention) -> bool:
    return mention.phrase.link == "range" and mention.linked


def _empty_tag(mention: Mention, opener: Mention | None) -> Attributes | None:
    if mention.implied:
        return implied_point(mention)
    return range_length(opener, mention) if opener else None
