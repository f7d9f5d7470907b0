"""Operators that ask about a meaning, mostly for `when`."""

from __future__ import annotations

from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import (
    ByTense,
    Duration,
    Either,
    Generic,
    Leaning,
    Modified,
    Naming,
    Offset,
    Period,
    Recurrence,
    Reference,
    Step,
    Time,
    Within,
)
from fsttimex.temporal.operators.registry import operator, plain_point
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    YEAR,
    Unit,
)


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
    if isinstance(what, Modified | Leaning | Generic | Either | Naming):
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
    point = plain_point(what)
    return point.hour if point.year is None else point.year


@operator
def absent(what: object | None) -> bool:
    """Whether an optional part did not match."""
    return what is None


@operator
def is_reference(what: Time | Duration | Recurrence) -> bool:
    """Whether the meaning is the past, the present or the future as a whole."""
    return isinstance(what, Reference)


@operator
def remainder(number: float, divisor: float) -> float:
    """What is left of a number after a whole division: the 30 of 1730, divided by 100."""
    if not divisor:
        raise NoMeaningError("nothing can be divided by zero")
    return number % divisor
