"""Writes resolved expressions as TIMEX2 or TIMEX3 attributes."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from fsttimex.engine.signals import Signal
from fsttimex.resolve.mention import Mention, Value
from fsttimex.temporal.arithmetic import containing, days, truncate
from fsttimex.temporal.errors import NoSuchTimeError
from fsttimex.temporal.meanings import (
    Amount,
    Duration,
    Measured,
    Named,
    Recurrence,
    Reference,
    YearsAgo,
)
from fsttimex.temporal.notation import duration_value, geological_value, point_value
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    BIMESTER,
    DAY,
    DAY_PART,
    DAYS_IN,
    FOUR_MONTHS,
    HOUR,
    MINUTE,
    MONTH,
    MONTHS_IN,
    YEAR,
    YEARS_IN,
    Anchor,
    Quantifier,
    Relation,
)

Attributes = dict[str, Any]

_REFERENCES = {-1: "PAST_REF", 0: "PRESENT_REF", 1: "FUTURE_REF"}
_DOCUMENT_DATE_ID = "t0"
_HOURS_IN_A_ROW = 12
_MEAN_MONTH = 365.2425 / 12


def timex2_attributes(mention: Mention) -> Attributes:
    value, relation, anchor = _in_timex2(mention.value, mention), mention.relation, mention.anchor
    if isinstance(value, Point) and value.unit in (BIMESTER, FOUR_MONTHS):
        # TIMEX2 has no name for these, so they are months counted from their start.
        if value.year and value.division:
            relation, anchor = Relation.STARTING, containing(days(value)[0], MONTH)
        value = Duration((Amount(1, value.unit),))
    attributes = _type_and_value(value, timex3=False)
    if mention.mod:
        attributes["mod"] = str(mention.mod)
    if mention.alternatives:
        others = (_in_timex2(other, mention) for other in mention.alternatives)
        attributes["alternatives"] = _other_values(others, attributes, timex3=False)
    if relation and anchor:
        attributes["anchor_val"] = point_value(anchor)
        attributes["anchor_dir"] = str(relation)
    return attributes


def _in_timex2(value: Value | None, mention: Mention) -> Value | None:
    """TIMEX2 counts in decades where the text does, and leaves a bare hour undated."""
    if not isinstance(value, Point):
        return value
    if mention.counted_in and value.unit is YEAR:
        return truncate(value, mention.counted_in)
    if value.hour is not None and _takes_its_day_for_granted(mention):
        return value._replace(year=None, month=None, day=None)
    return value


def _takes_its_day_for_granted(mention: Mention) -> bool:
    for _ in range(_HOURS_IN_A_ROW):
        if not (mention.is_an_hour and mention.stated and mention.stated.hour):
            return False
        mention = mention.counted_from or mention
    return mention.uses_date and not (mention.tense or Signal.REQUEST in mention.hints)


def _other_values(
    others: Iterable[Value | None], attributes: Attributes, *, timex3: bool
) -> tuple[str, ...]:
    values = (_type_and_value(other, timex3=timex3)["value"] for other in others)
    return tuple(value for value in values if value not in (None, attributes["value"]))


def timex3_attributes(mention: Mention, *, dated: bool) -> Attributes:
    value = mention.value
    attributes = _type_and_value(value, timex3=True)
    if mention.mod:
        attributes["mod"] = str(mention.mod)
    if mention.alternatives:
        attributes["alternatives"] = _other_values(mention.alternatives, attributes, timex3=True)
    if isinstance(value, Recurrence):
        if value.quantifier or not value.times:  # a set must have one of the two
            attributes["quant"] = (value.quantifier or Quantifier.EVERY).value
        if value.times:
            attributes["freq"] = f"{value.times}X"
    elif source := _source_id(mention, dated=dated):
        if not isinstance(value, Duration):
            attributes["anchor_time_id"] = source
        elif mention.relation is Relation.STARTING and not mention.implied:
            attributes["begin_point"] = source
        elif mention.relation is Relation.ENDING and not mention.implied:
            attributes["end_point"] = source
    return attributes


def _source_id(mention: Mention, *, dated: bool) -> str | None:
    if mention.counted_from:
        return mention.counted_from.id
    return _DOCUMENT_DATE_ID if mention.uses_date and dated else None


def measured_ends(mention: Mention, implied_id: str, *, dated: bool) -> Attributes:
    """An offset that is written as a duration runs between its anchor and its empty tag."""
    assert isinstance(mention.meaning, Measured)
    sign, _, anchor = mention.meaning.offset
    is_stated = not isinstance(anchor, Anchor | Named)
    source = mention.next.id if is_stated and mention.next else _source_id(mention, dated=dated)
    ends = (source, implied_id)[:: sign or 1]
    return dict(zip(("begin_point", "end_point"), ends, strict=True))


def implied_point(mention: Mention) -> Attributes:
    """The empty tag that follows an offset which is written as a duration."""
    return {**_type_and_value(mention.implied, timex3=True), "anchor_time_id": mention.id}


def range_length(first: Mention, last: Mention, *, inclusive: bool) -> Attributes | None:
    """The empty tag that follows a range: the distance between its ends, in their unit."""
    start, end = first.value, last.value
    if not (isinstance(start, Point) and isinstance(end, Point)):
        return None
    unit = max(start.unit, end.unit)
    number = None
    if unit < DAY_PART and start.hour is not None and end.hour is not None:
        number = (end.hour - start.hour) * 60 + (end.minute or 0) - (start.minute or 0)
        known = start.knows(DAY) and end.knows(DAY)
        number = number + 1440 * (days(end)[0] - days(start)[0]) if known else number % 1440
        number, unit = (number, MINUTE) if number % 60 else (number // 60, HOUR)
    elif start.knows(unit := max(unit, DAY)) and end.knows(unit) and not start.century_open:
        months = MONTHS_IN.get(unit) or 12 * YEARS_IN.get(unit, 0)
        with suppress(NoSuchTimeError):  # the last week of 9999 reaches beyond the calendar
            first_day, last_day = (days(truncate(point, unit))[0] for point in (start, end))
            number = round((last_day - first_day) / (months * _MEAN_MONTH or DAYS_IN[unit]))
            number += inclusive
    length = Duration((Amount(number if number and number > 0 else None, unit),))
    return {**_type_and_value(length, timex3=True), "begin_point": first.id, "end_point": last.id}


def _type_and_value(value: Value | None, *, timex3: bool) -> Attributes:
    if isinstance(value, Point):
        kind = "DATE" if value.unit > DAY_PART else "TIME"
        return {"type": kind, "value": point_value(value, timex3), "_resolved": value}
    if isinstance(value, Duration):
        text = duration_value(value, timex3=timex3)
        return {"type": "DURATION", "value": text, "_resolved": value}
    if isinstance(value, Reference):
        return {"type": "DATE", "value": _REFERENCES[value.side]}
    if isinstance(value, Recurrence):
        return {"type": "SET", "set": True, "value": _set_value(value, timex3), "_resolved": value}
    if isinstance(value, YearsAgo):
        return {"type": "DATE", "value": geological_value(value.years)}
    return {"type": "DATE", "value": "XXXX-XX-XX" if timex3 else None}


def _set_value(recurrence: Recurrence, timex3: bool) -> str:
    """TIMEX3 writes a pattern only where it names something: Mondays, but not days."""
    pattern = recurrence.pattern
    unnamed = pattern is not None and pattern == Point(recurrence.period.unit)
    skips = recurrence.period.amounts[0].number != 1 and pattern is not None and pattern.unit >= DAY
    if pattern is None or skips or (unnamed and (timex3 or not DAY <= pattern.unit <= YEAR)):
        return duration_value(recurrence.period, timex3=timex3)
    return point_value(pattern, timex3=timex3, recurring=True)
