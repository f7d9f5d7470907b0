"""Settles what a date's spelling leaves open: the order of its fields, its century, its era."""

from __future__ import annotations

from fsttimex.resolve.context import BY_NEAR_VERB, Context
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DECADE, YEAR

# A two-digit year up to this far ahead is in the future; less so if told in the past.
_YEARS_AHEAD, _YEARS_JUST_AHEAD, _EITHER_WAY = 20, 3, 50


def read_as_set(point: Point, mention: Mention, context: Context) -> Point:
    if point.order_open:
        day, month = (point.month, point.day) if context.month_first else (point.day, point.month)
        mention.note("date-order", "month first" if context.month_first else "day first")
        point = point._replace(day=day, month=month, order_open=None)
    if point.century_open:
        ahead = _years_ahead(point, mention, context)
        point = in_century_of(point, context.now(mention, YEAR), ahead)
    elif point.era_open and context.narrative and (latest := context.focus.latest()):
        point = in_era_of(point, latest.point)
    return point


def _years_ahead(point: Point, mention: Mention, context: Context) -> int:
    if context.narrative and context.focus.latest():
        return _EITHER_WAY
    direction = context.direction(mention)
    if point.unit is DECADE:  # "the '90s", seen from 1989
        return 0 if direction <= -BY_NEAR_VERB else _YEARS_JUST_AHEAD
    return _YEARS_JUST_AHEAD if direction < 0 else _YEARS_AHEAD


def in_era_of(point: Point, reference: Point) -> Point:
    if point.year and reference.year and reference.year < 0:
        return point._replace(year=-abs(point.year), era_open=None, century_open=None)
    return point


def in_century_of(point: Point, reference: Point, ahead: int = _EITHER_WAY) -> Point:
    """The latest reading of a two-digit year that is at most `ahead` years after `reference`."""
    if point.year is None or reference.year is None or reference.year < 0:
        return in_era_of(point, reference)
    last = reference.year + ahead
    return point._replace(year=last - (last - point.year) % 100, century_open=None)


def in_stated_century(point: Point, century: Point) -> Point:
    """For "the twenties of the last century"."""
    if point.year is None or century.year is None or century.year < 0:
        return point
    return point._replace(year=century.year // 100 * 100 + point.year, century_open=None)
