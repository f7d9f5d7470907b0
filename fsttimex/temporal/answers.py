"""The values of whole answers: what a text says about time, beyond its single tags."""

from __future__ import annotations

from enum import Enum, StrEnum
from typing import NamedTuple, TypeAlias

from fsttimex.temporal.calendar import Calendar
from fsttimex.temporal.meanings import Duration
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, Mod


class Setting(NamedTuple):
    """What gives the answers of one document their bounds."""

    calendar: Calendar
    now: Point | None  # the document's date


class Moment(NamedTuple):
    """One place on the calendar or the clock, of any precision."""

    point: Point
    stated: Point | None = None  # what its words say, if they are a plain date or hour
    offset: tuple[int, Duration, Point] | None = None  # so long before (-1) or after (1) that time
    steps: int | None = None  # it is the document's own `point.unit`, so many units on
    first_month: int | None = None  # of a school year, which is named for the year of its end
    edge: Mod | None = None  # its words name only the start, the middle or the end of it
    running: bool = False  # its words name the unit that is now running: "this year"


class Reach(Enum):
    """How the time at the known end of an interval belongs to it."""

    INCLUDED = 1  # since May; two weeks from 5 May
    EXCLUDED = 2  # after May
    COUNTED = 3  # it is included, but the length is counted from beyond it: within 30 days of


class Interval(NamedTuple):
    """An end that is absent follows from the length, or else is open."""

    start: Moment | None
    end: Moment | None
    length: Duration | None = None
    reach: Reach = Reach.INCLUDED


class Length(NamedTuple):
    duration: Duration
    counted_from: Point | None = None  # where it would start, were it a time limit


class Exclusion(NamedTuple):
    """The times at which a schedule does not hold."""

    times: tuple[Moment | Interval | Schedule, ...]


class Schedule(NamedTuple):
    """Once in each `period`: on each of `days`, at each of `hours`."""

    period: Duration
    days: tuple[Point, ...] = ()  # patterns: Mondays, the 15th, Aprils
    hours: tuple[Moment | Interval, ...] = ()
    within: Interval | None = None
    skipped: tuple[Moment | Interval | Schedule, ...] = ()
    times: int | None = None  # in each period, on days that are not named
    through: Point | None = None  # the month or day of the year on which each occurrence ends


class Role(StrEnum):
    AGE = "age"
    CITATION = "citation"


class Aside(NamedTuple):
    """A time that is no event of the text."""

    role: Role
    value: Moment | Interval | Length


Answer: TypeAlias = Moment | Interval | Schedule | Length | Aside

# The classes under which the answer stages see a document's resolved tags.
AN_HOUR = "AN_HOUR"  # a time of the clock, whose day is not in its words
A_PART = "A_PART"  # a part of the day, likewise
A_WEEKDAY = "A_WEEKDAY"  # a day, or a part of one, that only its weekday names
A_DAY = "A_DAY"  # any other day, or a part of one
A_TIME = "A_TIME"  # a day and an hour in one
A_PERIOD = "A_PERIOD"  # anything longer than a day
AN_OFFSET = "AN_OFFSET"  # so long before or after a stated date or an event
A_LENGTH = "A_LENGTH"
A_STRETCH = "A_STRETCH"  # a length with one known end, or all that is before or after a time
A_SET = "A_SET"
PIECES: dict[str, type] = {
    **dict.fromkeys((AN_HOUR, A_PART, A_WEEKDAY, A_DAY, A_TIME, A_PERIOD, AN_OFFSET), Moment),
    A_LENGTH: Length,
    A_STRETCH: Interval,
    A_SET: Schedule,
}


def ends_of(value: Moment | Interval) -> list[Moment]:
    """Those that are not open."""
    return [value] if isinstance(value, Moment) else [end for end in value[:2] if end]


def from_one_end(end: Moment, forward: bool, length: Duration | None, reach: Reach) -> Interval:
    return Interval(end, None, length, reach) if forward else Interval(None, end, length, reach)


def lacks_day(value: Moment | Interval) -> bool:
    """Whether its words name only hours, or parts of the day."""
    return all(end.stated and end.stated.open_unit is DAY for end in ends_of(value))
