"""Reads a document date that is written as text: a day, and perhaps a time and its offset.

dateutil's parser cannot do it: it fills what is missing from today, turns the sign of GMT+1, and
takes 2019:03:14 for a time. Words are left to the grammars.
"""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from unicodedata import category

from fsttimex.document_date import words
from fsttimex.errors import FsttimexError

_LONGEST = 80
_SET_THE_ORDER = "write YYYY-MM-DD, or set the date order (--date-order dmy or mdy)"
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+]\d\d:\d\d)?)?")
_NUMBER = re.compile(r"(\d+)(?:\.\d+)?")
# The digits of a count from 1970, and how many of its units make a second.
_EPOCH_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 15: 10**6, 16: 10**6, 18: 10**9, 19: 10**9}
_SPREADSHEET_DIGITS = 5
_COMPACT = re.compile(r"(?<![\d.])((?:1\d|20)\d\d)(\d\d)(\d\d)(?=(?:\d\d){0,3}(?!\d))")
_YEAR_FIRST = re.compile(r"(?<![\d:])(\d{4})([-./_ ]|:(?=\d\d:\d\d \d)) ?(\d\d?)\2 ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?) ?([-./ ]) ?(\d\d?) ?\2 ?(\d{4})(?!\d)")
# Only before any other digits, where it cannot be the time 16.20.00.
_SHORT_YEAR_LAST = re.compile(r"^\D*(\d\d?)([-./])(\d\d?)\2(\d\d)(?![\d:])")
_AFTER_THE_DIGITS = (
    r"(?:\s*(?P<half>[ap])\.?\s?m\b\.?)?"
    r"(?:\s*\(?(?P<zone>(?-i:[A-Z]{1,5}))\b)?"
    r"(?:\s*(?P<sign>[-+−])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?(?!\d))?"
)
_CLOCK = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?(?!\d)"
    + _AFTER_THE_DIGITS,
    re.IGNORECASE,
)
# Beside a day in digits, all other digits are the time: "1620", "4 pm", "16-20-00".
_LOOSE_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[-,]?(?P<minute>\d\d)(?:-?(?P<second>\d\d)(?:\.\d+)?)?)?(?!\d)"
    + _AFTER_THE_DIGITS,
    re.IGNORECASE,
)
_OFFSET_OF_A_DAY = re.compile(r"[-+]\d\d:00|\+\d\d:\d\d")  # XML Schema's 2019-03-14+01:00
_SHORT_YEAR = re.compile(r"\d\d?\W*[^\W\d]+\W*(\d\d)|[^\W\d]+\W*\d\d?\W+(\d\d)")


@lru_cache(256)
def read_spelling(text: str, order: str | None) -> date:
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        if not text.isascii():  # Windows sets direction marks between the parts
            text = " ".join("".join(c for c in text if category(c) != "Cf").split())
        if _ISO.fullmatch(text):
            moment = datetime.fromisoformat(text).replace(microsecond=0)
            return moment if ":" in text else moment.date()
        if number := _NUMBER.fullmatch(text):
            return _from_number(number[1])
        return _in_digits(text, order) or _in_words(text, order)
    except (ValueError, OverflowError) as error:
        raise FsttimexError(f"{text[:_LONGEST]!r} is no valid date: {error}") from None


def _from_number(digits: str) -> date:
    """A count from 1970 that also reads as YYYYMMDDhh would lie in 2030 or later."""
    if len(digits) == 8:
        return date.fromisoformat(digits)
    if len(digits) in (10, 12, 14) and digits.startswith(("19", "20")):
        with suppress(ValueError):
            return datetime.fromisoformat(f"{digits[:8]}T{digits[8:]}")
    if len(digits) in _EPOCH_UNITS:
        return datetime.fromtimestamp(int(digits) // _EPOCH_UNITS[len(digits)], UTC)
    if len(digits) == _SPREADSHEET_DIGITS:
        raise ValueError("if a spreadsheet counts days so, format the column as dates")
    raise ValueError(words.INCOMPLETE)


def _in_digits(text: str, order: str | None) -> date | None:
    if found := _YEAR_FIRST.search(text):
        day = date(int(found[1]), int(found[3]), int(found[4]))
    elif found := _COMPACT.search(text):
        day = date(*map(int, found.groups()))
    elif found := _YEAR_LAST.search(text) or _SHORT_YEAR_LAST.search(text):
        day = _in_order(int(found[1]), int(found[3]), _year(found[4], order), order, text)
    else:
        return None
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    if _OFFSET_OF_A_DAY.fullmatch(text[found.end() :]):
        return day
    clock = _CLOCK.search(rest) or _LOOSE_CLOCK.search(rest)
    if re.search(r"\d", rest.replace(clock[0], "", 1) if clock else rest):
        raise ValueError("it holds more than one day and one time")
    return _at(day, clock) if clock else day


def _year(digits: str, order: str | None) -> int:
    """Once the order tells which digits are the year: a document is not from the future."""
    if len(digits) == 4:
        return int(digits)
    if order is None:
        raise ValueError(f"its century is unknown; {_SET_THE_ORDER}")
    latest = date.today().year + 1
    return latest - (latest - int(digits)) % 100


def _in_order(first: int, second: int, year: int, order: str | None, text: str) -> date:
    if first > 12 or first == second:
        return date(year, second, first)
    if second > 12:
        return date(year, first, second)
    days = {"dmy": date(year, second, first), "mdy": date(year, first, second)}
    if order:
        return days[order]
    weekday = words.weekday_in(text)
    fitting = [day for day in days.values() if day.isoweekday() == weekday]
    if len(fitting) != 1:
        raise ValueError(f"day and month could be either way; {_SET_THE_ORDER}")
    return fitting[0]


def _in_words(text: str, order: str | None) -> date:
    """The time is taken out first, since it may stand between the day and the year."""
    clock = _CLOCK.search(text)
    # The words that led to it go too: with the year, they might read as a length of time.
    rest = re.sub(r"(?<=\d)\D+$", "", text.replace(clock[0], " ", 1)).strip() if clock else text
    if short := _SHORT_YEAR.fullmatch(rest):
        rest = rest[:-2].rstrip("'") + f" {_year(short[1] or short[2], order)}"
    day = words.day_in(rest)
    return _at(day, clock) if clock else day


def _at(day: date, clock: re.Match[str]) -> datetime:
    hour, minute, second = (int(clock[field] or 0) for field in ("hour", "minute", "second"))
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"].lower() == "p")
    return datetime.combine(day, time(hour, minute, second), _zone(day, clock))


def _zone(day: date, clock: re.Match[str]) -> tzinfo | None:
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
        return timezone(offset if clock["sign"] == "+" else -offset)
    if clock["zone"] in ("Z", "UT", "UTC", "GMT"):
        return UTC
    return words.zone_named(clock["zone"], day) if clock["zone"] else None
