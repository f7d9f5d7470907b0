"""Operators of the answer stages that build schedules."""

from __future__ import annotations

from fsttimex.temporal.answers import (
    Exclusion,
    Interval,
    Length,
    Moment,
    Schedule,
    ends_of,
    lacks_day,
)
from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import Amount, Duration, Recurrence
from fsttimex.temporal.operators.intervals import between, both_ends
from fsttimex.temporal.operators.moments import in_part, put_on
from fsttimex.temporal.operators.registry import operator, whole_number
from fsttimex.temporal.point import Point
from fsttimex.temporal.recurrences import schedule_of, time_of_day, without_time_of_day
from fsttimex.temporal.units import DAY, MONTH, WEEK, YEAR, DayPart

_DAILY = Duration((Amount(1, DAY),))
_WEEKLY = Duration((Amount(1, WEEK),))
_WORKING_DAYS = tuple(Point(DAY, weekday=number) for number in range(1, 6))


@operator
def schedule(recurrence: Recurrence) -> Schedule:
    """A set as a schedule: `schedule(every(day))`."""
    return schedule_of(recurrence)


@operator
def recurring(*members: Moment | Schedule | None) -> Schedule:
    """All these weekdays, days of the month or days of the year, at the hours that they share."""
    schedules = [_as_schedule(member) for member in members if member]
    if not schedules:
        raise NoMeaningError("no member is present")
    leading = next((member for member in members if isinstance(member, Schedule)), schedules[0])
    hours = {one.hours for one in schedules if one.hours}
    days = [day for one in schedules for day in one.days]
    if len(hours) > 1 or not all(one.days for one in schedules):
        raise NoMeaningError("these are several schedules")
    if len({day.open_unit for day in days}) > 1:
        raise NoMeaningError("these days do not recur alike")
    period = _as_schedule(leading).period
    return Schedule(period, tuple(dict.fromkeys(days)), hours.pop() if hours else ())


def _as_schedule(member: Moment | Schedule) -> Schedule:
    if isinstance(member, Schedule):
        if member.period.working and not member.days and member.period.unit is DAY:
            return member._replace(period=_WEEKLY, days=_WORKING_DAYS)
        return member
    stated = member.stated
    unit = stated and stated.open_unit
    if not (stated and unit and DAY < unit <= YEAR):
        raise NoMeaningError("a dated time does not recur")
    clock = time_of_day(stated)
    hours = (Moment(clock, clock),) if clock else ()
    return Schedule(Duration((Amount(1, unit),)), (without_time_of_day(stated),), hours)


@operator
def weekdays_between(first: Moment | Schedule, last: Moment | Schedule) -> Schedule:
    """Each weekday from one to another."""
    both = recurring(first, last)
    start, end = both.days[0].weekday, both.days[-1].weekday
    if not (start and end) or both.period.unit is not WEEK or len(both.days) != 2:
        raise NoMeaningError("two weekdays are needed")
    numbers = ((start + n - 1) % 7 + 1 for n in range((end - start) % 7 + 1))
    return both._replace(days=tuple(Point(DAY, weekday=number) for number in numbers))


@operator
def also_ranked(base: Schedule, *ranks: float | Moment | None) -> Schedule:
    """The same, and these others of its kind: the first and the third Monday, the 1st and 15th."""
    if len(base.days) != 1 or not (base.days[0].nth or base.days[0].day):
        raise NoMeaningError("a ranked day is needed")
    day = base.days[0]
    numbers = [
        rank.stated and (rank.stated.day or rank.stated.nth) if isinstance(rank, Moment) else rank
        for rank in ranks
        if rank
    ]
    if not all(numbers):
        raise NoMeaningError("a day of the month is needed")
    others = [
        day._replace(nth=whole_number(rank, -5, 5 if day.weekday else 31))
        if day.nth
        else day._replace(day=whole_number(rank, 1, 28 if day.month else 31))
        for rank in numbers
        if rank
    ]
    return base._replace(days=(*others, day))


@operator
def excluding(*times: Moment | Interval | Schedule | None) -> Exclusion:
    """The weekdays, months and dates on which a schedule does not hold."""
    given = [_as_schedule(time) if isinstance(time, Schedule) else time for time in times if time]
    for time in given:
        if isinstance(time, Schedule):
            plain = all(day.open_unit is not MONTH and not day.season for day in time.days)
            if time.hours or not (plain and time.days):
                raise NoMeaningError("only whole weekdays, months and dates can be left out")
        elif lacks_day(time) or (isinstance(time, Interval) and not (time.start and time.end)):
            raise NoMeaningError("only whole weekdays, months and dates can be left out")
    return Exclusion(tuple(given))


