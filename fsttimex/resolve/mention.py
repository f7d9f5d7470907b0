"""An expression on its way from a meaning to a value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from fsttimex.engine.rule import Phrase
from fsttimex.temporal.meanings import (
    Duration,
    Leaning,
    Modified,
    Recurrence,
    Reference,
    Unvalued,
    YearsAgo,
)
from fsttimex.temporal.notation import point_value
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import Mod, Relation

Value: TypeAlias = Point | Duration | Recurrence | Reference | Unvalued | YearsAgo

_LINK_TOKENS = 6


@dataclass(eq=False, repr=False, slots=True)
class Mention:
    """Positions count the document's tokens. The resolver fills in all that has a default."""

    phrase: Phrase
    start: int = field(init=False)
    end: int = field(init=False)
    previous: Mention | None = None  # among the outermost expressions
    next: Mention | None = None
    next_stated: Point | None = None  # in a narrative, the next date that has its year
    nested: Sequence[Mention] = ()
    value: Value | None = None
    alternatives: tuple[Value, ...] = ()  # a close runner-up
    mod: Mod | None = None
    relation: Relation | None = None
    anchor: Point | None = None  # ANCHOR_VAL
    counted_from: Mention | None = None  # the expression that the value depends on
    uses_date: bool = False  # whether it depends on the document's date
    direction: float | None = None  # of its tense, once that has been read
    verb_is_near: bool = False
    moves_focus: bool = True
    implied: Value | None = None  # for TIMEX3's empty tag
    reasons: list[str] | None = None  # kept only when explaining
    id: str = ""

    def __post_init__(self) -> None:
        self.start, self.end = self.phrase.start, self.phrase.end

    @property
    def linked(self) -> bool:
        """Whether it is in a range or a list with the next one."""
        following = self.next
        return bool(self.phrase.link and following and following.start - self.end <= _LINK_TOKENS)

    @property
    def stated_point(self) -> Point | None:
        """Its fields, if it is nothing but a date or an hour."""
        meaning = self.phrase.value
        while isinstance(meaning, Modified | Leaning):
            meaning = meaning.time
        return meaning if isinstance(meaning, Point) else None

    def note(self, policy: str, detail: str = "", *values: object) -> None:
        """Record a decision. `detail` is formatted only when explaining."""
        if self.reasons is not None:
            self.reasons.append(f"{policy}: {detail.format(*map(_shown, values))}")


def _shown(value: object) -> object:
    return point_value(value) if isinstance(value, Point) else value
