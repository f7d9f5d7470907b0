"""What a document offers to the policies that resolve its expressions."""

from __future__ import annotations

from dataclasses import dataclass, field

from fsttimex.cascade.cues import Signal
from fsttimex.normalize.clauses import Clauses
from fsttimex.normalize.focus import Focus, Focused
from fsttimex.normalize.mention import Mention
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, Unit

UNKNOWN = Point(DAY)
_DIRECTIONS = {Signal.PAST: -1, Signal.REPORT: -1, Signal.FLASHBACK: -1, Signal.FUTURE: 1}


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
        focused = self.focus.reached(unit) if self.narrative else self.focus.knowing(unit)
        return self.use(focused, mention) if focused else self.document_date(mention)

    def document_date(self, mention: Mention) -> Point:
        mention.uses_date = True
        mention.note("anchor", "the document's date, {}", self.date)
        return self.date

    def use(self, focused: Focused, mention: Mention) -> Point:
        mention.counted_from = focused.mention
        mention.note("anchor", "the time under discussion, {}", focused.point)
        return focused.point

    def direction(self, mention: Mention) -> float:
        """-1 for the past and 1 for the future; a present tense leans half-way forward."""
        signal = self.clauses.tense(mention)
        if signal in _DIRECTIONS:
            return _DIRECTIONS[signal]
        if self.preference:
            mention.note("prefer", "no tense decides, so the setting does")
            return self.preference
        return 0.5 if signal is Signal.PRESENT else 0
