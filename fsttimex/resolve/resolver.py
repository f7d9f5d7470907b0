"""Turns each expression's meaning into a value, in text order."""

from __future__ import annotations

from fsttimex.resolve import dates, hours, lists, offsets, periods, spellings
from fsttimex.resolve.context import UNKNOWN, Context
from fsttimex.resolve.digressions import move_focus
from fsttimex.resolve.mention import Mention, Value
from fsttimex.resolve.topics import is_nowadays, topic
from fsttimex.temporal.arithmetic import NoSuchTimeError, place, settle, shift
from fsttimex.temporal.meanings import (
    ByTense,
    Duration,
    Generic,
    Leaning,
    Meaning,
    Measured,
    Modified,
    Nowadays,
    Offset,
    Period,
    Reference,
    Step,
    Time,
    Unvalued,
    Within,
    YearsAgo,
)
from fsttimex.temporal.occurrences import in_same, occurrence
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    DAY,
    DAY_PART,
    HOUR,
    MONTH,
    WEEK,
    WEEKEND,
    YEAR,
    YEARS_IN,
    Anchor,
    Relation,
    Unit,
)

_RELATIONS = {-1: Relation.PRECEDING, 0: Relation.AS_OF, 1: Relation.FOLLOWING}
_GEOLOGICAL_YEARS = 10_000
_NOW, _THEN, _EVENT, _STORY = Anchor.NOW, Anchor.THEN, Anchor.EVENT, Anchor.STORY


def _look_ahead(mentions: list[Mention]) -> None:
    upcoming = None
    for mention in reversed(mentions):
        mention.next_stated = upcoming
        point = mention.stated_point
        if point and point.year and point.unit <= YEAR and not point.century_open:
            upcoming = Point(MONTH if point.month else YEAR, point.year, point.month)


