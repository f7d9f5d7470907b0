"""Moves the focus, except to the times that a text mentions only in passing."""

from __future__ import annotations

from fsttimex.cascade.cues import Signal
from fsttimex.normalize.context import Context
from fsttimex.normalize.lists import stated_point
from fsttimex.normalize.mention import Mention
from fsttimex.temporal.occurrences import distance
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import YEAR

# A story that leaps this many years, and is back by its next stated year, has not left.
_LEAP_YEARS = 2
_LOOK_AHEAD = 6


def move_focus(mention: Mention, context: Context) -> None:
    point = mention.value
    if not (isinstance(point, Point) and point.year and mention.moves_focus) or point.century_open:
        return
    latest = context.focus.latest()
    if context.narrative:
        digresses = point.unit > YEAR or (latest and _leaves(latest.point, point, mention, context))
    else:  # in news, only a term of comparison
        digresses = (
            latest
            and point.unit is latest.point.unit
            and point.year == (latest.point.year or 0) - 1
            and context.clauses.standing(mention) is Signal.ASIDE
        )
    if digresses:
        mention.note("digression", "the text stays where it was")
    else:
        context.focus.move_to(point, mention)


def _leaves(story: Point, point: Point, mention: Mention, context: Context) -> bool:
    assert story.year and point.year
    if abs(point.year - story.year) >= _LEAP_YEARS and (following := _next_year(mention)):
        following = following if story.year > 0 else -abs(following)
        if abs(following - story.year) < min(abs(following - point.year), _LEAP_YEARS):
            return True
    if context.clauses.standing(mention) is Signal.ASIDE:
        return True
    return distance(point, story) < 0 and context.clauses.tense(mention) is Signal.FLASHBACK


def _next_year(mention: Mention) -> int | None:
    later = mention.next
    for _ in range(_LOOK_AHEAD):
        if later is None:
            break
        point = stated_point(later)
        if point and point.year and point.unit <= YEAR and not point.century_open:
            return point.year
        later = later.next
    return None
