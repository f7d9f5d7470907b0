"""Joins an hour to the day or the schedule that stands elsewhere in its sentence."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from fsttimex.temporal.answers import Answer, Interval, Moment, Schedule, ends_of, lacks_day
from fsttimex.temporal.meanings import Amount, Duration
from fsttimex.temporal.operators import NoMeaningError
from fsttimex.temporal.operators.intervals import hours_on
from fsttimex.temporal.operators.moments import day_number, hour_on
from fsttimex.temporal.operators.schedules import narrowed
from fsttimex.temporal.units import DAY, DayPart

_DAILY = Schedule(Duration((Amount(1, DAY),)))
# So many answers may stand between the two, which keeps a text without full stops linear.
_REACH = 3


class Found(NamedTuple):
    """An answer among the document's tokens."""

    start: int
    end: int
    tags: range  # of the document's mentions
    sentence: int
    value: Answer
    second_reading: Answer | None


def joined_within_sentences(found: list[Found]) -> list[Found]:
    if not any(_starts_without_day(answer.value) for answer in found):
        return found
    joined: list[Found] = []
    for _, group in groupby(found, attrgetter("sentence")):
        answers = list(group)
        joined += _joined(answers) if len(answers) > 1 else answers
    return joined


def _joined(answers: list[Found]) -> list[Found]:
    kept = dict(enumerate(answers))
    for index in range(len(answers)):
        hours = kept.get(index)
        if hours is None or not _starts_without_day(hours.value):
            continue
        nearest_first = (index + step * side for step in range(1, _REACH + 1) for side in (-1, 1))
        for place in nearest_first:
            if place in kept and (both := _with_its_day(hours, kept[place])):
                del kept[max(index, place)]
                kept[min(index, place)] = both
                break
    return list(kept.values())


def _starts_without_day(value: Answer) -> bool:
    if type(value) is Interval:
        return lacks_day(ends_of(value)[0])
    return type(value) is Moment and value.point.unit < DAY and lacks_day(value)


def _with_its_day(hours: Found, other: Found) -> Found | None:
    assert isinstance(hours.value, Moment | Interval)
    value = _on_the_day(hours.value, other.value) or _on_the_days(hours.value, other.value)
    if value is None:
        return None
    first, last = sorted((hours, other))
    tags = range(first.tags.start, last.tags.stop)
    second = hours.second_reading if not isinstance(value, Schedule) else None
    return Found(first.start, max(first.end, last.end), tags, first.sentence, value, second)


def _on_the_day(hours: Moment | Interval, day: Answer) -> Answer | None:
    """The resolver has chosen the hour's day, so this only looks for the words that named it."""
    start = ends_of(hours)[0]
    if not isinstance(day, Moment) or not start.point.unit < day.point.unit <= DAY:
        return None
    if day.point.part and start.point.part:
        return None
    own, named = day_number(start.point), day_number(day.point)
    if own is None and named is not None and lacks_day(hours):  # it was taken for a habit
        try:
            return hour_on(day, hours) if isinstance(hours, Moment) else hours_on(day, hours)
        except NoMeaningError:
            return None
    if own is None or named is None:
        fields = ("month", "day", "weekday")
        if any(getattr(start.point, name) != getattr(day.point, name) for name in fields):
            return None
    elif own - named not in (0, day.point.part is DayPart.NIGHT):
        return None
    if lacks_day(day):
        return hours
    dated = start._replace(stated=None)
    if isinstance(hours, Moment):
        return dated
    return hours._replace(start=dated) if hours.start else hours._replace(end=dated)


def _on_the_days(hours: Moment | Interval, days: Answer) -> Answer | None:
    if not lacks_day(hours):
        return None
    if isinstance(days, Interval) and days.start and days.end and isinstance(hours, Interval):
        if days.start.point.unit is not DAY or days.end.point.unit is not DAY or not hours.end:
            return None
        days = _DAILY._replace(within=days)
    elif not isinstance(days, Schedule):
        return None
    if any(ends_of(old)[0].point.hour is not None for old in days.hours):
        return None
    try:
        return narrowed(days, hours)
    except NoMeaningError:
        return None
