"""Operators of the answer stages that build intervals."""

from __future__ import annotations

from fsttimex.temporal.answers import (
    Interval,
    Length,
    Moment,
    Reach,
    ends_of,
    from_one_end,
    lacks_day,
)
from fsttimex.temporal.arithmetic import days, shift
from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.native import seconds_of_day
from fsttimex.temporal.occurrences import distance, occurrence
from fsttimex.temporal.operators.moments import day_number, exact_length, hour_on, put_on
from fsttimex.temporal.operators.registry import operator
from fsttimex.temporal.point import Point
from fsttimex.temporal.recurrences import without_time_of_day
from fsttimex.temporal.units import DAY, MONTH, WEEK, YEAR, Mod, Unit


@operator
def between(first: Moment, last: Moment) -> Interval:
    """From the start of one time to the end of another. An hour without a day takes the other's."""
    a, b = _sharing(first.point, last.point), _sharing(last.point, first.point)
    if (lacks_day(first) or lacks_day(last)) and max(a.unit, b.unit) > DAY:
        raise NoMeaningError("an hour needs a day")
    if lacks_day(last):
        b = _next_such_hour(b, last.stated, a)
    elif lacks_day(first) and (number := day_number(b)) is not None:
        a = put_on(a, number - (b.unit < DAY and _clock(a) >= _clock(b)))
    elif a.year and b.year and not (a.century_open or b.century_open):
        a, b = _in_order(first._replace(point=a), last._replace(point=b))
    return Interval(first._replace(point=a), last._replace(point=b))


def _sharing(point: Point, other: Point) -> Point:
    """A zone or the word "fiscal" is said once for both ends."""
    if point.unit < DAY and point.zone is None and not point.region:
        return point._replace(zone=other.zone, region=other.region)
    if other.fiscal and MONTH < point.unit <= YEAR:
        return point._replace(fiscal=True)
    return point


def _clock(point: Point) -> int:
    return (seconds_of_day(point) or (0, 0))[0]


def _next_such_hour(hour: Point, stated: Point | None, start: Point) -> Point:
    """The first time after the start that the clock shows it, in either half if that is open."""
    number = day_number(start)
    if start.unit is DAY:
        return put_on(hour, number)
    halves = [hour]
    if stated and stated.meridiem_open and stated.hour and stated.hour < 12:
        halves = [hour._replace(hour=stated.hour), hour._replace(hour=stated.hour + 12)]
    for half in halves:
        if _clock(half) > _clock(start):
            return put_on(half, number)
    return put_on(halves[0], None if number is None else number + 1)


def _in_order(first: Moment, last: Moment) -> tuple[Point, Point]:
    """Where the ends were resolved apart, the one that leaves more open follows the other."""
    a, b = first.point, last.point
    gap = distance(b, a)
    backward = gap < 0 or (not gap and max(a.unit, b.unit) < DAY and _clock(b) < _clock(a))
    opens, closes = _open_unit(first), _open_unit(last)
    if not (backward or (opens is closes is WEEK and (gap > 7 or a == b))):
        return a, b
    if closes and (opens is None or closes <= opens):
        return a, _sought(last, a, 1, strict=not gap)
    if opens:
        return _sought(first, b, -1, strict=not gap), b
    raise NoMeaningError("it ends before it starts")


def _open_unit(moment: Moment) -> Unit | None:
    return moment.stated.open_unit if moment.stated else None


def _sought(moment: Moment, reference: Point, direction: int, *, strict: bool) -> Point:
    assert moment.stated is not None
    stated, reference = map(without_time_of_day, (moment.stated, reference))
    found = occurrence(stated, reference, direction, strict=strict)
    if not found.knows(found.unit):
        raise NoMeaningError("it ends before it starts")
    return put_on(moment.point, days(found)[0]) if found.unit is DAY else found


