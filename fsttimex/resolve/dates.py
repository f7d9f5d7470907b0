"""Policies that fill the open year, month or week of a date."""

from __future__ import annotations

from fsttimex.engine.signals import Signal
from fsttimex.resolve.context import (
    BY_CUE,
    BY_FAR_VERB,
    BY_NEAR_VERB,
    BY_PRESENT,
    CERTAIN,
    Context,
)
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.arithmetic import days, on_day, settle, shift, weekday_of
from fsttimex.temporal.occurrences import in_same, nearest, occurrence, on_its_weekday
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, MONTH, WEEK, WEEKEND, YEAR

# A date against the verb's tense is chosen only if it is this many times closer.
_AGAINST_TENSE_COST = {BY_PRESENT: 3, BY_FAR_VERB: 4, BY_NEAR_VERB: 12, BY_CUE: 50}
# Without a tense, news is more often about the past; most of all in a date mentioned in passing.
_AHEAD_COST, _AHEAD_IN_PASSING_COST = 1.5, 3
# A story moves on: a step back must be this many times shorter to be chosen over a step forth.
_STORY_BACK_COST = 1.5
# In news, a past further back than this is a story of its own.
_STORY_DAYS = 400
# One this old is no mere term of comparison, and runs on into the next sentence.
_HISTORY_DAYS = 1000
_FRESH_DAYS = 62
_ECHO_WITHIN = 5  # expressions


def fill_date(point: Point, mention: Mention, context: Context, lean: int) -> Point:
    """A date that recurs every week, month or year, as the one that the text means."""
    if context.narrative and context.focus.latest():
        reached = context.now(mention, MONTH if point.open_unit is YEAR else DAY)
        if not lean and context.clauses.tense_beside(mention) is Signal.PAST:  # "since January"
            return nearest(point, reached, forth=_AGAINST_TENSE_COST[BY_NEAR_VERB])
        return _in_story(point, reached, mention, lean)
    if context.date.year is None:
        focused = context.focus.latest() if point.open_unit is not WEEK else None
        return (
            _in_story(point, context.use(focused, mention), mention, lean)
            if focused
            else settle(point)
        )
    direction = CERTAIN * lean or context.direction(mention) or _echoed(point, mention, context)
    if point.open_unit is WEEK:
        if abs(direction) <= BY_PRESENT and (earlier := _same_weekday(point, mention, context)):
            return earlier
        direction = direction or _among_plans(mention, context)
        return _weekday(point, context.document_date(mention), mention, direction)
    standing = context.clauses.standing(mention) if abs(direction) < BY_CUE else None
    in_passing = standing is Signal.ASIDE and direction >= 0
    if in_passing:  # the verb dates something else: "in force since March" is no plan
        direction = 0 if direction <= BY_PRESENT else BY_FAR_VERB
    elif standing is Signal.LOOSE and direction < 0:
        direction = 0
    if year := _year_of_the_sentence(point, mention, context, direction):
        return in_same(point, year)
    story = _month_of_the_passage(point, mention, context, direction)
    if story := story or _story_in_news(point, mention, context, direction):
        return _in_story(point, story, mention, lean)
    if standing is None:
        direction = direction or _among_plans(mention, context)
    today = context.document_date(mention)
    return _by_tense(point, today, mention, direction, in_passing=in_passing)


def _echoed(point: Point, mention: Mention, context: Context) -> float:
    """A headline has no verb, but the text below names its weekday or month again."""
    later = mention.next
    for _ in range(_ECHO_WITHIN):
        if later is None:
            break
        echo = later.stated_point
        if echo and (echo.weekday, echo.month) == (point.weekday, point.month) != (None, None):
            mention.note("echo", "it takes the tense of its next mention")
            return context.direction(later)
        later = later.next
    return 0


def _among_plans(mention: Mention, context: Context) -> float:
    """Listings and messages leave verbs out: after a day that is to come, so is the next."""
    latest = context.focus.latest()
    if not (latest and latest.point.unit <= WEEK and context.days_to(latest.point) > 0):
        return 0
    if context.clauses.sentences_between(latest.mention, mention) > 1:
        return 0
    mention.note("among-plans", "the time before it lies ahead")
    return BY_PRESENT


def _in_story(point: Point, reached: Point, mention: Mention, lean: int) -> Point:
    if lean:
        mention.note("lean", "the rule looks {}", _way(lean))
        return occurrence(point, reached, lean)
    mention.note("story", "the nearest one, preferring a step forward")
    return nearest(point, reached, back=_STORY_BACK_COST)


