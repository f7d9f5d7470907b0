"""Resolves "the quarter", "that time" and "a year earlier" against the period under discussion."""

from __future__ import annotations

from fsttimex.resolve.context import Context
from fsttimex.resolve.focus import Focused
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.arithmetic import place, shift
from fsttimex.temporal.meanings import Period, Unvalued
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import QUARTER, YEAR


def resolve(period: Period, mention: Mention, context: Context) -> Point | Unvalued:
    point = _under_discussion(period, mention, context)
    if not period.years:
        return point or Unvalued("no period is known")
    mention.moves_focus = period.years > 0
    if point is None:
        return shift(context.then(mention, YEAR), period.years, YEAR)
    return place(point._replace(year=None), shift(point, period.years, YEAR))


def _under_discussion(period: Period, mention: Mention, context: Context) -> Point | None:
    focused = context.focus.period(period.finest)
    if focused and period.finest is None and _is_the_news_itself(focused, mention, context):
        earlier = (f for f in context.focus.knowing(YEAR) if context.days_to(f.point) < -1)
        focused = next(earlier, focused)
    if focused and not (period.years and _is_stale(focused, mention, context)):
        return context.use(focused, mention)
    if period.finest is QUARTER:
        mention.note("reporting-year", "the last quarter that has closed")
        return shift(context.now(mention, QUARTER), -1, QUARTER)
    latest = None if period.years else context.focus.latest()
    return context.use(latest, mention) if latest else None


def _is_the_news_itself(focused: Focused, mention: Mention, context: Context) -> bool:
    """Away from any date, "at the time" looks back beyond yesterday and today."""
    if context.narrative or abs(context.days_to(focused.point)) > 1:
        return False
    return context.clauses.sentences_between(focused.mention, mention) > 1


def _is_stale(focused: Focused, mention: Mention, context: Context) -> bool:
    """A report stays with its quarter; a month counts only while it is the latest time named."""
    if context.narrative:
        return True
    if focused.point.division:
        latest = context.focus.latest()
        assert latest is not None
        apart = context.clauses.sentences_between(latest.mention, mention)
        return latest.point.unit is YEAR and not apart
    return focused != context.focus.latest()
