"""Turns resolved tags into the pieces from which the answer stages build."""

from __future__ import annotations

from fsttimex.engine.rule import Phrase
from fsttimex.resolve.mention import Mention, Value
from fsttimex.temporal.answers import (
    A_DAY,
    A_LENGTH,
    A_PART,
    A_PERIOD,
    A_SET,
    A_STRETCH,
    A_TIME,
    A_WEEKDAY,
    AN_HOUR,
    AN_OFFSET,
    Length,
    Moment,
    Reach,
    from_one_end,
)
from fsttimex.temporal.arithmetic import shift, truncate
from fsttimex.temporal.meanings import (
    Duration,
    Generic,
    Leaning,
    Measured,
    Modified,
    Offset,
    Recurrence,
    Reference,
    Step,
)
from fsttimex.temporal.occurrences import distance
from fsttimex.temporal.point import Point
from fsttimex.temporal.recurrences import schedule_of, time_of_day, without_time_of_day
from fsttimex.temporal.units import DAY, DAY_PART, HOUR, WEEK, YEAR, Anchor, Mod, Relation, Unit

_WRAPPERS = (Modified, Leaning, Generic)
_EDGES = (Mod.START, Mod.MID, Mod.END)
_THE_PRESENT = (Anchor.NOW, Reference(0))
_FORWARD = (Relation.STARTING, Relation.FOLLOWING)
_BACKWARD = (Relation.ENDING, Relation.PRECEDING)


def pieces_of(mention: Mention, value: Value | None, now: Point | None) -> tuple[Phrase, ...]:
    """None for a vague tag, whose words the rules then see; two for some that a rule chained.

    A piece leaves out the articles and complements that only one scheme takes into a tag.
    """
    tag = mention.phrase
    if isinstance(value, Point):
        return _of_point(mention, value, now)
    if isinstance(value, Duration):
        return _of_duration(mention, value, now)
    if not isinstance(value, Recurrence):
        return ()
    schedule = schedule_of(value)
    if value.pattern and value.pattern.hour is not None and (parts := _day_and_hour(tag)):
        clock = Moment(time_of_day(value.pattern) or value.pattern, _stated(parts[1].value))
        return _both(parts, A_SET, schedule._replace(hours=()), clock)
    # "Annual" and "per month" mostly describe a thing, so the rules decide by their words.
    named = value.quantifier or value.times or schedule.days or value.period.working
    return (_piece(tag, A_SET, schedule),) if named else ()


def _piece(tag: Phrase, kind: str, value: object, end: int | None = None) -> Phrase:
    start = tag.core
    return Phrase(start, end or tag.end, start, kind, value, tag.rule, tag.origin, [], (), None)


def _stated(meaning: object) -> Point | None:
    while isinstance(meaning, _WRAPPERS):
        meaning = meaning.time
    return meaning if isinstance(meaning, Point) else None


def _of_point(mention: Mention, point: Point, now: Point | None) -> tuple[Phrase, ...]:
    tag = mention.phrase
    meaning = tag.value
    stated = meaning if type(meaning) is Point else _stated(meaning)
    if type(meaning) is Offset and (counted := _of_offset(mention, meaning, point, now)):
        return counted
    if (now and not point.knows(point.unit) and not _names_a_time(stated)) or _is_so_far(meaning):
        return ()
    moment = _moment(point, stated, meaning, now)
    if type(meaning) is Modified and meaning.mod in (Mod.BEFORE, Mod.AFTER):
        side = from_one_end(moment, meaning.mod is Mod.AFTER, None, Reach.EXCLUDED)
        return (_piece(tag, A_STRETCH, side),)
    kind = _class_of(moment)
    if kind is A_TIME and (parts := _day_and_hour(tag)):
        named = _stated(parts[0].value)
        day = Moment(without_time_of_day(point), named and without_time_of_day(named))
        return _both(parts, _class_of(day), day, Moment(point, _stated(parts[1].value)))
    return (_piece(tag, kind, moment),)


def _moment(point: Point, stated: Point | None, meaning: object, now: Point | None) -> Moment:
    if type(meaning) is Offset and meaning.anchor in _THE_PRESENT and now:
        exact = _is_exact(meaning.duration)
        return Moment(point, offset=(meaning.sign, meaning.duration, now) if exact else None)
    edge = None
    if type(meaning) is Modified and meaning.mod in _EDGES:
        edge, meaning = meaning.mod, meaning.time
    this_year = now is not None and point.unit is YEAR and point.year == now.year
    return Moment(point, stated, edge=edge, running=this_year or _is_current(meaning))


def _names_a_time(stated: Point | None) -> bool:
    """Unlike "that day", "in May" and "at noon" say something even where they have no date."""
    return stated is not None and stated != Point(stated.unit)


def _is_current(meaning: object) -> bool:
    return type(meaning) is Step and not meaning.steps and isinstance(meaning.target, Unit)


def _is_so_far(meaning: object) -> bool:
    return type(meaning) is Leaning and _is_current(meaning.time)


