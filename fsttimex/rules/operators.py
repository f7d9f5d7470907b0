"""The closed set of operators that `means`, `when` and lexicon values are written in.

Signatures are the type system: the checker reads the annotations, and the manual the docstrings.
An operator that misses a required argument (an optional part that did not match) gives nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import lru_cache, reduce
from typing import Any, TypeVar

from fsttimex.temporal.arithmetic import join_clock
from fsttimex.temporal.meanings import (
    Amount,
    ByTense,
    Duration,
    Generic,
    Leaning,
    Measured,
    Modified,
    Nowadays,
    Offset,
    Period,
    Recurrence,
    Reference,
    Step,
    Time,
    Unvalued,
    Within,
)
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
    SUBUNIT,
    WEEK,
    WEEKEND,
    YEAR,
    Anchor,
    DayPart,
    Mod,
    Quantifier,
    Relation,
    Season,
    Unit,
)

Function = TypeVar("Function", bound=Callable[..., Any])
# The result has the type of the argument that is annotated with this.
Same = TypeVar("Same", Time, Duration, Recurrence)

OPERATORS: dict[str, Callable[..., Any]] = {}
CONSTANTS: dict[str, Enum] = {
    member.name.lower(): member
    for kind in (Unit, Season, DayPart, Mod, Relation, Quantifier, Anchor)
    for member in kind
}


class NoMeaningError(ValueError):
    """The parts make no sense together, so the rule does not apply."""


def operator(function: Function) -> Function:
    OPERATORS[function.__name__] = function
    return function


# For the operators that most texts call again and again with the same few numbers.
_remembered = lru_cache(4096)


def _whole(number: float, low: int, high: int) -> int:
    if number % 1 or not low <= number <= high:
        raise NoMeaningError(f"{number:g} is not a whole number from {low} to {high}")
    return int(number)


def _point(time: Time) -> Point:
    if not isinstance(time, Point):
        raise NoMeaningError("a plain date or time of day is needed")
    return time


@operator
@_remembered
def year(number: float) -> Time:
    """That year. Below 1000 it is before Christ in a narrative that is."""
    return Point(YEAR, _whole(number, 1, 9999), era_open=number < 1000 or None)


@operator
def short_year(number: float) -> Time:
    """A year of two digits, whose century comes from the context."""
    return Point(YEAR, _whole(number, 0, 99), century_open=True)


@operator
def month(number: float) -> Time:
    """That month, January being 1."""
    return Point(MONTH, month=_whole(number, 1, 12))


@operator
@_remembered
def day(number: float) -> Time:
    """That day of the month."""
    return Point(DAY, day=_whole(number, 1, 31))


@operator
def weekday(number: float) -> Time:
    """That day of the week, Monday being 1."""
    return Point(DAY, weekday=_whole(number, 1, 7))


@operator
def numeric_date(first: float, second: float) -> Time:
    """A day and a month in either order; `--date-order` decides where both readings exist."""
    if first > 12 or second > 12 or first == second:
        return of(day(max(first, second)), month(min(first, second)))
    return Point(DAY, day=_whole(first, 1, 12), month=_whole(second, 1, 12), order_open=True)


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
    first = _whole(number / 10, 0, 999) * 10
    return Point(
        DECADE, first, century_open=first < 100 or None, era_open=100 <= first < 1000 or None
    )


@operator
def nth(rank: float, what: Unit | Time) -> Time:
    """The third quarter, the 20th century, the first Monday; rank -1 is the last."""
    rank = _whole(rank, -5, 366)
    if not isinstance(what, Unit):
        return _point(what)._replace(nth=rank)
    if what is CENTURY or what is MILLENNIUM:
        size = 100 if what is CENTURY else 1000
        return Point(what, _whole(rank, 1, 10_000 // size) * size - size + 1)
    if what in MONTHS_IN_DIVISION or what is MONTH:
        count = 12 // MONTHS_IN_DIVISION.get(what, 1)
        index = _whole(rank if rank > 0 else count + 1 + rank, 1, count)
        return month(index) if what is MONTH else Point(what, division=index)
    if what not in (DAY, WEEKEND, WEEK):
        raise NoMeaningError("this unit has no rank")
    return Point(what, nth=rank)


@operator
def week(number: float) -> Time:
    """That ISO week of the year."""
    return Point(WEEK, week=_whole(number, 1, 53))


@operator
def easter(days_after: float = 0) -> Time:
    """So many days after Western Easter Sunday."""
    return Point(DAY, easter=_whole(days_after, -80, 250))


@operator
def some(unit: Unit) -> Time:
    """A unit that is not identified (`XXXX-XX-XX`); a weekend is sought like a weekday."""
    return Point(unit)


@operator
def era(sign: float, time: Time) -> Time:
    """The same date before Christ (-1) or after (1)."""
    if isinstance(time, Modified):
        return Modified(time.mod, era(sign, time.time))
    point = _point(time)
    if not point.year:
        raise NoMeaningError("an era needs a year")
    signed = abs(point.year) * _whole(sign, -1, 1)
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
    hours, minutes = divmod(_whole(hour, 0, 24) * 60 + _whole(minute or 0, -59, 59), 60)
    if hours == 24 and minutes:
        hours = 0
    seconds = None if second is None else _whole(second, 0, 59)
    unit = MINUTE if seconds is None else SECOND
    return Point(unit, hour=hours % 24 if hours < 0 else hours, minute=minutes, second=seconds)


@operator
def clock_in_digits(number: float) -> Time:
    """A time on the 24-hour clock written as one number: 1730."""
    return clock(*divmod(number, 100))


@operator
def either_half(time: Time, morning_from: float = 1) -> Time:
    """Before or after noon, as the context says; else after noon below the given hour."""
    point, threshold = _point(time), _whole(morning_from, 1, 12)
    return point._replace(meridiem_open=threshold) if 0 < (point.hour or 0) <= 12 else point


@operator
def meridiem(hours: float, time: Time) -> Time:
    """The same hour before noon (0) or after it (12)."""
    point = _point(time)
    if point.hour is None or point.hour > 12:
        return point
    return point._replace(hour=point.hour % 12 + _whole(hours, 0, 12), meridiem_open=None)


@operator
def zone(hours: float) -> Time:
    """A time zone, so many hours east of UTC; join it to a clock time with `of`."""
    return Point(HOUR, zone=_whole(hours * 60, -14 * 60, 14 * 60))


def _join(inner: Time, outer: Time) -> Time:
    if isinstance(outer, Nowadays):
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
        return inner._replace(target=_point(_join(inner.target, outer)))
    return Within(inner, outer)


@operator
def of(*parts: Time | None) -> Time:
    """The parts as one time, finest first: `of(day(5), MONTH, YEAR)`. Absent ones are skipped."""
    given = [time for time in parts if time is not None]
    if not given:
        raise NoMeaningError("no part is present")
    return reduce(_join, given)


@operator
def step(steps: float, what: Unit | Time, anchor: Anchor | Time = Anchor.NOW) -> Time:
    """The previous (-1), same (0) or next (1) unit or occurrence: last week, next Monday."""
    if isinstance(what, Modified):
        return Modified(what.mod, step(steps, what.time, anchor))
    if isinstance(what, Offset):  # a feast counted from another
        return what._replace(anchor=step(steps, _anchor_time(what), anchor))
    target = what if isinstance(what, Unit) else _point(what)
    return Step(_whole(steps, -9, 9), target, anchor)


def _anchor_time(offset: Offset) -> Time:
    if isinstance(offset.anchor, Anchor):
        raise NoMeaningError("a plain date is needed")
    return offset.anchor


@operator
def offset(sign: float, length: Duration, anchor: Anchor | Time = Anchor.NOW) -> Time:
    """A duration before (-1) or after (1) the anchor: three days ago."""
    return Offset(_whole(sign, -1, 1), length, anchor)


@operator
def measured(time: Time) -> Time:
    """An offset that TIMEX3 writes as a duration, with an empty tag for the point."""
    if not isinstance(time, Offset):
        raise NoMeaningError("an offset is needed")
    return Measured(time)


@operator
def period(finest: Unit | None = None) -> Time:
    """The time under discussion; with a unit, the latest part of a year that is no finer."""
    return Period(finest)


@operator
def year_on_year(years: float, finest: Unit = MONTH) -> Time:
    """The month or quarter under discussion so many years on; without one, just that year."""
    return Period(finest, _whole(years, -100, 100))


@operator
def reference(side: float, anchor: Anchor = Anchor.NOW) -> Time:
    """`PAST_REF` (-1), `PRESENT_REF` (0) or `FUTURE_REF` (1)."""
    return Reference(_whole(side, -1, 1), anchor)


@operator
def no_value() -> Time:
    """A tag without a value."""
    return Unvalued()


@operator
def lean(direction: float, time: Time) -> Time:
    """The same time, sought backward (-1) or forward (1) whatever the tense."""
    return Leaning(_whole(direction, -1, 1), time)


@operator
def generic(time: Time) -> Time:
    """The same time with its open fields left open: `XXXX-05`."""
    return Generic(time)


@operator
def if_future(future: Time | Duration, otherwise: Time | Duration) -> Time:
    """The first meaning in a clause about the future, else the second: in two days."""
    return ByTense(1, future, otherwise)


@operator
def if_past(past: Time | Duration, otherwise: Time | Duration) -> Time:
    """The first meaning in a clause about the past, else the second."""
    return ByTense(-1, past, otherwise)


@operator
def nowadays(time: Time) -> Time:
    """The same day, or `PRESENT_REF` where the text sets it against a distant past."""
    return Nowadays(time)


@operator
def mod(modifier: Mod | None, what: Same) -> Same:
    """The same meaning with a MOD, if one is present."""
    if modifier is None or isinstance(what, Recurrence):
        return what
    if modifier is Mod.APPROX and isinstance(what, Modified):
        return what  # "around the end of May" is still its end
    if isinstance(what, Duration):
        return what._replace(mod=modifier)
    return Modified(modifier, what)


@operator
def duration(number: float | None, unit: Unit | Time) -> Duration:
    """So many units, evenings or summers; without a number, a vague amount."""
    if number is not None and not 0 <= number < 1e15:
        raise NoMeaningError("the amount is out of range")
    if not isinstance(unit, Unit):
        point = _point(unit)
        if not (named := point.part or point.season):
            raise NoMeaningError("only parts of the day and seasons can be counted")
        return Duration((Amount(number, point.unit, named),))
    if unit is DAY_PART:
        raise NoMeaningError("name the part of the day")
    if number and unit in (HOUR, MINUTE) and number % 1 and not number * 60 % 1:
        amounts = Amount(number // 1, unit), Amount(number % 1 * 60, SUBUNIT[unit][1])
        return Duration(tuple(amount for amount in amounts if amount.number))
    return Duration((Amount(number, unit),))


@operator
def several(unit: Unit | Time) -> Duration:
    """A vague amount: a few days."""
    return duration(None, unit)


@operator
def plus(first: Duration, *others: Duration | None) -> Duration:
    """Durations in ever finer units as one: two hours and ten minutes."""
    for other in filter(None, others):
        if other.amounts[0].unit >= first.unit:
            raise NoMeaningError("the units must get finer")
        first = first._replace(amounts=_summed(first.amounts + other.amounts))
    return first


def _summed(amounts: tuple[Amount, ...]) -> tuple[Amount, ...]:
    """The notation joins only years, months, days and clock units."""
    if any(amount.number is None or amount.named for amount in amounts):
        raise NoMeaningError("only exact amounts can be added")
    total: dict[Unit, float] = {}
    for number, unit, _ in amounts:
        assert number is not None
        if unit not in (YEAR, MONTH, DAY, HOUR, MINUTE, SECOND):
            if unit not in SUBUNIT:
                raise NoMeaningError("this unit cannot be added")
            factor, unit = SUBUNIT[unit]
            number *= factor
        total[unit] = total.get(unit, 0) + number
    return tuple(Amount(number, unit) for unit, number in total.items())


@operator
def anchored(length: Duration, relation: Relation, anchor: Anchor | Time = Anchor.NOW) -> Duration:
    """The same duration with ANCHOR_DIR and ANCHOR_VAL: the past three years."""
    return length._replace(relation=relation, anchor=anchor)


@operator
def every(what: Unit | Time | Duration, quantifier: Quantifier | None = None) -> Recurrence:
    """A set: every day, every Monday, every three weeks."""
    if isinstance(what, Duration):
        return Recurrence(what, None, None, quantifier)
    while isinstance(what, Modified | Generic):
        what = what.time
    pattern = Point(what) if isinstance(what, Unit) else _point(what)
    unit = pattern.open_unit
    if unit is None:
        raise NoMeaningError("a dated time does not recur")
    if pattern == Point(pattern.unit) and pattern.unit is not WEEKEND:
        unit = pattern.unit
    return Recurrence(duration(1, unit), pattern, None, quantifier)


@operator
def times(number: float, recurrence: Recurrence) -> Recurrence:
    """The same set, so many times in each period: twice a week."""
    return recurrence._replace(times=_whole(number, 1, 10**6))


@operator
def at(time: Time, recurrence: Recurrence) -> Recurrence:
    """The same set, at a finer time in each period: every Monday at nine."""
    pattern = recurrence.pattern
    return recurrence._replace(pattern=_point(of(time, pattern) if pattern else time))


@operator
def unit_of(what: Time | Duration) -> Unit:
    """The precision of a time, or the finest unit of a duration."""
    if isinstance(what, Point | Duration):
        return what.unit
    if isinstance(what, Step):
        return what.target if isinstance(what.target, Unit) else what.target.unit
    if isinstance(what, Offset):
        return what.duration.unit
    if isinstance(what, Within):
        return min(unit_of(what.part), unit_of(what.whole))
    if isinstance(what, Modified | Leaning | Generic | Nowadays):
        return unit_of(what.time)
    if isinstance(what, ByTense) and not isinstance(what.otherwise, Recurrence):
        return unit_of(what.otherwise)
    if isinstance(what, Period) and what.years:
        return YEAR
    if isinstance(what, Period) and what.finest:
        return what.finest
    raise NoMeaningError("this time has no unit")


@operator
def recurs_in(time: Time | Duration) -> Unit | None:
    """For a plain date without a year, the unit in which it recurs: `week` for a weekday."""
    return time.open_unit if isinstance(time, Point) else None


@operator
def number_of(what: Time | Duration) -> float | None:
    """The amount of a duration (nothing if vague), or the year, else the hour, of a date."""
    if isinstance(what, Duration):
        return what.amounts[0].number
    point = _point(what)
    return point.hour if point.year is None else point.year


@operator
def absent(what: object | None) -> bool:
    """Whether an optional part did not match."""
    return what is None


@operator
def is_reference(what: Time | Duration | Recurrence) -> bool:
    """Whether the meaning is the past, the present or the future as a whole."""
    return isinstance(what, Reference)
