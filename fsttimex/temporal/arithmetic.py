"""Calendar arithmetic on points, from 9999 BC to AD 9999 (proleptic Gregorian)."""

from __future__ import annotations

from datetime import date, datetime
from functools import lru_cache

from dateutil.easter import easter

from fsttimex.temporal.errors import NoSuchTimeError
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    DAY,
    DAY_PART,
    DAYS_IN,
    HOUR,
    MINUTE,
    MONTH,
    MONTHS_IN,
    MONTHS_IN_DIVISION,
    SEASON,
    SECOND,
    SECONDS_IN,
    WEEK,
    WEEKEND,
    YEAR,
    YEARS_IN,
    DayPart,
    Season,
    Unit,
)

_DAYS_IN_400_YEARS = 146_097
_SEASONS = list(Season)
_SEASON_STARTS_ON = 21
_LAST_YEAR = 9999
_SHORTEST_MONTH = 28
# The hours of a twelve-hour clock that each part of the day moves twelve hours on.
_AFTER_NOON = {
    DayPart.MORNING: range(0),
    DayPart.MIDDAY: range(1, 4),
    DayPart.DAYTIME: range(1, 7),
    DayPart.AFTERNOON: range(1, 9),
    DayPart.EVENING: range(1, 13),
    DayPart.NIGHT: range(7, 13),
}
_CACHED = 4096


# `datetime` knows no year before 1, but the calendar repeats every 400 years: the two
# functions below move a date into a cycle that it knows. They count years with a year 0.
@lru_cache(_CACHED)
def _month_start(year: int, month: int) -> int:
    extra_years, month_index = divmod(month - 1, 12)
    cycles, year = divmod(year + extra_years, 400)
    first = date(year + 400, month_index + 1, 1).toordinal()
    return first + (cycles - 1) * _DAYS_IN_400_YEARS


def _date_and_extra_years(number: int) -> tuple[date, int]:
    cycles, rest = divmod(number, _DAYS_IN_400_YEARS)
    return date.fromordinal(rest + _DAYS_IN_400_YEARS), (cycles - 1) * 400


def _day_number(year: int, month: int, day: int) -> int:
    return _month_start(year, month) + day - 1


def _counted(year: int) -> int:
    return year + 1 if year < 0 else year


def _named(year: int) -> int:
    if not -_LAST_YEAR < year <= _LAST_YEAR:
        raise NoSuchTimeError("the year is out of range")
    return year - 1 if year <= 0 else year


def weekday_of(day_number: int) -> int:
    return (day_number - 1) % 7 + 1


def point_of(moment: date) -> Point:
    if isinstance(moment, datetime):
        day = Point(SECOND, moment.year, moment.month, moment.day)
        return day._replace(hour=moment.hour, minute=moment.minute, second=moment.second)
    return Point(DAY, moment.year, moment.month, moment.day)


