"""Scores readings by the preferences, and takes the best."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from fsttimex.resolve.context import Context
from fsttimex.resolve.frames import DOCUMENT, Kind, Question, Reading
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.preferences import PREFERENCES
from fsttimex.resolve.preferences.registry import Fit
from fsttimex.temporal.meanings import describe
from fsttimex.temporal.notation import point_value
from fsttimex.temporal.point import Point

# A reading within so many points of the best is an alternative.
CLOSE = 4
_SHOWN = 5


@cache
def _applying(question: Question, kind: Kind) -> list[tuple[str, Fit]]:
    return [(p.name, p.fit) for p in PREFERENCES if question in p.questions and kind in p.frames]


def choose(
    question: Question, readings: list[Reading], mention: Mention, context: Context
) -> tuple[Reading, Reading | None]:
    """The best reading, which is the first of equals, and another value that comes close."""
    strengths, ranked = context.strengths, []
    for index, reading in enumerate(readings):
        score = 0.0
        for name, fit in _applying(question, reading.frame.kind) if readings[1:] else ():
            if share := fit(reading, mention, context):
                score += share * strengths[name]
        ranked.append((-score, index, reading))
    ranked.sort()
    least, _, best = ranked[0]
    if best.frame.kind is DOCUMENT:
        mention.uses_date = True
    elif best.frame.source:
        mention.counted_from = best.frame.source
    if mention.reasons is not None:
        lines = [f"{question.value}:", *_table(question, ranked, mention, context)]
        mention.reasons += lines
    close = (r for cost, _, r in ranked if cost - least < CLOSE and r.value != best.value)
    return best, next(close, None)


def _table(
    question: Question, ranked: list[tuple[float, int, Reading]], mention: Mention, context: Context
) -> Iterator[str]:
    for place, (cost, _, reading) in enumerate(ranked[:_SHOWN]):
        frame = reading.frame
        points = [
            f"{name} {points:+.1f}"
            for name, fit in (_applying(question, frame.kind) if ranked[1:] else ())
            if abs(points := fit(reading, mention, context) * context.strengths[name]) >= 0.05
        ]
        source = f"{frame.kind}, {_shown(frame.time)}" if frame.time.year else frame.kind
        mark, reasons = " " if place else "*", f": {', '.join(points)}" if points else ""
        yield f"  {mark} {-cost + 0.0:+5.1f}  {_shown(reading.value)} ({source}){reasons}"


def _shown(value: object) -> str:
    return point_value(value) if isinstance(value, Point) else describe(value)
