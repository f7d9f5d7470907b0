"""Moves the focus, except to the times that a text mentions only in passing."""

from __future__ import annotations

from fsttimex.engine.signals import Signal
from fsttimex.resolve.context import Context
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.spellings import in_era_of
from fsttimex.temporal.occurrences import distance
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, MONTH, YEAR


def move_focus(mention: Mention, context: Context) -> None:
    point = mention.value
    if not (isinstance(point, Point) and point.year and mention.moves_focus) or point.century_open:
        return
    latest = context.focus.latest()
    if context.narrative:
        digresses = point.unit > YEAR or (latest and _leaves(latest.point, point, mention, context))
    else:
        digresses = latest and _compares(latest.point, point, mention, context)
    if digresses:
        mention.note("digression", "the text stays where it was")
    else:
        context.focus.move_to(point, mention)


def _compares(latest: Point, point: Point, mention: Mention, context: Context) -> bool:
    """News sets its year, quarter or month against that of the year before."""
    assert point.year
    if MONTH <= point.unit < YEAR and (reported := context.focus.period(point.unit)):
        return reported.point == point._replace(year=point.year + 1)
    return (
        point.unit is latest.unit
        and point.year + 1 == latest.year
        and context.clauses.standing(mention) is Signal.ASIDE
    )


def _leaves(story: Point, point: Point, mention: Mention, context: Context) -> bool:
    assert story.year and point.year
    if point.unit > DAY and mention.next_stated:
        following = in_era_of(mention.next_stated, story).year or 0
        if following == story.year != point.year:
            return True  # the next stated date is back in the story's year
    if context.clauses.standing(mention) is Signal.ASIDE:
        return True
    if distance(point, story) >= 0:
        return False
    # A story that counts in days goes back to a bare year only at the head of a sentence.
    in_days = story.unit <= DAY and context.days_to(story) < 0
    if in_days and point.unit is YEAR and not context.clauses.opens_sentence(mention):
        return True
    return context.clauses.tense(mention) is Signal.FLASHBACK