@operator
def narrowed(
    base: Schedule, *parts: Moment | Interval | Length | Schedule | Exclusion | None
) -> Schedule:
    """A schedule with its hours, its days, its start, end or length, and its exceptions."""
    for part in filter(None, parts):
        if isinstance(part, Exclusion):
            base = base._replace(skipped=base.skipped + part.times)
        elif isinstance(part, Schedule):
            base = _crossed(base, part)
        elif isinstance(part, Length):
            base = _bounded(base, Interval(None, None, part.duration))
        elif lacks_day(part):
            base = _at_hours(base, part)
        elif isinstance(part, Interval) and (season := _each_year(base, part)):
            base = season
        elif isinstance(part, Moment) and _names_its_day(part, base):
            base = falling_on(base, part)
        else:
            base = _bounded(base, part if isinstance(part, Interval) else Interval(part, part))
    return base


@operator
def falling_on(base: Schedule, day: Moment) -> Schedule:
    """A schedule that names no day, on that day of each of its periods."""
    if not _names_its_day(day, base):
        raise NoMeaningError("that day does not recur so often")
    return _crossed(base, _as_schedule(day))


@operator
def on_ranked_day(base: Schedule, rank: float, named: Moment | None = None) -> Schedule:
    """A schedule of months or more, on that day or such weekday of each; rank -1 is the last."""
    if base.days or base.period.unit < MONTH:
        raise NoMeaningError("a month or a longer period is needed")
    weekday = named.stated.weekday if named and named.stated else None
    nth = whole_number(rank, -1, 5 if weekday else 28)
    return base._replace(days=(Point(DAY, weekday=weekday, nth=nth),))


def _names_its_day(time: Moment, base: Schedule) -> bool:
    """ "Every year on 5 May" does; "every Monday in May" and "every day in May" do not."""
    unit = time.stated and time.stated.open_unit
    return bool(unit and not base.days and unit <= base.period.unit)


def _each_year(base: Schedule, dates: Interval) -> Schedule | None:
    """In "each year from May to July", the dates are each occurrence and no bounds."""
    ends = [end.stated for end in ends_of(dates) if end.stated and end.stated.month]
    plain = all(end == Point(end.unit, month=end.month, day=end.day) for end in ends)
    if len(ends) < 2 or not plain or base.period.unit is not YEAR or base.days or base.hours:
        return None
    return base._replace(days=(ends[0],), through=ends[1])


def _crossed(base: Schedule, other: Schedule) -> Schedule:
    """One of the two tells how often, and the other on which days."""
    rhythm, named = (other, base) if base.days else (base, other)
    named = _as_schedule(named)
    if rhythm.days or not named.days:
        raise NoMeaningError("these are two schedules")
    period = named.period if rhythm.period.amounts == _DAILY.amounts else rhythm.period
    if DAY <= period.unit < (named.days[0].open_unit or DAY):
        raise NoMeaningError("these days do not recur so often")
    hours = base.hours or other.hours
    times = rhythm.times if rhythm.period.unit <= DAY else None
    return base._replace(period=period, days=named.days, hours=hours, times=times)


def _at_hours(base: Schedule, hours: Moment | Interval) -> Schedule:
    """Hours of the clock take the place of the part of the day in which they lie."""
    if base.through:
        raise NoMeaningError("each occurrence lasts for days")
    parts = [old for old in base.hours if isinstance(old, Moment) and old.point.part]
    kept, part = base.hours, None
    if parts and ends_of(hours)[0].point.hour is not None:
        kept, part = tuple(old for old in kept if old not in parts), parts[0].point.part
    times = base.times if base.period.unit > DAY and not base.days else None
    return base._replace(hours=(*kept, _on_no_day(hours, part)), times=times)


def _on_no_day(hours: Moment | Interval, part: DayPart | None) -> Moment | Interval:
    if isinstance(hours, Moment):
        return Moment(put_on(in_part(hours, part), None), hours.stated)
    first, *others = ends_of(hours)
    moved = Moment(put_on(in_part(first, part), None), first.stated)
    if not others:
        return moved
    if moved.point.hour == first.point.hour:
        return hours
    return between(moved, Moment(put_on(others[0].point, None), others[0].stated))


def _bounded(base: Schedule, bounds: Interval) -> Schedule:
    ends = ends_of(bounds)
    if len(ends) == 2 and all(end.point.year is None and end.point.unit is MONTH for end in ends):
        first, last = (end.point.month or 0 for end in ends)
        if first and last:  # of no year in particular, so of each
            others = range(last + 1, last + 1 + (first - last - 1) % 12)
            months = tuple(Point(MONTH, month=(number - 1) % 12 + 1) for number in others)
            return base._replace(skipped=(*base.skipped, Schedule(_DAILY, months)))
    old = base.within
    if old is None:
        return base._replace(within=bounds)
    if any(a and b for a, b in zip(old[:3], bounds[:3], strict=True)):
        raise NoMeaningError("the schedule has that bound already")
    start, end = old.start or bounds.start, old.end or bounds.end
    if start and end:
        return base._replace(within=both_ends(*((old, bounds) if old.start else (bounds, old))))
    reach = old.reach if ends_of(old) else bounds.reach
    return base._replace(within=Interval(start, end, old.length or bounds.length, reach))


@operator
def is_schedule(what: Moment | Schedule) -> bool:
    """Whether it recurs by its own words: "Mondays", but not "Monday"."""
    return isinstance(what, Schedule)
