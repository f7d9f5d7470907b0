"""Where a point with open fields falls, seen from a known time."""

from __future__ import annotations

from functools import lru_cache

from fsttimex.temporal.arithmetic import NoSuchTimeError, days, place, shift, weekday_of
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import MONTH, WEEK, YEAR

_CACHED = 4096
# Far enough to reach the next 29 February across a century.
_FURTHEST = 9


def distance(point: Point, reference: Point) -> int:
    """Days from `reference` to `point`: negative before it, 0 where they overlap."""
    first, last = days(point)
    start, end = days(reference)
    return first - end if first > end else min(last - start, 0)


@lru_cache(_CACHED)
def occurrence(point: Point, reference: Point, direction: int, *, strict: bool = False) -> Point:
    """The first occurrence going back (-1) or forth (1). `strict` skips a current one."""
    unit = point.open_unit
    if unit is None or unit > YEAR or not reference.knows(unit):
        return place(point, reference)
    # Only a winter or a week can reach out of the year that it is named after.
    start = -1 if point.season or point.week else 0
    for steps in range(start, _FURTHEST):
        try:
            found = place(point, shift(reference, steps * direction, unit))
        except NoSuchTimeError:
            continue
        if distance(found, reference) * direction >= strict:
            return found
    raise NoSuchTimeError("no such date is near")


def nearest(point: Point, reference: Point, *, back: float = 1, forth: float = 1) -> Point:
    """The closest occurrence, where a day back costs `back` and a day forth costs `forth`."""
    before = occurrence(point, reference, -1)
    if before.year is None or not (gap := distance(before, reference)):
        return before
    after = occurrence(point, reference, 1)
    return before if -gap * back <= distance(after, reference) * forth else after


def on_its_weekday(point: Point, reference: Point) -> Point | None:
    """For "Monday the 5th": the nearby month or year in which day and weekday agree."""
    unit = point.open_unit
    if not (point.weekday and point.day) or unit is None or not reference.knows(unit):
        return None
    for steps in (0, 1, -1, 2, -2) if unit is MONTH else (0, -1, 1):
        try:
            found = place(point, shift(reference, steps, unit))
        except NoSuchTimeError:
            continue
        if weekday_of(days(found)[0]) == point.weekday:
            return found
    return None


def in_same(point: Point, reference: Point) -> Point:
    """For "this summer": the current occurrence, else that of the same year, month or week."""
    if point.open_unit is None:
        return point
    if point.open_unit is not WEEK:
        before = occurrence(point, reference, 1)
        if before.year is not None and not distance(before, reference):
            return before
    return place(point, shift(reference, 0, min(point.open_unit, YEAR)))