class Resolver:
    def __init__(self, context: Context) -> None:
        self._context = context

    def resolve_all(self, mentions: list[Mention]) -> None:
        """`mentions` are the outermost ones; those that are linked are resolved together."""
        if self._context.narrative:
            _look_ahead(mentions)
        members: list[Mention] = []
        for mention in mentions:
            if mention.phrase.link and mention.linked:
                members.append(mention)
            elif members:
                self._resolve_list([*members, mention])
                members = []
            else:
                self.resolve(mention)
                move_focus(mention, self._context)

    def resolve(self, mention: Mention, shared: Generic | None = None) -> None:
        for inner in mention.nested:
            self.resolve(inner)
        meaning: Meaning = mention.phrase.value
        while isinstance(meaning, Modified):
            mention.mod = mention.mod or meaning.mod
            meaning = meaning.time
        try:
            value = self._value(shared or meaning, mention)
        except NoSuchTimeError as error:
            mention.note("impossible", "{}", error)
            value = Unvalued(str(error))
            mention.mod = mention.relation = mention.anchor = None
        if isinstance(value, Point) and value.meridiem_open:
            value = hours.usual_half_of_day(value)
        mention.value = value

    def _resolve_list(self, members: list[Mention]) -> None:
        pivot = lists.fullest(members)
        self.resolve(members[pivot], lists.completed(members, pivot))
        for indexes, direction in (
            (range(pivot - 1, -1, -1), -1),
            (range(pivot + 1, len(members)), 1),
        ):
            for index in indexes:
                self._resolve_member(members[index], members[index - direction], direction)
        # A story goes on from the start of a range, and from the last member of a list.
        from_start = members[0].phrase.link == "range" and self._context.narrative
        for member in reversed(members) if from_start else members:
            move_focus(member, self._context)

    def _resolve_member(self, member: Mention, neighbour: Mention, direction: int) -> None:
        point, shared = member.stated_point, None
        if point and direction < 0 and hours.follows_its_day(point, member):
            point = None
        if point and isinstance(neighbour.value, Point):
            shared = lists.shared_with(point, neighbour.value, direction)
            if shared and direction > 0 and lists.runs_back(neighbour, shared, self._context):
                shared = lists.shared_with(point, neighbour.value, -1)
        if shared:
            member.counted_from = neighbour
            member.note("shared-fields", "taken from its neighbour, {}", neighbour.value)
        elif direction > 0:  # "in 1975 and the year after"
            move_focus(neighbour, self._context)
        self.resolve(member, Generic(shared) if shared else None)

    def _value(self, meaning: Meaning, mention: Mention, lean: int = 0) -> Value:
        context = self._context
        match meaning:
            case Point():
                return self._point(meaning, mention, lean)
            case Step():
                return self._step(meaning, mention)
            case Duration():
                return self._duration(meaning, mention)
            case Reference():
                mention.relation = _RELATIONS[meaning.side]
                mention.anchor = self._anchor(meaning.anchor, mention, DAY)
                return meaning
            case Within():
                return self._within(meaning, mention, lean)
            case Offset():
                return self._offset(meaning, mention)
            case Nowadays():
                is_present = is_nowadays(mention, context)
                return self._value(Reference(0) if is_present else meaning.time, mention)
            case Modified():
                return self._value(meaning.time, mention, lean)
            case Leaning():
                return self._value(meaning.time, mention, meaning.direction)
            case Generic(Point() as point):
                return settle(spellings.read_as_set(point, mention, context))
            case Generic():
                return self._value(meaning.time, mention)
            case Period():
                return periods.resolve(meaning, mention, context)
            case ByTense():
                agrees = context.direction(mention) * meaning.direction > 0
                return self._value(meaning.meaning if agrees else meaning.otherwise, mention)
            case Measured():
                mention.implied = self._offset(meaning.offset, mention)
                mention.mod = meaning.offset.duration.mod
                return meaning.offset.duration
        return meaning

    def _as_point(self, time: Time, mention: Mention, lean: int = 0) -> Point:
        """A time that another is counted from; the present is the time of speaking."""
        value = self._value(time, mention, lean)
        if isinstance(value, Reference):
            mention.relation = mention.anchor = None
            return self._context.now(mention) if value.side == 0 else UNKNOWN
        return value if isinstance(value, Point) else UNKNOWN

    def _anchor(self, anchor: Anchor | Time, mention: Mention, unit: Unit) -> Point:
        context = self._context
        if anchor is _NOW:
            return context.now(mention, unit)
        if not isinstance(anchor, Anchor):
            return self._as_point(anchor.time if isinstance(anchor, Nowadays) else anchor, mention)
        if anchor is Anchor.WRITING:
            return context.document_date(mention)
        if anchor is Anchor.TOPIC:
            about = topic(mention, context, unit)
            return context.use(about, mention) if about else context.document_date(mention)
        if (anchor is _EVENT or anchor is _STORY) and not (
            context.narrative and context.focus.latest()
        ):
            return UNKNOWN
        return context.then(mention, unit)

    def _point(self, point: Point, mention: Mention, lean: int) -> Point:
        context = self._context
        if point.order_open or point.century_open or point.era_open:
            point = spellings.read_as_set(point, mention, context)
        unit = point.open_unit
        if unit is None or unit > YEAR:
            return point if point.century_open else settle(point)
        if unit is DAY:
            return hours.fill_day(point, mention, context, self._peek)
        return dates.fill_date(settle(point), mention, context, lean)

    def _peek(self, mention: Mention) -> Point | None:
        """The value of a later expression, unless it waits for a day itself."""
        meaning = mention.phrase.value
        stated = mention.stated_point
        if (stated and stated.open_unit is DAY) or not isinstance(
            meaning, Point | Step | Within | Nowadays
        ):
            return None
        twin, shared = Mention(mention.phrase), None
        if stated and mention.linked and mention.next and not mention.next.linked:
            neighbour = self._peek(mention.next)  # "between 10 and 11 June"
            shared = neighbour and lists.shared_with(stated, neighbour, -1)
        self.resolve(twin, Generic(shared) if shared else None)
        return twin.value if isinstance(twin.value, Point) else None

    def _step(self, step: Step, mention: Mention) -> Point:
        steps, target, anchor = step
        if target is WEEKEND:
            target = Point(WEEKEND)
        if not isinstance(target, Point):
            self._keep_focus_from_comparison(mention, anchor, steps, target)
            start = self._anchor(anchor, mention, target)
            point = shift(start, steps, target)
            if steps > 0 and anchor is _THEN and self._lacks_antecedent(start, point, mention):
                return shift(UNKNOWN, steps, target)
            return point
        target = settle(spellings.read_as_set(target, mention, self._context))
        needed = DAY if target.open_unit is not YEAR else MONTH if self._context.narrative else YEAR
        point = self._anchor(anchor, mention, needed)
        if steps:
            for _ in range(abs(steps)):
                point = occurrence(target, point, 1 if steps > 0 else -1, strict=True)
            return point
        if anchor is _NOW and target.open_unit is WEEK:
            return occurrence(target, point, -1 if self._context.direction(mention) < 0 else 1)
        return in_same(target, point)

    def _keep_focus_from_comparison(
        self, mention: Mention, anchor: Anchor | Time, sign: int, unit: Unit
    ) -> None:
        """In news, "the year before" is a term of comparison: the text stays in its own year."""
        if sign < 0 and anchor is not _NOW and (unit >= MONTH or self._context.narrative):
            mention.moves_focus = False

    def _offset(self, offset: Offset, mention: Mention) -> Value:
        sign, duration, anchor = offset
        number, unit = duration.amounts[0].number, duration.unit
        start = self._anchor(anchor, mention, unit)
        if number is None:
            mention.relation, mention.anchor = _RELATIONS[sign], offsets.anchor_in_unit(start, unit)
            return Reference(sign)
        mention.mod = mention.mod or offsets.offset_mod(duration, sign)
        if sign < 0 and (years := number * YEARS_IN.get(unit, 0)) >= _GEOLOGICAL_YEARS:
            return YearsAgo(years)
        if unit <= HOUR and not start.knows(HOUR) and anchor is not _NOW:
            start = self._anchor(anchor, mention, DAY)
        self._keep_focus_from_comparison(mention, anchor, sign, unit)
        keep_day, in_years = not isinstance(anchor, Anchor), self._context.timex3
        point = offsets.moved(start, sign, duration, keep_day=keep_day, in_years=in_years)
        if sign > 0 and anchor is _THEN and self._lacks_antecedent(start, point, mention):
            return offsets.moved(UNKNOWN, sign, duration, keep_day=False, in_years=in_years)
        return point

    def _lacks_antecedent(self, start: Point, later: Point, mention: Mention) -> bool:
        """In news, "ten years later" cannot lie ahead if it is told in the past."""
        if not self._context.overshoots(start, later, mention):
            return False
        mention.note("no-antecedent", "counted from there, it would not have happened yet")
        mention.counted_from, mention.uses_date = None, False
        return True

    def _within(self, within: Within, mention: Mention, lean: int) -> Point:
        part: Point | None
        if isinstance(within.part, Point) and within.part.century_open:
            century = self._as_point(within.whole, mention, lean)
            return spellings.in_stated_century(within.part, century)
        if isinstance(within.part, Point):
            part = spellings.read_as_set(within.part, mention, self._context)
        else:
            part = self._repeated_part(within.part, mention)
        whole = self._as_point(within.whole, mention, lean)
        if part is None or (
            part.unit >= whole.unit and part.open_unit is not WEEK and whole.unit > DAY_PART
        ):
            return whole._replace(fiscal=part.fiscal) if part and part.fiscal else whole
        return hours.in_the_night(place(part, whole), whole, mention)

    def _repeated_part(self, part: Time, mention: Mention) -> Point | None:
        """For "the same month of 2003": the time under discussion, without its year."""
        mention.moves_focus = False
        if isinstance(part, Period):
            focused = self._context.focus.period(part.finest)
            point = focused and self._context.use(focused, mention)
        else:
            point = self._as_point(part, mention)
        return point._replace(year=None) if point else None

    def _duration(self, duration: Duration, mention: Mention) -> Duration:
        mod, relation, anchor = duration.mod, duration.relation, duration.anchor
        mention.mod = mod
        if relation is not None and anchor is not None:
            point = self._anchor(anchor, mention, duration.unit)
            if anchor is _STORY and point is UNKNOWN:
                return duration
            if not isinstance(anchor, Anchor):
                point = offsets.edge_of(point, relation, duration.unit)
            elif anchor is not _STORY:
                point = offsets.anchor_in_unit(point, duration.unit)
            mention.relation, mention.anchor = relation, point
        return duration
