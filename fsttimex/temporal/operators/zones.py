"""Operators for zones that are given by name."""

from __future__ import annotations

from fsttimex.temporal.answers import Interval, Moment
from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import Time
from fsttimex.temporal.operators.registry import operator, plain_point
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import HOUR


@operator
def region(name: str) -> Time:
    """A time zone by its IANA name, with its summer time; join it to a clock time with `of`."""
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError, ValueError):
        raise NoMeaningError(f"{name} is no IANA time zone") from None
    return Point(HOUR, region=name)


@operator
def hour_in_zone(hour: Moment, zone: Time) -> Moment:
    """The same hour in that zone, unless it states its own."""
    return hour._replace(point=hour.point.in_zone_of(plain_point(zone)))


@operator
def in_zone(what: Moment | Interval, zone: Time) -> Moment | Interval:
    """The same time or interval, with each of its hours in that zone."""
    if isinstance(what, Moment):
        return hour_in_zone(what, zone)
    start, end = (end and hour_in_zone(end, zone) for end in what[:2])
    return what._replace(start=start, end=end)
