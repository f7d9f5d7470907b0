"""Takes one document from its tagged phrases to its list of results."""

from __future__ import annotations

import datetime
import gc
from typing import NamedTuple

from fsttimex.cascade.cascade import Cascade
from fsttimex.cascade.rule import Phrase
from fsttimex.cascade.scan import Scan
from fsttimex.cascade.tokens import APOSTROPHES, bare
from fsttimex.normalize.attributes import (
    Attributes,
    implied_point,
    range_length,
    timex2_attributes,
    timex3_attributes,
)
from fsttimex.normalize.clauses import Clauses
from fsttimex.normalize.context import UNKNOWN, Context
from fsttimex.normalize.mention import Mention
from fsttimex.normalize.resolver import Resolver
from fsttimex.temporal.arithmetic import point_of
from fsttimex.timex import Timex, make_timex

_PREFERENCES = {None: 0, "past": -1, "future": 1}


class Options(NamedTuple):
    scheme: str = "timex2"
    domain: str = "news"
    date_order: str | None = None
    prefer: str | None = None


class Analysis(NamedTuple):
    timexes: tuple[Timex, ...]
    mentions: list[Mention]  # one for each timex that is not empty
    scan: Scan
    cues_used: set[str] | None


def analyse(
    cascade: Cascade,
    text: str,
    date: datetime.date | None,
    options: Options,
    *,
    explain: bool = False,
) -> Analysis:
    """With `explain`, the analysis keeps each decision and each cue that was consulted."""
    # Tagging leaves no cycles, and the collector would walk a long text's phrases again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _analyse(cascade, text, date, options, explain)
    finally:
        if collecting:
            gc.enable()


def _analyse(
    cascade: Cascade, text: str, date: datetime.date | None, options: Options, explain: bool
) -> Analysis:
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
    return Analysis(timexes, mentions, scan, clauses.cues_used)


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