def _class_of(moment: Moment) -> str:
    unit, stated = moment.point.unit, moment.stated
    if unit > DAY:
        return A_PERIOD
    recurs_in = stated and stated.open_unit
    if unit < DAY_PART:
        return AN_HOUR if recurs_in is DAY else A_TIME
    return A_PART if recurs_in is DAY else A_WEEKDAY if recurs_in is WEEK else A_DAY


def _day_and_hour(tag: Phrase) -> tuple[Phrase, Phrase] | None:
    """The two, where a rule chained them: in "Mon-Fri 9am-5pm" each belongs to a range."""
    parts = [part for part in tag.parts if type(part) is Phrase]
    if len(parts) == 1:
        return _day_and_hour(parts[0]) if parts[0].value is tag.value else None
    if not parts:
        return None
    for clock, (*days,) in ((parts[0], parts[1:]), (parts[-1], parts[:-1])):
        stated = _stated(clock.value)
        if stated and stated.hour is not None and stated.open_unit is DAY:
            # What a part of the day tells is in the hour by now.
            named = [day for day in days if not _names_no_date(day.value)]
            if not named:
                return None
            day = named[0]
            start, end = days[0].core, days[-1].end
            value = day.value if len(named) == 1 else None
            return Phrase(start, end, start, "", value, tag.rule, "", [], (), None), clock
    return None


def _names_no_date(meaning: object) -> bool:
    stated = _stated(meaning)
    return stated is not None and stated.open_unit is DAY


def _both(
    parts: tuple[Phrase, Phrase], kind: str, day: object, hour: Moment
) -> tuple[Phrase, Phrase]:
    first, second = _piece(parts[0], kind, day), _piece(parts[1], AN_HOUR, hour)
    return (first, second) if first.start < second.start else (second, first)


def _of_offset(
    mention: Mention, offset: Offset, point: Point, now: Point | None
) -> tuple[Phrase, ...]:
    """None for an offset from the present or the story's time, which is a time like any other."""
    tag, (sign, length, anchor) = mention.phrase, offset
    if not _is_exact(length) or anchor is Anchor.NOW:
        return ()
    source = mention.counted_from.value if mention.counted_from else None
    if point.unit is WEEK and isinstance(source, Point) and source.knows(DAY):
        # The tag of "a week after the storm" names a whole week, but the day is known.
        point = shift(truncate(source, DAY), sign * round(7 * (length.amounts[0].number or 0)), DAY)
    elif isinstance(anchor, Anchor) and anchor is not Anchor.EVENT:
        return ()
    if mention.nested:  # taken apart as in TIMEX3, since the word between tells what is meant
        origin, end = mention.nested[0], _end_of_length(tag, length)
        rest = pieces_of(origin, origin.value, now)
        if rest and end <= origin.start:
            return (_piece(tag, A_LENGTH, Length(length), end), *rest)
    if point.year is None:
        return (_piece(tag, A_LENGTH, Length(length)),)
    if isinstance(anchor, Anchor) and isinstance(source, Point):
        return (_piece(tag, AN_OFFSET, Moment(point, offset=(sign, length, source))),)
    return ()


def _is_exact(length: Duration) -> bool:
    return length.amounts[0].number is not None


def _of_duration(mention: Mention, length: Duration, now: Point | None) -> tuple[Phrase, ...]:
    tag, anchor, relation = (
        mention.phrase,
        mention.stated_anchor or mention.anchor,
        mention.relation,
    )
    meaning = tag.value
    if isinstance(mention.implied, Point) and not (
        type(meaning) is Measured and not isinstance(meaning.offset.anchor, Anchor)
    ):
        point = mention.implied
        return (_piece(tag, _class_of(Moment(point)), Moment(point)),) if point.year else ()
    if not _is_exact(length):
        return ()
    if now and length.unit > HOUR:
        now = truncate(now, DAY)
    plain = Duration(length.amounts, length.mod, working=length.working)
    # A story's time is only a guess at where a length starts.
    if anchor is None or anchor.year is None or length.anchor is Anchor.STORY:
        return (_piece(tag, A_LENGTH, Length(plain, now), _end_of_length(tag, length)),)
    reach = Reach.INCLUDED
    if isinstance(length.anchor, Anchor):
        reach = Reach.COUNTED
        if now and not distance(anchor, now):  # a tag's anchor is as coarse as its unit
            anchor = now
    if relation not in _FORWARD and relation not in _BACKWARD:
        return (_piece(tag, A_LENGTH, Length(plain, now)),)
    stretch = from_one_end(Moment(anchor), relation in _FORWARD, plain, reach)
    return (_piece(tag, A_STRETCH, stretch),)


def _end_of_length(tag: Phrase, length: Duration) -> int:
    """Before "old" or "of receipt", which tell what the length is for."""
    for part in tag.parts:
        if type(part) is Phrase and (
            part.value is tag.value
            or (type(part.value) is Duration and part.value.amounts == length.amounts)
        ):
            return _end_of_length(part, length)
    return tag.end
