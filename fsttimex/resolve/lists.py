"""Members of a range or a list share their open fields, also across the end of a year."""

from __future__ import annotations

from fsttimex.resolve.context import Context
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.spellings import in_century_of, in_era_of
from fsttimex.temporal.arithmetic import NoSuchTimeError, days, on_day, place
from fsttimex.temporal.meanings import Generic, Offset, Step
from fsttimex.temporal.occurrences import occurrence
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, MILLENNIUM, WEEK, YEAR, Anchor


def fullest(members: list[Mention]) -> int:
    """The index of the member that leaves the least open, from which the others are counted."""

    def fullness(index: int) -> tuple[int, int]:
        point = members[index].stated_point
        if point is None:
            return (0 if _is_anaphoric(members[index]) else MILLENNIUM), 0
        doubts = bool(point.century_open) * 2 + bool(point.era_open) + bool(point.meridiem_open)
        return (point.open_unit or MILLENNIUM + 1), -doubts

    return max(range(len(members)), key=fullness)


def _is_anaphoric(member: Mention) -> bool:
    """In "on Monday and the day after", the second waits for the first."""
    meaning = member.phrase.value
    return isinstance(meaning, Step | Offset) and meaning.anchor is Anchor.THEN


def completed(members: list[Mention], index: int) -> Generic | None:
    """The "7, 2016" of "November 5-7, 2016" has its month in an earlier member."""
    point = members[index].stated_point
    if point and point.year and point.day and not point.month:
        for earlier in (member.stated_point for member in reversed(members[:index])):
            if earlier and earlier.month:
                return Generic(point._replace(month=earlier.month))
    return None


def shared_with(point: Point, neighbour: Point, direction: int) -> Point | None:
    """The member just before (-1) or after (1) its resolved neighbour, if they share fields."""
    try:
        return None if point.order_open else _beside(point, neighbour, direction)
    except NoSuchTimeError:
        return None  # resolving it alone reports the impossible date


def runs_back(previous: Mention, as_next: Point, context: Context) -> bool:
    """In "it fell in August and July", the next July would not have come yet."""
    return (
        previous.phrase.link == "list"
        and isinstance(previous.value, Point)
        and as_next.unit >= DAY
        and context.overshoots(previous.value, as_next, previous)
    )


def _beside(point: Point, neighbour: Point, direction: int) -> Point | None:
    if point.century_open:
        return in_century_of(point, neighbour)
    if point.era_open:
        return in_era_of(point, neighbour)
    unit = point.open_unit
    if unit is DAY and neighbour.unit <= DAY:
        return _hour_beside(point, neighbour, direction) if neighbour.unit < DAY else None
    if unit is None or unit > YEAR or unit is DAY or (unit is WEEK and not neighbour.knows(DAY)):
        return None
    if neighbour.year is None:
        return place(point, neighbour) if unit < YEAR else None
    if neighbour.unit > max(point.unit, DAY) and not neighbour.month:
        return None  # "from May to 2010"
    return occurrence(point, neighbour, direction)


def _hour_beside(point: Point, neighbour: Point, direction: int) -> Point:
    if point.hour is not None and neighbour.hour is not None:
        other = neighbour.hour * 60 + (neighbour.minute or 0)

        def wait(hour: int) -> int:
            return (hour * 60 + (point.minute or 0) - other) * direction

        halves = (point.hour, point.hour + 12) if point.meridiem_open else (point.hour,)
        hour = min(halves, key=lambda hour: (wait(hour) - 1) % 1440)
        crosses_midnight = wait(hour) < 0
        zone = neighbour.zone if point.zone is None else point.zone
        point = point._replace(hour=hour, meridiem_open=None, zone=zone)
    else:
        crosses_midnight = False
    if not neighbour.knows(DAY):
        return point
    return on_day(point, days(neighbour)[0] + direction * crosses_midnight)
