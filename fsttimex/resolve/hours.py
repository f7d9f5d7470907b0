"""Policies that give an hour or a part of the day its day, and an hour its half of the day."""

from __future__ import annotations

from collections.abc import Callable

from fsttimex.engine.signals import Signal
from fsttimex.resolve.context import Context
from fsttimex.resolve.focus import Focused
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.topics import topic
from fsttimex.temporal.arithmetic import days, join_clock, on_day
from fsttimex.temporal.meanings import Recurrence
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, DAY_PART, HOURS_OF, DayPart

# How many tokens may lie between an hour and the day that is named after it.
_DAY_FOLLOWS_WITHIN = 8
_REPORT_OPENS_WITH = 10  # expressions

Peek = Callable[[Mention], Point | None]


def fill_day(point: Point, mention: Mention, context: Context, peek: Peek) -> Point:
    """The day of the same sentence, else the day under discussion, else the document's."""
    before = _last_other_than_hour(mention)
    beside = before is not None and not context.clauses.sentences_between(before, mention)
    days_of = before if beside and before and _is_several_days(before) else _set_after(mention)
    if days_of or context.clauses.standing(mention) is Signal.HABIT:
        mention.note("habitual-hour", "it holds on several days")
        recurrence = days_of and days_of.phrase.value
        if point.meridiem_open and isinstance(recurrence, Recurrence) and recurrence.pattern:
            return half_of_day_from(point, recurrence.pattern)
        return point
    focused = topic(mention, context, DAY)
    day_is_next = mention.next and mention.next.start - mention.end <= 1 and not mention.linked
    if not focused or day_is_next or context.clauses.sentences_between(focused.mention, mention):
        focused = _day_after(mention, context, peek) or focused
    focused = focused or _day_told_later(mention, context, peek)
    if focused:
        day = context.use(focused, mention)
        apart = context.clauses.sentences_between(focused.mention, mention)
        if point.meridiem_open and apart < (2 if day.part else 1):
            point = half_of_day_from(point, day)
        if not apart and (in_night := in_the_night(point, day, mention)) is not point:
            return in_night
    elif point.hour is not None and not context.timex3 and not context.direction(mention):
        mention.note("bare-hour", "the text names no day")
        return point
    else:
        day = context.document_date(mention)
    if not day.knows(DAY):
        return point._replace(year=day.year, month=day.month)
    return _night_gone_by(on_day(point, days(day)[0]), mention, context)


def follows_its_day(point: Point, mention: Mention) -> bool:
    """Whether an hour stands right behind a day, and so needs none from a list."""
    day = mention.previous
    if point.open_unit is not DAY or day is None or mention.start - day.end > 1:
        return False
    return isinstance(day.value, Point) and DAY_PART <= day.value.unit <= DAY


def in_the_night(point: Point, day: Point, mention: Mention) -> Point:
    """A night has the date on which it starts, so its small hours fall on the next."""
    if day.part is not DayPart.NIGHT or not day.knows(DAY):
        return point
    if point.hour is None or point.hour + 24 >= HOURS_OF[DayPart.NIGHT][1]:
        return point
    mention.note("small-hours", "the night has run into the next day")
    return on_day(point, days(day)[0] + 1)


def _last_other_than_hour(mention: Mention) -> Mention | None:
    before = mention.previous
    for _ in range(8):
        value = before and (before.value or before.stated_point)
        if not (before and isinstance(value, Point) and value.hour is not None and not value.day):
            break
        before = before.previous
    return before


def _is_several_days(mention: Mention) -> bool:
    value, previous = mention.value, mention.previous
    if isinstance(value, Point):
        ends_a_list = bool(previous and previous.phrase.link and previous.value != value)
        return value.unit is DAY and (ends_a_list or not value.day)
    return isinstance(value, Recurrence)


def _last_of_its_list(mention: Mention) -> Mention:
    for _ in range(4):
        if not (mention.phrase.link and mention.next):
            break
        mention = mention.next
    return mention


def _set_after(mention: Mention) -> Mention | None:
    """As in "from 8 am to 6 pm daily"."""
    last = _last_of_its_list(mention)
    after = last.next
    touches = after and after.start == last.end and isinstance(after.phrase.value, Recurrence)
    return after if touches else None


def _day_told_later(mention: Mention, context: Context, peek: Peek) -> Focused | None:
    """A report may open with an hour, and say only further down that it means yesterday."""
    if context.narrative or context.direction(mention) >= 0:
        return None
    later, yesterday = mention.next, None
    for _ in range(_REPORT_OPENS_WITH):
        if later is None:
            break
        day = peek(later)
        if day and day.knows(DAY) and day.part is not DayPart.NIGHT:
            if not context.days_to(day):
                return None
            if context.days_to(day) == -1:
                yesterday = yesterday or Focused(day, later)
        later = later.next
    return yesterday


def _day_after(mention: Mention, context: Context, peek: Peek) -> Focused | None:
    last = _last_of_its_list(mention)
    after = last.next
    if not after or after.start - last.end > _DAY_FOLLOWS_WITHIN:
        return None
    day = None if context.clauses.sentences_between(last, after) else peek(after)
    return Focused(day, after) if day and day.knows(DAY) else None


def half_of_day_from(point: Point, other: Point) -> Point:
    """After "that evening" or "at 8 pm", "at nine" is in the evening too."""
    if other.part:
        return join_clock(point, Point(DAY_PART, part=other.part))
    if other.hour is not None and point.hour is not None and 12 <= other.hour <= point.hour + 12:
        return point._replace(hour=point.hour % 12 + 12, meridiem_open=None)
    return point


def usual_half_of_day(point: Point) -> Point:
    """With no context, the rule has said below which hour people mean the afternoon."""
    assert point.hour is not None and point.meridiem_open
    hour = point.hour + 12 if point.hour < point.meridiem_open else point.hour
    return point._replace(hour=hour, meridiem_open=None)


def _night_gone_by(point: Point, mention: Mention, context: Context) -> Point:
    """A night of the document's day that is told in the past began the day before."""
    if (
        point.part is DayPart.NIGHT
        and mention.uses_date
        and point.knows(DAY)
        and days(point) == days(context.date)
        and context.direction(mention) < 0
    ):
        mention.note("night-gone-by", "it began the day before")
        return on_day(point, days(point)[0] - 1)
    return point
