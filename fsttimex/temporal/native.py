"""Resolved values as the objects that Python programs compute with."""

from __future__ import annotations

from datetime import datetime, timedelta, timezone
from typing import TYPE_CHECKING, Any

from fsttimex.temporal.arithmetic import days
from fsttimex.temporal.meanings import Amount, Duration, Recurrence
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    DAY,
    DAY_PART,
    HOUR,
    HOURS_OF,
    MINUTE,
    MONTH,
    MONTHS_IN,
    SECOND,
    SUBUNIT,
    WEEK,
    WEEKEND,
    YEAR,
    YEARS_IN,
    Season,
)

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = {
    SECOND: "SECONDLY",
    MINUTE: "MINUTELY",
    HOUR: "HOURLY",
    DAY: "DAILY",
    WEEK: "WEEKLY",
    MONTH: "MONTHLY",
    YEAR: "YEARLY",
}


def instants(point: Point) -> tuple[datetime, datetime] | None:
    """The first and the last second of a point, if `datetime` can hold them."""
    if point.century_open or not point.knows(max(point.unit, DAY)):
        return None
    first, last = days(point)
    start, length = 0, 86_400 * (last - first + 1)
    if point.hour is not None:
        start = point.hour * 3600 + (point.minute or 0) * 60 + (point.second or 0)
        length = 60 if point.second is None else 1
    elif point.part:
        since, until = HOURS_OF[point.part]
        start, length = since * 3600, (until - since) * 3600
    try:
        earliest = datetime.fromordinal(first) + timedelta(seconds=start)
        if point.zone is not None:
            earliest = earliest.replace(tzinfo=timezone(timedelta(minutes=point.zone)))
        return earliest, earliest + timedelta(seconds=length - 1)
    except (ValueError, OverflowError):  # before the year 1 or after 9999
        return None


def in_whole_units(amount: Amount) -> Amount:
    """An amount as a whole number of one of the seven units that clocks and calendars count."""
    number, unit, named = amount
    assert number is not None
    if unit > YEAR:
        number, unit = number * YEARS_IN[unit], YEAR
    elif named or unit is DAY_PART:
        unit = DAY if unit is DAY_PART else YEAR
    elif unit is WEEKEND:
        unit = WEEK
    elif unit in MONTHS_IN:
        number, unit = number * MONTHS_IN[unit], MONTH
    while number % 1 and unit in SUBUNIT:
        factor, unit = SUBUNIT[unit]
        number = round(number * factor, 6)
    return Amount(number, unit)


def delta(duration: Duration) -> relativedelta | None:
    """None for a vague amount, and for a count of nights or summers, which has no one length."""
    from dateutil.relativedelta import relativedelta

    if any(a.number is None or a.named or a.unit is WEEKEND for a in duration.amounts):
        return None
    total = relativedelta()
    for number, unit, _ in map(in_whole_units, duration.amounts):
        assert number is not None
        amount: dict[str, Any] = {f"{unit.name.lower()}s": number if number % 1 else int(number)}
        total += relativedelta(**amount)
    return total


def recurrence_rule(recurrence: Recurrence) -> str | None:
    """RFC 5545 text, unless the set leaves open when or how often it recurs."""
    amounts, pattern = recurrence.period.amounts, recurrence.pattern
    if len(amounts) > 1 or not amounts[0].number or (recurrence.times or 1) > 1:
        return None
    number, unit, _ = in_whole_units(amounts[0])
    if not number or number % 1 or (pattern and (pattern.easter is not None or pattern.year)):
        return None
    parts: dict[str, object] = {"FREQ": _FREQUENCIES[unit], "INTERVAL": number > 1 and int(number)}
    if pattern:
        if pattern.nth and pattern.unit > DAY:
            return None
        parts |= _by_parts(pattern)
    return ";".join(f"{name}={value}" for name, value in parts.items() if value)


def _by_parts(pattern: Point) -> dict[str, object]:
    parts: dict[str, object] = {
        "BYMONTH": pattern.month,
        "BYWEEKNO": pattern.week,
        "BYMONTHDAY": pattern.day or (not pattern.weekday and pattern.nth),
    }
    if pattern.season:
        parts |= {"BYMONTH": 3 * list(Season).index(pattern.season) or 12, "BYMONTHDAY": 21}
    if pattern.weekday:
        parts["BYDAY"] = f"{pattern.nth or ''}{_WEEKDAYS[pattern.weekday - 1]}"
    elif pattern.unit is WEEKEND:
        parts["BYDAY"] = "SA,SU"
    hour = HOURS_OF[pattern.part][0] if pattern.part else pattern.hour
    if hour is not None:
        parts |= {"BYHOUR": str(hour % 24), "BYMINUTE": str(pattern.minute or 0), "BYSECOND": "0"}
    return parts