@lru_cache(_CACHED)
def containing(day_number: int, unit: Unit) -> Point:
    """The day, week, month… in which a day falls."""
    day, extra = _date_and_extra_years(day_number)
    if unit is WEEK or unit is WEEKEND:
        iso = day.isocalendar()
        return Point(unit, _named(iso.year + extra), week=iso.week)
    if unit is SEASON:
        index = (day.month - (day.day < _SEASON_STARTS_ON)) // 3
        return Point(unit, _named(day.year + extra + index // 4), season=_SEASONS[index % 4])
    year = _named(day.year + extra)
    if unit <= DAY:
        return Point(DAY, year, day.month, day.day)
    if unit is MONTH:
        return Point(unit, year, day.month)
    if unit < YEAR:
        return Point(unit, year, division=(day.month - 1) // MONTHS_IN_DIVISION[unit] + 1)
    return Point(unit, year)


@lru_cache(_CACHED)
def days(point: Point) -> tuple[int, int]:
    """The numbers of the first and last day that a point with a year may cover."""
    assert point.year is not None
    year = _counted(point.year)
    if point.month:
        if point.day:
            number = _day_number(year, point.month, point.day)
            return number, number
        return _day_number(year, point.month, 1), _day_number(year, point.month + 1, 0)
    if point.week:
        fourth = _day_number(year, 1, 4)
        sunday = fourth - weekday_of(fourth) + 7 * point.week
        return sunday - (1 if point.unit is WEEKEND else 6), sunday
    if point.season:
        month, day = 3 * _SEASONS.index(point.season), _SEASON_STARTS_ON
        return _day_number(year, month, day), _day_number(year, month + 3, day - 1)
    if point.division:
        months = MONTHS_IN_DIVISION[point.unit]
        after = point.division * months + 1
        return _day_number(year, after - months, 1), _day_number(year, after, 0)
    size = YEARS_IN.get(point.unit, 1)
    low = abs(point.year) // size * size
    low, high = max(low, 1), low + size - 1
    first, last = (low, high) if point.year > 0 else (1 - high, 1 - low)
    return _day_number(first, 1, 1), _day_number(last, 12, 31)


def on_day(point: Point, day_number: int) -> Point:
    """The same time of day on another day."""
    day = containing(day_number, DAY)
    if point.unit >= DAY:
        return day
    return point._replace(
        year=day.year, month=day.month, day=day.day, week=None, weekday=None, nth=None, easter=None
    )


def truncate(point: Point, unit: Unit) -> Point:
    """The point at the precision of `unit`; what it does not tell stays unknown."""
    if point.unit is unit:
        return point
    if not point.knows(max(unit, DAY)):
        year = point.year if point.unit <= max(unit, YEAR) else None
        return Point(unit, year, point.month if unit <= DAY else None)
    if unit < DAY:
        return point._replace(unit=unit, part=None, second=None)
    first, last = days(point)
    return containing((first + last) // 2, unit)


@lru_cache(_CACHED)
def shift(point: Point, number: int, unit: Unit) -> Point:
    """The `unit` that lies `number` such units from the point."""
    point = truncate(point, unit)
    if not number or not point.knows(unit):
        return point
    assert point.year is not None
    if unit <= HOUR:
        return _shift_clock(point, number * SECONDS_IN[unit])
    if unit >= YEAR:
        return point._replace(year=_named(_counted(point.year) + number * YEARS_IN[unit]))
    first = days(point)[0]
    if unit <= WEEK:
        return containing(first + number * DAYS_IN[unit], max(unit, DAY))
    day, extra = _date_and_extra_years(first)
    moved = _day_number(day.year + extra, day.month + number * MONTHS_IN[unit], day.day)
    return containing(moved, unit)._replace(fiscal=point.fiscal)


def add_months(point: Point, months: int) -> Point:
    """The same day and time so many months on, or that month's last day if it is shorter."""
    month = shift(point, months, MONTH)
    if not point.knows(DAY):
        return month
    assert point.day is not None
    first, last = days(month)
    return on_day(point, min(first + point.day - 1, last))


def _shift_clock(point: Point, seconds: int) -> Point:
    total = (point.hour or 0) * 3600 + (point.minute or 0) * 60 + (point.second or 0) + seconds
    extra_days, total = divmod(total, 86_400)
    return on_day(point, days(point)[0] + extra_days)._replace(
        unit=min(point.unit, MINUTE),
        hour=total // 3600,
        minute=total // 60 % 60,
        second=total % 60 if point.unit is SECOND else None,
    )


def settle(point: Point) -> Point:
    """Work out the day that a feast, a weekday or a rank implies, and refuse impossible dates."""
    if point.year is None:
        if point.day and point.month and point.day > _SHORTEST_MONTH:
            settle(Point(DAY, 2000, point.month, point.day))  # a leap year
        return point
    if point.year == 0 or abs(point.year) > _LAST_YEAR:
        raise NoSuchTimeError("the year is out of range")
    if point.easter is not None:
        if point.year < 0:
            raise NoSuchTimeError("the year has no Easter")
        return on_day(point, easter(point.year).toordinal() + point.easter)
    if point.nth:
        return _ranked(point, point.nth, Point(MONTH if point.month else YEAR, *point[1:3]))
    if point.month and point.day:
        if point.day > _SHORTEST_MONTH and days(point)[0] > _day_number(
            _counted(point.year), point.month + 1, 0
        ):
            raise NoSuchTimeError("the month has no such day")
    elif point.week:
        last = days(point)[1]
        if containing(last, WEEK).week != point.week:
            raise NoSuchTimeError("the year has no such week")
        if point.weekday:
            return on_day(point, last - 7 + point.weekday)
    return point


def _ranked(point: Point, rank: int, whole: Point) -> Point:
    first, last = days(whole)
    # A week belongs to the month that holds its Thursday, a weekend to that of its Saturday.
    weekday = point.weekday or {WEEK: 4, WEEKEND: 6}.get(point.unit)
    stride = 7 if weekday else 1
    if rank > 0:
        number = first + ((weekday - weekday_of(first)) % 7 if weekday else 0) + (rank - 1) * stride
    else:
        number = last - ((weekday_of(last) - weekday) % 7 if weekday else 0) + (rank + 1) * stride
    if not first <= number <= last:
        raise NoSuchTimeError("the period has no such day")
    return on_day(point, number) if point.unit <= DAY else containing(number, point.unit)


def place(part: Point, whole: Point) -> Point:
    """`part` inside `whole`: its own fields, and the coarser ones of `whole`."""
    needed = part.open_unit
    if needed is None:
        return settle(part)
    if needed is MONTH and part.nth and whole.year is not None:
        return _ranked(part, part.nth, whole)
    if needed is WEEK and whole.knows(DAY) and part.unit <= DAY:
        return on_day(part, days(whole)[0])  # "yesterday, Monday"
    if needed is DAY and whole.unit <= DAY_PART:
        return join_clock(part, whole)
    if whole.knows(needed):
        whole = truncate(whole, needed)
    elif not (whole.month or whole.weekday or whole.day):
        whole = Point(YEAR, whole.year if whole.unit <= YEAR else None)
    if whole.fiscal and not part.division:  # months and days belong to the calendar
        whole = whole._replace(fiscal=None)
    return settle(part.filled_from(whole))


def join_clock(clock: Point, other: Point) -> Point:
    """An hour inside a part of the day, which tells whether it is before or after noon."""
    joined = clock.filled_from(other)
    if joined.hour is None or joined.part is None:
        return joined
    hour = joined.hour
    if joined.meridiem_open and hour in _AFTER_NOON[joined.part]:
        hour = 0 if hour == 12 and joined.minute else hour + 12
    return joined._replace(
        unit=min(clock.unit, other.unit), hour=hour, part=None, meridiem_open=None
    )
