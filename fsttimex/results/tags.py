"""Turns resolved expressions into a scheme's tags, with their places in the text."""

from __future__ import annotations

from fsttimex.engine.tokens import APOSTROPHES, bare
from fsttimex.resolve.context import Context
from fsttimex.resolve.mention import Mention
from fsttimex.results.attributes import (
    Attributes,
    implied_point,
    measured_ends,
    range_length,
    timex2_attributes,
    timex3_attributes,
)
from fsttimex.results.timex import Timex, make_timex
from fsttimex.temporal.calendar import STANDARD
from fsttimex.temporal.meanings import Measured

# The lexicon class of the words with which a range counts its last unit too.
INCLUSIVE = "INCLUSIVE"


def tags(
    mentions: list[Mention], text: str, tokens: list[str], context: Context
) -> tuple[Timex, ...]:
    timex3, date = context.options.scheme == "timex3", context.document.time
    calendar = None if context.calendar == STANDARD else context.calendar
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
            end -= context.cascade.vocabulary.ends_in_stray_apostrophe(tokens[mention.end - 1])
        if timex3:
            attributes = timex3_attributes(mention, dated=date.year is not None)
        else:
            attributes = timex2_attributes(mention)
        if "set" in attributes:
            attributes["_document_date"] = date
        if calendar:
            attributes["_calendar"] = calendar
        previous = mention.previous
        opener = previous if previous and previous.phrase.link and _opens_range(previous) else None
        if opener:
            attributes.update(range_start=opener.id, range_end=mention.id)
        elif mention.phrase.link and mention.next and _opens_range(mention):
            attributes.update(range_start=mention.id, range_end=mention.next.id)
        attributes["start"], attributes["end"], attributes["text"] = start, end, text[start:end]
        attributes["id"], attributes["rule"] = mention.id, mention.phrase.origin
        timexes.append(make_timex(attributes))
        if timex3 and (empty := _empty_tag(mention, opener, context)):
            last_number += 1
            if mention.implied and isinstance(mention.meaning, Measured):
                attributes |= measured_ends(mention, f"t{last_number}", dated=bool(date.year))
            empty.update(start=end, end=end, text="", id=f"t{last_number}", rule=attributes["rule"])
            timexes.append(make_timex(empty | {"_calendar": calendar} if calendar else empty))
    return tuple(timexes)


def _opens_range(mention: Mention) -> bool:
    return mention.phrase.link == "range" and mention.linked


def _empty_tag(mention: Mention, opener: Mention | None, context: Context) -> Attributes | None:
    if mention.implied:
        return implied_point(mention)
    if opener is None:
        return None
    tokens = mention.clauses.tokens
    around = tokens[opener.end : mention.start] + tokens[mention.end : mention.end + 1]
    inclusive = any(INCLUSIVE in context.cascade.vocabulary.readings(token) for token in around)
    return range_length(opener, mention, inclusive=inclusive)
