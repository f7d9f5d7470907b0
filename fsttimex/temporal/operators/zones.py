"""The operator for zones whose offset depends on the day."""

from __future__ import annotations

from fsttimex.temporal.meanings import Time
from fsttimex.temporal.operators.registry import NoMeaningError, operator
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
