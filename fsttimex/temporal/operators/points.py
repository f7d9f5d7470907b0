"""Operators that build dates and times of day."""

from __future__ import annotations

from functools import lru_cache, reduce

from fsttimex.temporal.arithmetic import join_clock
from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import (
    Either,
    Modified,
    Offset,
    Step,
    Time,
    Within,
)
from fsttimex.temporal.operators.registry import operator, plain_point, whole_number
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    CENTURY,
    DAY,
    DAY_PART,
    DECADE,
    HOUR,
    MILLENNIUM,
    MINUTE,
    MONTH,
    MONTHS_IN_DIVISION,
    SEASON,
    SECOND,
    WEEK,
    WEEKEND,
    YEAR,
    DayPart,
    Season,
    Unit,
)

# For the operators that most texts call again and again with the same few numbers.
_remembered = lru_cache(4096)


@operator
@_remembered
def year(number: float) -> Time:
    """That year. Below 1000 it is before Christ in a narrative that is."""
    return Point(YEAR, whole_number(number, 1, 9999), era_open=number < 1000 or None)


@operator
def short_year(number: float) -> Time:
    """A year of two digits, whose century comes from the context."""
    return Point(YEAR, whole_number(number, 0, 99), century_open=True)


@operator
def year_ending(digits: float, after: Time) -> Time:
    """The first later year that ends in these digits: 1809-92, 1985/6. Below 10, the last one."""
    start = plain_point(after)
    if start.year is None or start.year < 0:
        raise NoMeaningError("a year after Christ is needed")
    size = 10 if whole_number(digits, 0, 99) < 10 else 100
    ending = start.year + 1 + (int(digits) - start.year - 1) % size
    return short_year(ending % 100) if start.century_open else year(ending)


@operator
def month(number: float) -> Time:
    """That month, January being 1."""
    return Point(MONTH, month=whole_number(number, 1, 12))


@operator
@_remembered
def day(number: float) -> Time:
    """That day of the month."""
    return Point(DAY, day=whole_number(number, 1, 31))


@operator
def weekday(number: float) -> Time:
    """That day of the week, Monday being 1."""
    return Point(DAY, weekday=whole_number(number, 1, 7))


@operator
def numeric_date(first: float, second: float) -> Time:
    """A day and a month in either order; `--date-order` decides where both readings exist."""
    if first > 12 or second > 12 or first == second:
        return of(day(max(first, second)), month(min(first, second)))
    return Point(
        DAY, day=whole_number(first, 1, 12), month=whole_number(second, 1, 12), order_open=True
    )


@operator
def season(name: Season) -> Time:
    """That season."""
    return Point(SEASON, season=name)


@operator
def part(name: DayPart) -> Time:
    """That part of the day."""
    return Point(DAY_PART, part=name)


@operator
def decade(number: float) -> Time:
    """The decade that starts in that year; with two digits the century is open."""
    first = whole_number(number / 10, 0, 999) * 10
    return Point(
        DECADE, first, century_open=first < 100 or None, era_open=100 <= first < 1000 or None
    )


