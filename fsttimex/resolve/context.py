"""What a document offers to the policies that resolve its expressions."""

from __future__ import annotations

from dataclasses import dataclass, field

from fsttimex.engine.signals import Signal
from fsttimex.resolve.clauses import Clauses
from fsttimex.resolve.focus import Focus, Focused
from fsttimex.resolve.mention import Mention
from fsttimex.temporal.occurrences import distance
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, Unit

UNKNOWN = Point(DAY)
# How far from its date a report finds the days that it is about.
NEWS_DAYS = 7
# How strongly a direction is told.
BY_PRESENT, BY_FAR_VERB, BY_NEAR_VERB, BY_CUE, CERTAIN = 0.5, 1, 2, 3, 4
_DIRECTIONS: dict[Signal | None, int] = {
    Signal.PAST: -1,
    Signal.REPORT: -1,
    Signal.FLASHBACK: -1,
    Signal.FUTURE: 1,
}


@dataclass(slots=True)
class Context:
    date: Point  # UNKNOWN for a document without one
    clauses: Clauses
    narrative: bool
    month_first: bool
    preference: int  # -1 for the past, 1 for the future, 0 for neither
    timex3: bool
    focus: Focus = field(default_factory=Focus)

    def now(self, mention: Mention, unit: Unit = DAY) -> Point:
        """The time of speaking: the document's date, or where a narrative stands."""
        if self.narrative and (reached := self.focus.reached(unit)):
            return self.use(reached, mention)
        return self.document_date(mention)

    def then(self, mention: Mention, unit: Unit) -> Point:
        """The time under discussion, at the granularity that is asked for."""
        focused = self.focus.reached(unit) if self.narrative else self._told_of(mention, unit)
        return self.use(focused, mention) if focused else self.document_date(mention)

    def _told_of(self, mention: Mention, unit: Unit) -> Focused | None:
        """A sentence about the past does not count from the plans of an earlier one."""
        known = self.focus.knowing(unit)
        latest = next(known, None)
        if (
            latest
            and self.days_to(latest.point) > 0
            and self.direction(mention) < 0
            and self.clauses.sentences_between(latest.mention, mention)
        ):
            return next((f for f in known if -NEWS_DAYS <= self.days_to(f.point) <= 0), None)
        return latest

    def days_to(self, point: Point) -> int:
        """From the document's date; 0 if it has none."""
        return distance(point, self.date) if self.date.year else 0

    def document_date(self, mention: Mention) -> Point:
        mention.uses_date = True
        mention.note("anchor", "the document's date, {}", self.date)
        return self.date

    def use(self, focused: Focused, mention: Mention) -> Point:
        mention.counted_from = focused.mention
        mention.note("anchor", "the time under discussion, {}", focused.point)
        return focused.point

    def direction(self, mention: Mention) -> float:
        """Negative for the past, positive for the future; its size is one of the strengths."""
        if mention.direction is None:
            mention.direction = self._direction(mention)
        return mention.direction

    def overshoots(self, start: Point, later: Point, told: Mention) -> bool:
        """Whether news, telling in the past, would step from `start` to beyond its own date."""
        if self.narrative or not (start.year and later.year):
            return False
        passes_the_present = self.days_to(start) <= 0 < self.days_to(later)
        return passes_the_present and self.direction(told) < 0

    def _direction(self, mention: Mention) -> float:
        if (signal := self.clauses.tense_beside(mention)) in _DIRECTIONS:
            return BY_CUE * _DIRECTIONS[signal]
        if (signal := signal or self.clauses.tense(mention)) in _DIRECTIONS:
            return _DIRECTIONS[signal] * (BY_NEAR_VERB if mention.verb_is_near else BY_FAR_VERB)
        if self.preference:
            mention.note("prefer", "no tense decides, so the setting does")
            return CERTAIN * self.preference
        return BY_PRESENT if signal is Signal.PRESENT else 0
