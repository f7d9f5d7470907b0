"""What an expression means before the document is consulted."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from fsttimex.temporal.point import Point
from fsttimex.temporal.units import Anchor, DayPart, Mod, Quantifier, Relation, Season, Unit


class Amount(NamedTuple):
    """So many of a unit; `number` is None for "a few". `named` counts evenings or summers."""

    number: float | None
    unit: Unit
    named: DayPart | Season | None = None


class Duration(NamedTuple):
    amounts: tuple[Amount, ...]  # coarsest first
    mod: Mod | None = None
    relation: Relation | None = None
    anchor: Anchor | Time | None = None
    working: bool | None = None  # only working days count

    @property
    def unit(self) -> Unit:
        return self.amounts[-1].unit


class Recurrence(NamedTuple):
    """A set of times: once in each `period`, at `pattern` if there is one."""

    period: Duration
    pattern: Point | None = None
    times: int | None = None
    quantifier: Quantifier | None = None


class Step(NamedTuple):
    """The previous (-1), same (0) or next (1) unit or occurrence, seen from the anchor."""

    steps: int
    target: Unit | Point
    anchor: Anchor | Time


class Offset(NamedTuple):
    """A duration before (-1) or after (1) the anchor."""

    sign: int
    duration: Duration
    anchor: Anchor | Time


class Within(NamedTuple):
    """A part of a larger time: the evening of yesterday, March of last year."""

    part: Time
    whole: Time


class Period(NamedTuple):
    """The period under discussion, if it is no finer than `finest`, so many years on."""

    finest: Unit | None
    years: int = 0


class Reference(NamedTuple):
    """The past (-1), present (0) or future (1)."""

    side: int
    anchor: Anchor = Anchor.NOW


@dataclass(frozen=True)
class Unvalued:
    """A time that no calendar value describes."""

    reason: str = "the rule gives no value"


class Modified(NamedTuple):
    mod: Mod
    time: Time


class Leaning(NamedTuple):
    """A time whose open fields are filled backward (-1) or forward (1), whatever the tense."""

    direction: int
    time: Time


@dataclass(frozen=True)
class Generic:
    """A time whose open fields stay open: no May in particular."""

    time: Time


@dataclass(frozen=True)
class Measured:
    """An offset that TIMEX3 writes as its duration, followed by an empty tag for the point."""

    offset: Offset


class ByTense(NamedTuple):
    """One meaning in a clause about the past (-1) or the future (1), another elsewhere."""

    direction: int
    meaning: Meaning
    otherwise: Meaning


class Either(NamedTuple):
    """A time that has a second sense: "today" may be the present at large."""

    time: Time
    other: Reference


@dataclass(frozen=True)
class Named:
    """The time of an event, which the text, a rule or the user may have dated."""

    name: str


class Naming(NamedTuple):
    """A time that dates the event of this name."""

    name: str
    time: Time


@dataclass(frozen=True)
class YearsAgo:
    """A time too remote for the calendar."""

    years: float


Time: TypeAlias = (
    Point
    | Step
    | Offset
    | Within
    | Period
    | Reference
    | Unvalued
    | Modified
    | Leaning
    | Generic
    | Measured
    | ByTense
    | Either
    | Named
    | Naming
)
Meaning: TypeAlias = Time | Duration | Recurrence


def describe(value: object) -> str:
    """A meaning or any part of one, for people: only the fields that are filled."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, Amount):
        number = "some" if value.number is None else f"{value.number:g}"
        return f"{number} {describe(value.named or value.unit)}"
    if isinstance(value, Meaning | YearsAgo):
        fields = value._asdict() if isinstance(value, tuple) else vars(value)
        shown = [
            name if field is True else f"{name}={describe(field)}"
            for name, field in fields.items()
            if field is not None
        ]
        return f"{type(value).__name__}({', '.join(shown)})"
    if isinstance(value, tuple):
        return " + ".join(map(describe, value))
    return str(value)
