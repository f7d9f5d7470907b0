"""Operators for times that depend on an anchor, a tense or the context."""

from __future__ import annotations

from fsttimex.temporal.errors import NoMeaningError
from fsttimex.temporal.meanings import (
    ByTense,
    Duration,
    Either,
    Generic,
    Leaning,
    Measured,
    Modified,
    Named,
    Naming,
    Offset,
    Period,
    Recurrence,
    Reference,
    Step,
    Time,
    Unvalued,
)
from fsttimex.temporal.operators.registry import Same, operator, plain_point, whole_number
from fsttimex.temporal.units import (
    MONTH,
    Anchor,
    Mod,
    Unit,
)


@operator
def step(steps: float, what: Unit | Time, anchor: Anchor | Time = Anchor.NOW) -> Time:
    """The previous (-1), same (0) or next (1) unit or occurrence: last week, next Monday."""
    if isinstance(what, Modified):
        return Modified(what.mod, step(steps, what.time, anchor))
    if isinstance(what, Offset):  # a feast counted from another
        return what._replace(anchor=step(steps, _anchor_time(what), anchor))
    target = what if isinstance(what, Unit) else plain_point(what)
    return Step(whole_number(steps, -9, 9), target, anchor)


def _anchor_time(offset: Offset) -> Time:
    if isinstance(offset.anchor, Anchor):
        raise NoMeaningError("a plain date is needed")
    return offset.anchor


@operator
def offset(sign: float, length: Duration, anchor: Anchor | Time = Anchor.NOW) -> Time:
    """A duration before (-1) or after (1) the anchor: three days ago."""
    return Offset(whole_number(sign, -1, 1), length, anchor)


@operator
def anchor(name: str) -> Time:
    """The time of a named event: `offset(1, LENGTH, anchor("surgery"))`."""
    return Named(name)


@operator
def sets_anchor(event: Time, time: Time) -> Time:
    """The same time, which from here on dates the event: `sets_anchor(anchor("closing"), DATE)`."""
    if not isinstance(event, Named):
        raise NoMeaningError("a named event is needed")
    return Naming(event.name, time)


@operator
def measured(time: Time) -> Time:
    """An offset that TIMEX3 writes as a duration, with an empty tag for the point."""
    if not isinstance(time, Offset):
        raise NoMeaningError("an offset is needed")
    return Measured(time)


@operator
def period(finest: Unit | None = None) -> Time:
    """The time under discussion; with a unit, the latest part of a year that is no finer."""
    return Period(finest)


@operator
def year_on_year(years: float, finest: Unit = MONTH) -> Time:
    """The month or quarter under discussion so many years on; without one, just that year."""
    return Period(finest, whole_number(years, -100, 100))


@operator
def reference(side: float, anchor: Anchor = Anchor.NOW) -> Time:
    """`PAST_REF` (-1), `PRESENT_REF` (0) or `FUTURE_REF` (1)."""
    return Reference(whole_number(side, -1, 1), anchor)


@operator
def no_value() -> Time:
    """A tag without a value."""
    return Unvalued()


@operator
def so_far(unit: Unit) -> Time:
    """The current unit, of which `extract` gives only the part that has gone by: year to date."""
    return Leaning(-1, Step(0, unit, Anchor.NOW))


@operator
def lean(direction: float, time: Time) -> Time:
    """The same time, sought backward (-1) or forward (1) whatever the tense."""
    return Leaning(whole_number(direction, -1, 1), time)


@operator
def generic(time: Time) -> Time:
    """The same time with its open fields left open: `XXXX-05`."""
    return Generic(time)


@operator
def if_future(future: Time | Duration, otherwise: Time | Duration) -> Time:
    """The first meaning in a clause about the future, else the second: in two days."""
    return ByTense(1, future, otherwise)


@operator
def if_past(past: Time | Duration, otherwise: Time | Duration) -> Time:
    """The first meaning in a clause about the past, else the second."""
    return ByTense(-1, past, otherwise)


@operator
def nowadays(time: Time) -> Time:
    """The same day, or `PRESENT_REF` where the text sets it against a distant past."""
    return Either(time, Reference(0, Anchor.WRITING))


@operator
def mod(modifier: Mod | None, what: Same) -> Same:
    """The same meaning with a MOD, if one is present."""
    if modifier is None or isinstance(what, Recurrence):
        return what
    if modifier is Mod.APPROX and isinstance(what, Modified):
        return what  # "around the end of May" is still its end
    if isinstance(what, Duration):
        return what._replace(mod=modifier)
    return Modified(modifier, what)