@operator
def hours_on(day: Moment | Interval, hours: Interval) -> Interval:
    """Those hours, starting on that day or on the day where that interval starts."""
    start, end = hours.start, hours.end
    if start and end:
        placed = hour_on(day, start)
        # The end goes with its start, and so stays overnight if it was.
        old, new, own = day_number(start.point), day_number(placed.point), day_number(end.point)
        overnight = old is not None and own is not None and own > old
        point = put_on(end.point, None if new is None else new + overnight)
        return between(placed, end._replace(point=point))
    return hours._replace(start=start and hour_on(day, start), end=end and hour_on(day, end))


@operator
def hours_until(day: Moment, hours: Interval) -> Interval:
    """Those hours, ending on that day."""
    if not (hours.start and hours.end):
        raise NoMeaningError("both ends are needed")
    end = hour_on(day, hours.end)
    return between(hours.start, end._replace(stated=None))


@operator
def ends_on(day: Moment, hours: Interval) -> bool:
    """Whether the resolver has put the end of those hours on that day."""
    return day_number(ends_of(hours)[-1].point) == day_number(day.point)


@operator
def starts_at_midnight(hours: Interval) -> bool:
    """Whether those hours start at 24:00, and so belong to the day on which they end."""
    return hours.start is not None and hours.start.point.hour == 24


@operator
def first_of(interval: Interval) -> Moment | None:
    """The time at which an interval starts."""
    return interval.start


@operator
def last_of(interval: Interval) -> Moment | None:
    """The time at which an interval ends."""
    return interval.end


@operator
def since(time: Moment) -> Interval:
    """That time and all after it."""
    return Interval(time, None)


@operator
def until(time: Moment) -> Interval:
    """That time and all before it."""
    return Interval(None, time)


@operator
def later_than(time: Moment) -> Interval:
    """All after that time. After its start or its middle, some of it is still to come."""
    return Interval(time, None, reach=_reach(time, Mod.END))


@operator
def earlier_than(time: Moment) -> Interval:
    """All before that time. Before its end or its middle, some of it has gone by."""
    return Interval(None, time, reach=_reach(time, Mod.START))


def _reach(time: Moment, outer_edge: Mod) -> Reach:
    return Reach.EXCLUDED if time.edge in (None, outer_edge) else Reach.INCLUDED


@operator
def both_ends(start: Interval, end: Interval) -> Interval:
    """What an interval that only starts and one that only ends have in common."""
    if start.end or end.start or not (start.start and end.end) or start.length or end.length:
        raise NoMeaningError("a start and an end are needed")
    return between(_inside(start.start, start.reach, 1), _inside(end.end, end.reach, -1))


def _inside(edge: Moment, reach: Reach, direction: int) -> Moment:
    if reach is not Reach.EXCLUDED or edge.point.unit < DAY or edge.steps is not None:
        return edge
    return Moment(shift(edge.point, direction, edge.point.unit))


@operator
def lasting(length: Length | Interval | Moment | Unit, side: Interval) -> Interval:
    """An interval with one open end, closed by a length; a quarter or a year is its own length."""
    if (side.start and side.end) or side.length:
        raise NoMeaningError("the interval is closed already")
    return side._replace(length=exact_length(length))


@operator
def time_limit(length: Length | Interval | Moment, origin: Moment | None = None) -> Interval:
    """From a time until so long after it: from `origin`, an offset's own, or the present."""
    duration = exact_length(length)
    if origin is None and isinstance(length, Interval):
        return length
    sign, point = 1, length.counted_from if isinstance(length, Length) else None
    if isinstance(length, Moment) and length.offset:
        sign, _, point = length.offset
    elif isinstance(length, Interval) and length.end:
        sign = -1
    origin = origin or Moment(point or Point(DAY))
    return from_one_end(origin, sign > 0, duration, Reach.COUNTED)


@operator
def as_length(what: Length | Interval | Moment) -> Length:
    """Only the length of a stretch or an offset."""
    return Length(exact_length(what))


@operator
def is_forward(offset: Moment) -> bool:
    """Whether an offset lies after the time that it is counted from."""
    return offset.offset is not None and offset.offset[0] > 0
