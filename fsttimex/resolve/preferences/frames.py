"""Preferences for the frame that an expression counts from."""

from __future__ import annotations

from fsttimex.engine.signals import Signal
from fsttimex.resolve.context import Context
from fsttimex.resolve.frames import (
    DOCUMENT,
    EVENT,
    NAMED,
    NEIGHBOUR,
    NONE,
    PERIOD,
    STORY,
    WRITING,
    Reading,
)
from fsttimex.resolve.hours import last_of_its_list
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.preferences.registry import (
    CENTURY,
    DATE,
    HOUR,
    NOW,
    SENSE,
    THEN,
    TOPIC,
    merit,
    objection,
    sentences_from,
)
from fsttimex.temporal.meanings import Either, Offset, Recurrence, Reference, Step
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, MONTH, WEEK, YEAR, Anchor

_COUNTED = (DATE, HOUR, CENTURY, NOW, THEN, TOPIC)
_FORGOTTEN = 10  # sentences
_NOTE = 30  # a text of fewer tokens has no room for a story
_OLD_DAYS, _REMOTE_DAYS = 2 * 365, 10 * 365


@merit(*_COUNTED, of=[STORY])
def document(reading: Reading, mention: Mention, context: Context) -> float:
    """A text counts from its own date, if it has one, until something speaks for a story."""
    return -1 if context.writing.time.year or context.strengths["document"] < 0 else 0.1


@merit(*_COUNTED, of=[STORY])
def history(reading: Reading, mention: Mention, context: Context) -> float:
    """A text that names old years, and seldom its own time, tells a story."""
    return context.history


@merit(*_COUNTED, of=[STORY])
def used_last(reading: Reading, mention: Mention, context: Context) -> float:
    """After several old dates in a row, or one and a story's tense, the text is still there."""
    run = context.story.run
    return 0 if run <= 0 else 1 if run >= 3 or Signal.REMOTE in mention.hints else run / 3


@objection(DATE, NOW, of=[STORY])
def deixis(reading: Reading, mention: Mention, context: Context) -> float:
    """ "Yesterday", "ago" and "will" belong to the writer; "next spring" may be a story's."""
    meaning = mention.meaning
    if mention.stated:
        is_current = Signal.CURRENT in mention.hints and not mention.is_quoted
        return -0.5 if is_current else -0.3 * (reading.asked.open_unit is WEEK)
    if getattr(meaning, "anchor", Anchor.NOW) is not Anchor.NOW:
        return 0
    if context.history > 0.5 and mention.is_quoted:  # the words of someone in the story
        return 0
    of_the_day = isinstance(reading.value, Point) and reading.value.unit <= DAY
    if isinstance(meaning, Offset | Either) or (
        isinstance(meaning, Step) and (of_the_day or meaning.steps < 0)
    ):
        return -1
    is_told = (
        mention.direction < 0 if isinstance(meaning, Step) else mention.tense is not Signal.PRESENT
    )
    return -(not is_told or context.days_to(reading.frame.time) > -_REMOTE_DAYS)


@objection(*_COUNTED, of=[DOCUMENT])
def dated_part(reading: Reading, mention: Mention, context: Context) -> float:
    """Inside a quoted message or under a dateline, the document's date is not the writer's."""
    return -(context.writing is not context.document)


@merit(NOW, of=[EVENT])
def dated_event(reading: Reading, mention: Mention, context: Context) -> float:
    """An event that has been given a date counts from it."""
    return 1


@merit(DATE, HOUR, CENTURY, of=[NEIGHBOUR])
def shared_fields(reading: Reading, mention: Mention, context: Context) -> float:
    """The members of a range or a list take what they leave out from the fullest."""
    return 1


@merit(DATE, of=[NAMED])
def same_passage(reading: Reading, mention: Mention, context: Context) -> float:
    """A date goes on from one just before it that sets a scene."""
    return 1


@merit(DATE, of=[PERIOD])
def reporting_period(reading: Reading, mention: Mention, context: Context) -> float:
    """A bare quarter or half lies near the one that an old report has dated."""
    source = reading.frame.source
    is_old = context.days_to(reading.frame.time) < -365 and mention.direction <= 0
    return 1 if source and is_old and context.history > 0.3 else -2


@merit(THEN, of=[NAMED, *WRITING])
def antecedent(reading: Reading, mention: Mention, context: Context) -> float:
    """ "Later" follows the time last named; without one, only plans and comparisons take today."""
    if reading.frame.kind is NAMED:
        if sentences_from(reading, mention) > _FORGOTTEN and context.history < 0.5:
            return -1
        is_news = -7 <= context.days_to(reading.frame.time) <= 0
        return 1 if not reading.frame.rank else 0.5 if is_news else -1
    unit = reading.value.unit if isinstance(reading.value, Point) else YEAR
    compares = unit >= WEEK and reading.ahead <= 0
    is_note = mention.direction >= 0 and len(mention.clauses.tokens) < _NOTE
    is_plan = mention.direction > 0 or is_note or Signal.MESSAGE in mention.passage
    return 0.25 if compares or is_plan else -1


