"""Reads the date of a document in its usual spellings."""

from __future__ import annotations

import re
from datetime import date, datetime
from functools import lru_cache

from fsttimex.errors import FsttimexError
from fsttimex.grammar.languages import Grammar
from fsttimex.results.analysis import analyse
from fsttimex.settings import Options

_LONGEST = 80
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d|\d{8}")
_NUMERIC = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d)\b")
_YEAR_FIRST = re.compile(r"\d{4}([-./]\d\d?[-./]\d\d?|\d{4})(?!\d)")


def parse_document_date(value: str | date, order: str | None = None) -> date:
    """A date, or a datetime if a time of day is given; a zone is dropped, as local time counts.

    `order` ("dmy" or "mdy") settles 03/04/2005, which is refused without it.
    """
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    if isinstance(value, date):
        return value
    if not isinstance(value, str):
        raise FsttimexError(f"the date must be text, a date or a datetime, not {value!r}")
    return _parse(value.strip(), order)


@lru_cache(256)
def _parse(text: str, order: str | None) -> date:
    try:
        if _ISO_DAY.fullmatch(text):
            return date.fromisoformat(text)
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        if numeric := _NUMERIC.match(text):
            return _in_digits(_year_first(numeric, order) + text[numeric.end() :])
        return _in_digits(text) if _YEAR_FIRST.match(text) else _in_words(text)
    except (ValueError, OverflowError) as error:
        cause = str(error).removesuffix(f": {text}")
        raise FsttimexError(f"{text[:_LONGEST]!r} is no valid date: {cause}") from None


def _year_first(numeric: re.Match[str], order: str | None) -> str:
    first, second, year = int(numeric[1]), int(numeric[3]), numeric[4]
    if len(year) < 4:
        raise ValueError("its century is unknown; write it as YYYY-MM-DD")
    if first != second and max(first, second) <= 12 and order is None:
        raise ValueError(
            "day and month could be either way; write YYYY-MM-DD, or set the date order"
        )
    month_first = second > 12 or (order == "mdy" and first <= 12)
    return f"{year}-{first}-{second}" if month_first else f"{year}-{second}-{first}"


def _in_digits(text: str) -> date:
    from dateutil.parser import parse

    text = re.sub(r"^(\d{8})-", r"\1 ", text)
    if int(re.sub(r"^\d{4}\D?(\d\d?).*", r"\1", text, flags=re.DOTALL)) > 12:
        raise ValueError("month must be in 1..12")  # the parser would swap it with the day
    # An hour that changes with the default was not in the text.
    defaults = (datetime(2000, 1, 1, hour) for hour in (0, 1))
    first, second = (parse(text, default=default, ignoretz=True) for default in defaults)
    return first.replace(microsecond=0) if first == second else first.date()


def _in_words(text: str) -> date:
    """The grammars know the names of months."""
    grammar, options = Grammar(), Options()
    for language in grammar.languages:
        timexes = analyse(grammar.cascade(language, options.scheme), text, None, options).timexes
        days = [timex for timex in timexes if timex.earliest]
        if days and days[0].earliest and days[0].latest:
            earliest, covered = days[0].earliest, days[0].latest - days[0].earliest
            if covered.days == 0:
                timed = next((day.earliest for day in days if day.type == "TIME"), None)
                return timed.replace(tzinfo=None) if timed else earliest.date()
    raise ValueError("it needs a day, a month and a year, as in 2004-10-07")
