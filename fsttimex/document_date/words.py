"""Asks the built-in grammars about the words in a document date: months, weekdays and zones."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, datetime, tzinfo
from functools import lru_cache

from fsttimex.engine.cascade import Cascade
from fsttimex.grammar.languages import Grammar
from fsttimex.results.analysis import analyse
from fsttimex.results.timex import Timex
from fsttimex.settings import Options
from fsttimex.temporal.point import Point

INCOMPLETE = "it needs a day, a month and a year, as in 2004-10-07"
_WORD = re.compile(r"[^\W\d_]{3,}")
# What stands in place of a blank in 14-Mar-2019, 14/mar/2019, 14.Mar.2019 and 14MAR2019.
_JOINT = re.compile(
    r"(?<=\d)[-/.]?(?=[^\W\d]{3})|(?<=[^\W\d]{3})[-/.]?(?=\d)|(?<=\d)[-/.](?=\d{4})"
)
_YEAR_FIRST = re.compile(r"^(\d{4})\W+([^\W\d]+\W+\d\d?)$")


def _cascades() -> Iterator[Cascade]:
    grammar = Grammar()
    return (grammar.cascade(language, Options().scheme) for language in grammar.languages)


def _dated(cascade: Cascade, text: str) -> list[Timex]:
    return [timex for timex in analyse(cascade, text, None, Options()).timexes if timex.earliest]


def weekday_in(text: str) -> int | None:
    for word in _WORD.findall(text):
        for cascade in _cascades():
            readings = cascade.vocabulary.readings(word)
            if isinstance(named := readings.get("WEEKDAY", readings.get("SHORT_WEEKDAY")), Point):
                return named.weekday
    return None


@lru_cache(256)
def day_in(text: str) -> date:
    """A datetime if the words give a time too."""
    text = _YEAR_FIRST.sub(r"\2 \1", " ".join(_JOINT.sub(" ", text).split()))
    for cascade in _cascades():
        found = _dated(cascade, text)
        earliest, latest = (found[0].earliest, found[0].latest) if found else (None, None)
        if earliest and latest and (latest - earliest).days == 0:
            timed = next((timex.earliest for timex in found if timex.type == "TIME"), None)
            return timed or earliest.date()
    raise ValueError(INCOMPLETE)


@lru_cache(256)
def zone_named(name: str, day: date) -> tzinfo | None:
    """On that day, since a name such as ET follows daylight saving."""
    text = f"{day:%Y-%m-%d} 12:00 {name}"
    moments = (timex.earliest for cascade in _cascades() for timex in _dated(cascade, text))
    return next((m.tzinfo for m in moments if isinstance(m, datetime) and m.tzinfo), None)