def _year_of_the_sentence(
    point: Point, mention: Mention, context: Context, direction: float
) -> Point | None:
    """A sentence that opens with another year dates its months in that year."""
    latest = context.focus.latest()
    if not (latest and latest.point.unit is YEAR and point.open_unit is YEAR):
        return None
    setter = latest.mention
    beside = mention.start - setter.end <= 1 and setter.uses_date  # "last year in May"
    if (
        latest.point.year == context.date.year
        or (latest.point.fiscal and direction > 0)  # it may begin in the year before
        or context.days_to(latest.point) * direction < 0
        or not (beside or context.clauses.opens_sentence(setter))
        or context.clauses.sentences_between(setter, mention)
        or context.clauses.standing(setter) is Signal.ASIDE
    ):
        return None
    return context.use(latest, mention)


def _month_of_the_passage(
    point: Point, mention: Mention, context: Context, direction: float
) -> Point | None:
    """A bare day is near the date of its sentence, or a distant one of the sentence before."""
    latest = context.focus.latest()
    if not (latest and point.open_unit is MONTH and latest.point.knows(MONTH)):
        return None
    ahead = context.days_to(latest.point)
    if latest.point.unit is WEEK or (ahead < 0 and direction >= BY_NEAR_VERB):
        return None
    reach = 1 if latest.point.unit <= DAY and abs(ahead) > _FRESH_DAYS else 0
    if context.clauses.sentences_between(latest.mention, mention) > reach:
        return None
    return context.use(latest, mention)


def _story_in_news(
    point: Point, mention: Mention, context: Context, direction: float
) -> Point | None:
    """News that recounts another year goes on from there."""
    latest = context.focus.latest()
    if latest is None or latest.point.unit > YEAR or point.division:
        return None
    age = -context.days_to(latest.point)
    if not -BY_CUE < direction < 0 or age < _STORY_DAYS:
        return None
    apart = context.clauses.sentences_between(latest.mention, mention)
    if apart > 1 or (apart and age < _HISTORY_DAYS):
        return None
    # After a bare year, a writer who means its July says "that July".
    if latest.point.unit is YEAR and (apart or age < _HISTORY_DAYS or not point.day):
        return None
    if context.clauses.standing(latest.mention) is Signal.ASIDE:
        return None
    # A month that has only just gone by belongs to the news, not to the story.
    if context.days_to(occurrence(point, context.date, -1)) > -_FRESH_DAYS:
        return None
    return context.use(latest, mention)


def _same_weekday(point: Point, mention: Mention, context: Context) -> Point | None:
    """Without a tense of its own, a weekday is the one that the text has already named."""
    for day in context.focus.knowing(DAY) if point.weekday else ():
        number = days(day.point)[0]
        if weekday_of(number) == point.weekday and abs(context.days_to(day.point)) < 7:
            context.use(day, mention)
            return on_day(point, number)
    return None


def _weekday(point: Point, today: Point, mention: Mention, direction: float) -> Point:
    if direction:
        mention.note("weekday", "the first one going {}", _way(direction))
        return occurrence(point, today, -1 if direction < 0 else 1)
    mention.note("weekday", "no tense decides, so the nearest one")
    if point.unit is WEEKEND:
        return nearest(point, today, back=2)
    return nearest(point, today, back=1.5)


def _by_tense(
    point: Point, today: Point, mention: Mention, direction: float, *, in_passing: bool
) -> Point:
    if agreeing := on_its_weekday(point, today):
        mention.note("weekday-and-day", "the nearby date on which they agree")
        return agreeing
    if point.division and (direction <= BY_PRESENT or in_passing):
        return _reporting_period(point, today, mention, direction)
    if not direction:
        mention.note("nearest", "no tense decides, so the nearest one")
        return nearest(point, today, forth=_AHEAD_IN_PASSING_COST if in_passing else _AHEAD_COST)
    if direction == BY_PRESENT or (abs(direction) < CERTAIN and point.open_unit is YEAR):
        mention.note("by-tense", "the first one going {}, or a very close one", _way(direction))
        cost = _AGAINST_TENSE_COST[abs(direction)]
        back, forth = (1, cost) if direction < 0 else (cost, 1)
        return nearest(point, today, back=back, forth=forth)
    mention.note("by-tense", "the first one going {}", _way(direction))
    return occurrence(point, today, 1 if direction > 0 else -1)


def _way(direction: float) -> str:
    return "back" if direction < 0 else "ahead"


def _reporting_period(point: Point, today: Point, mention: Mention, direction: float) -> Point:
    """Results are told once a period is over or under way; outlooks concern the next."""
    mention.note("reporting-year", "the period that is being reported on")
    if direction < 0:
        return nearest(point, today, forth=_AGAINST_TENSE_COST[BY_FAR_VERB])
    last_closed = shift(today, -1, point.unit)
    if direction > BY_PRESENT:  # "will report a third-quarter loss"
        return occurrence(point, last_closed, 1)
    return nearest(point, last_closed if direction == 0 else today)
