"""The result of tagging: one time expression."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from fsttimex.temporal.meanings import Duration, Recurrence
from fsttimex.temporal.native import delta, instants, recurrence_rule
from fsttimex.temporal.point import Point

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta
    from dateutil.rrule import rrule

TimexType = Literal["DATE", "TIME", "DURATION", "SET"]


@dataclass(frozen=True, kw_only=True)
class Timex:
    """A time expression. `text` is `document[start:end]`; an empty TIMEX3 has `start == end`."""

    start: int
    end: int
    text: str
    type: TimexType
    value: str | None = None
    mod: str | None = None
    set: bool = False
    anchor_val: str | None = None
    anchor_dir: str | None = None
    quant: str | None = None
    freq: str | None = None
    id: str = ""
    anchor_time_id: str | None = None
    begin_point: str | None = None
    end_point: str | None = None
    range_start: str | None = None
    range_end: str | None = None
    rule: str = ""
    alternatives: tuple[str, ...] = ()
    _resolved: object = field(default=None, repr=False, compare=False)
    _document_date: object = field(default=None, repr=False, compare=False)

    @property
    def earliest(self) -> datetime | None:
        """The first instant that a date or time covers; it has a zone if the text states one."""
        return self._instants()[0]

    @property
    def latest(self) -> datetime | None:
        """The last whole second that a date or time covers."""
        return self._instants()[1]

    @property
    def duration(self) -> relativedelta | None:
        """The length of a duration that is not vague."""
        return delta(self._resolved) if isinstance(self._resolved, Duration) else None

    @property
    def rrule(self) -> rrule | None:
        """The times of a set, from the document's date on (from 1970 if it has none)."""
        from dateutil.rrule import rrule, rrulestr

        date = self._document_date
        since = instants(date) if isinstance(date, Point) else None
        text = self._rule_text()
        rule = text and rrulestr(text, dtstart=since[0] if since else datetime(1970, 1, 1))
        return rule if isinstance(rule, rrule) else None

    def to_dict(self) -> dict[str, Any]:
        """The expression as JSON Lines gives it, without the attributes that it lacks."""
        entries = {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}
        if entries.pop("alternatives"):
            entries["alternatives"] = list(self.alternatives)
        earliest, latest = self._instants()
        if earliest and latest:
            entries |= {"earliest": earliest.isoformat(), "latest": latest.isoformat()}
        elif rule := self._rule_text():
            entries["rrule"] = rule
        return entries

    def _instants(self) -> tuple[datetime | None, datetime | None]:
        return (isinstance(self._resolved, Point) and instants(self._resolved)) or (None, None)

    def _rule_text(self) -> str | None:
        return recurrence_rule(self._resolved) if isinstance(self._resolved, Recurrence) else None


_FIELDS = tuple(entry.name for entry in fields(Timex) if not entry.name.startswith("_"))


def make_timex(attributes: dict[str, Any]) -> Timex:
    """As `Timex(**attributes)`, without a frozen class's cost of setting its fields one by one."""
    timex = object.__new__(Timex)
    object.__setattr__(timex, "__dict__", attributes)
    return timex