@objection(THEN, HOUR, of=[NAMED, STORY])
def not_yet(reading: Reading, mention: Mention, context: Context) -> float:
    """What is told in the past does not lie ahead, unless its own sentence speaks of a plan."""
    is_plan = context.days_to(reading.frame.time) > 0
    lies_ahead = sentences_from(reading, mention) > 0 if is_plan else reading.ahead > 0
    return -(lies_ahead and mention.direction < 0)


@merit(TOPIC, of=[NAMED])
def topic(reading: Reading, mention: Mention, context: Context) -> float:
    """ "The year" is that of its sentence; "the month" of past figures is the newest one named."""
    time = reading.frame.time
    if not sentences_from(reading, mention):
        return 1
    ahead = context.days_to(time)
    is_month = (
        time.unit is MONTH and isinstance(reading.value, Point) and reading.value.unit is MONTH
    )
    return 0.5 + ahead / 1e4 if is_month and ahead < 0 and mention.direction < 0 else -2


@merit(DATE, HOUR, NOW, THEN, TOPIC, of=[NONE])
def standing_rule(reading: Reading, mention: Mention, context: Context) -> float:
    """The dates and hours that a statute or a contract lays down belong to no one year or day."""
    if (
        Signal.LEGAL not in mention.passage
        or Signal.MESSAGE in mention.hints
        or mention.direction < 0
    ):
        return 0
    return not any(f.source and f.source.sentence == mention.sentence for f in context.story.named)


@merit(DATE, HOUR, of=[NONE])
def still_standing(reading: Reading, mention: Mention, context: Context) -> float:
    """A rule or a timetable goes on: beside a time that has no date, the next has none either."""
    before = mention.previous
    if not (before and before.stands and mention.sentence - before.sentence < 2):
        return 0
    is_alike = before.stands is reading.asked.open_unit or mention.sentence == before.sentence
    return is_alike and not mention.direction and not mention.hints


@merit(DATE, HOUR, of=[NONE])
def habit(reading: Reading, mention: Mention, context: Context) -> float:
    """A time that holds again and again has no date, and any other has one."""
    unit, last = reading.asked.open_unit, last_of_its_list(mention)
    if unit is WEEK and not mention.direction and _is_in_a_run_of_weekdays(mention):
        return 1
    for other in (_last_other_than_hour(mention), last if last is not mention else None, last.next):
        if (
            other
            and other.sentence == mention.sentence
            and _recurs(other, reading.asked, mention, last)
        ):
            return 1
    return 1 if unit is DAY and mention.standing is Signal.HABIT else -0.3


def _is_in_a_run_of_weekdays(mention: Mention) -> bool:
    first = mention if mention.linked else mention.previous
    if not (first and first.next and first.linked and first.phrase.link == "range"):
        return False
    before = first.previous  # "May 7-8 (Tue-Wed)"
    if before and first.start - before.end <= 1 and getattr(before.value, "day", None):
        return False
    ends = (first.stated, first.next.stated)
    return all(end and end.open_unit is WEEK for end in ends) and _has_hours(first)


def _has_hours(first: Mention) -> bool:
    """Opening hours stand beside their days."""
    assert first.next is not None
    around = first.previous, first.next, first.next.next
    beside = (other for other in around if other and other.sentence == first.sentence)
    return first.standing is Signal.HABIT or any(m.stated and m.stated.hour for m in beside)


def _last_other_than_hour(mention: Mention) -> Mention | None:
    before = mention.previous
    for _ in range(8):
        if before and before.is_an_hour and before.stated and before.stated.hour:
            before = before.previous
    return before


def _recurs(other: Mention, asked: Point, mention: Mention, last: Mention) -> bool:
    """Whether the other expression names many of the days, months or years that hold this one."""
    if isinstance(other.meaning, Recurrence):
        if other.standing is Signal.ASIDE:
            return False
        if asked.open_unit is DAY:
            return other.start - last.end <= 2
        is_near = max(other.start - last.end, mention.start - other.end) <= 3
        is_listed = other.meaning.pattern and other.meaning.pattern.unit is asked.unit
        holds_on = mention.direction >= 0 or bool(is_listed)
        return is_near and other.meaning.period.unit is asked.open_unit and holds_on
    day, before = other.value, other.previous
    if asked.open_unit is not DAY or not (isinstance(day, Point) and day.unit is DAY):
        return False
    listed = before.value if before and before.phrase.link and last is not mention else None
    return not day.day or (isinstance(listed, Point) and listed[:4] != day[:4])


@merit(SENSE)
def nowadays(reading: Reading, mention: Mention, context: Context) -> float:
    """ "Today" set against a distant past, or against "months ago", is the present at large."""
    named = context.story.named
    if not (isinstance(reading.value, Reference) and named and named[0].source):
        return 0
    age, source = -context.days_to(named[0].time), named[0].source
    is_distant = age >= (60 if isinstance(source.meaning, Offset) else _OLD_DAYS)
    is_near = mention.sentence - source.sentence < 2 or context.history > 0.5
    is_timeless = not mention.direction or context.history > 0.7
    return 1 if is_distant and is_near and is_timeless else -1