@operator
def nth(rank: float, what: Unit | Time) -> Time:
    """The third quarter, the 20th century, the first Monday; rank -1 is the last."""
    rank = whole_number(rank, -5, 366)
    if not isinstance(what, Unit):
        return plain_point(what)._replace(nth=rank)
    if what is CENTURY or what is MILLENNIUM:
        size = 100 if what is CENTURY else 1000
        return Point(what, whole_number(rank, 1, 10_000 // size) * size - size + 1)
    if what in MONTHS_IN_DIVISION or what is MONTH:
        count = 12 // MONTHS_IN_DIVISION.get(what, 1)
        index = whole_number(rank if rank > 0 else count + 1 + rank, 1, count)
        return month(index) if what is MONTH else Point(what, division=index)
    if what not in (DAY, WEEKEND, WEEK):
        raise NoMeaningError("this unit has no rank")
    return Point(what, nth=rank)


@operator
def week(number: float) -> Time:
    """That ISO week of the year."""
    return Point(WEEK, week=whole_number(number, 1, 53))


@operator
def easter(days_after: float = 0) -> Time:
    """So many days after Western Easter Sunday."""
    return Point(DAY, easter=whole_number(days_after, -80, 250))


@operator
def some(unit: Unit) -> Time:
    """A unit that is not identified (`XXXX-XX-XX`); a weekend is sought like a weekday."""
    return Point(unit)


@operator
def era(sign: float, time: Time) -> Time:
    """The same date before Christ (-1) or after (1)."""
    if isinstance(time, Modified):
        return Modified(time.mod, era(sign, time.time))
    point = plain_point(time)
    if not point.year:
        raise NoMeaningError("an era needs a year")
    signed = abs(point.year) * whole_number(sign, -1, 1)
    return point._replace(year=signed, era_open=None, century_open=None)


@operator
def fiscal(time: Time) -> Time:
    """The same year or quarter of the financial calendar."""
    if isinstance(time, Point):
        return time._replace(fiscal=True)
    return Within(Point(YEAR, fiscal=True), time)


@operator
def clock(hour: float, minute: float | None = None, second: float | None = None) -> Time:
    """A time on the 24-hour clock. Negative minutes count back: ten to three."""
    hours, minutes = divmod(whole_number(hour, 0, 24) * 60 + whole_number(minute or 0, -59, 59), 60)
    if hours == 24 and minutes:
        hours = 0
    seconds = None if second is None else whole_number(second, 0, 59)
    unit = MINUTE if seconds is None else SECOND
    return Point(unit, hour=hours % 24 if hours < 0 else hours, minute=minutes, second=seconds)


@operator
def clock_in_digits(number: float) -> Time:
    """A time on the 24-hour clock written as one number: 1730."""
    return clock(*divmod(number, 100))


@operator
def either_half(time: Time, morning_from: float = 1) -> Time:
    """Before or after noon, as the context says; else after noon below the given hour."""
    point, threshold = plain_point(time), whole_number(morning_from, 1, 12)
    return point._replace(meridiem_open=threshold) if 0 < (point.hour or 0) <= 12 else point


@operator
def meridiem(hours: float, time: Time) -> Time:
    """The same hour before noon (0) or after it (12)."""
    point = plain_point(time)
    if point.hour is None or point.hour > 12:
        return point
    return point._replace(hour=point.hour % 12 + whole_number(hours, 0, 12), meridiem_open=None)


@operator
def zone(hours: float) -> Time:
    """A time zone, so many hours east of UTC; join it to a clock time with `of`."""
    return Point(HOUR, zone=whole_number(hours * 60, -14 * 60, 14 * 60))


def _join(inner: Time, outer: Time) -> Time:
    if isinstance(outer, Either):
        outer = outer.time
    if isinstance(inner, Modified):
        return Modified(inner.mod, _join(inner.time, outer))
    if isinstance(outer, Modified):
        joined = _join(inner, outer.time)
        exact = isinstance(inner, Point) and inner.hour is not None
        return joined if exact else Modified(outer.mod, joined)
    if isinstance(inner, Point) and isinstance(outer, Point):
        if inner.part and outer.part:
            raise NoMeaningError("both are parts of the day")
        if inner.century_open and outer.unit is CENTURY:
            return Within(inner, outer)
        if inner.year is not None and outer.year is not None:
            raise NoMeaningError("both parts have a year")
        if (outer.division or outer.season or outer.unit > YEAR) and inner.unit < outer.unit:
            return Within(inner, outer)
        joined = join_clock(inner, outer)
        return joined if joined.unit <= outer.unit else joined._replace(unit=outer.unit)
    if isinstance(inner, Point) and isinstance(outer, Within) and isinstance(outer.part, Point):
        return Within(_join(inner, outer.part), outer.whole)
    if isinstance(inner, Step) and isinstance(inner.target, Point) and isinstance(outer, Point):
        return inner._replace(target=plain_point(_join(inner.target, outer)))
    if isinstance(inner, Offset) and isinstance(inner.anchor, Point) and inner.anchor.nth:
        return inner._replace(anchor=_join(inner.anchor, outer))  # a feast that follows another
    return Within(inner, outer)


@operator
def of(*parts: Time | None) -> Time:
    """The parts as one time, finest first: `of(day(5), MONTH, YEAR)`. Absent ones are skipped."""
    given = [time for time in parts if time is not None]
    if not given:
        raise NoMeaningError("no part is present")
    return reduce(_join, given)
