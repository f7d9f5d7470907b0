"""Policies that tell which day or period a text is about, where it does not say."""

from __future__ import annotations

from fsttimex.engine.signals import Signal
from fsttimex.resolve.context import BY_NEAR_VERB, BY_PRESENT, NEWS_DAYS, Context
from fsttimex.resolve.focus import Focused
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.meanings import Offset
from fsttimex.temporal.units import DAY, MONTH, Unit

_DISTANT_PAST_DAYS, _LONG_AGO_DAYS = 2 * 365, 60


def topic(mention: Mention, context: Context, unit: Unit) -> Focused | None:
    """What "the day" or "the year" points to, if that is not the document's own."""
    if context.narrative:
        return context.focus.reached(unit)
    latest = next(context.focus.knowing(unit), None)
    if latest is None:
        return None
    apart = context.clauses.sentences_between(latest.mention, mention)
    if not apart:
        behind = unit <= DAY and context.days_to(latest.point) < 0
        if not (behind and context.direction(mention) >= BY_NEAR_VERB):
            return latest
    if unit > DAY:
        return _month_of_the_figures(mention, context) if unit is MONTH else None
    return _day_of_the_report(mention, context) if context.date.year else latest


def _month_of_the_figures(mention: Mention, context: Context) -> Focused | None:
    """In "output rose in the month": the newest of the past months that the text has named."""
    named = (month for month in context.focus.knowing(MONTH) if month.point.unit is MONTH)
    past = [month for month in named if context.days_to(month.point) < 0]
    if not past or context.direction(mention) >= 0:
        return None
    return max(past, key=lambda month: context.days_to(month.point))


def _day_of_the_report(mention: Mention, context: Context) -> Focused | None:
    direction = context.direction(mention)
    days = [d for d in context.focus.knowing(DAY) if context.days_to(d.point) * direction >= 0]
    days = [d for d in days if context.clauses.standing(d.mention) is not Signal.ASIDE] or days
    if not days or context.clauses.sentences_between(days[0].mention, mention) < 2:
        return next(iter(days), None)
    # Further from any date, a report is back at the days that it is about.
    current = (day for day in days if abs(context.days_to(day.point)) <= NEWS_DAYS)
    return next(current, days[0])


def is_nowadays(mention: Mention, context: Context) -> bool:
    """Whether "today" is set against a distant past, or against "months ago"."""
    latest = context.focus.latest()
    if not (latest and context.date.year):
        return bool(latest) and context.narrative
    counted_back = isinstance(latest.mention.phrase.value, Offset)
    if -context.days_to(latest.point) < (_LONG_AGO_DAYS if counted_back else _DISTANT_PAST_DAYS):
        return False
    if not context.narrative and (
        context.clauses.sentences_between(latest.mention, mention) > 1
        or abs(context.direction(mention)) > BY_PRESENT
    ):
        return False
    mention.note("nowadays", "it is set against {}", latest.point)
    return True
