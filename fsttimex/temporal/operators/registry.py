"""The table of operators and constants, and what all operators share."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar

from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import (
    Duration,
    Recurrence,
    Time,
)
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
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


def operator(function: Function) -> Function:
    OPERATORS[function.__name__] = function
    return function


def whole_number(number: float, low: int, high: int) -> int:
    if number % 1 or not low <= number <= high:
        raise NoMeaningError(f"{number:g} is not a whole number from {low} to {high}")
    return int(number)


def plain_point(time: Time) -> Point:
    if not isinstance(time, Point):
        raise NoMeaningError("a plain date or time of day is needed")
    return time
