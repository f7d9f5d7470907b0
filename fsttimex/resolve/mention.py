"""An expression on its way from a meaning to a value, with what its surroundings tell."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from fsttimex.engine.cues import Found
from fsttimex.engine.rule import Phrase
from fsttimex.engine.signals import Signal
from fsttimex.resolve.clauses import Clauses
from fsttimex.temporal.meanings import (
    Duration,
    Leaning,
    Modified,
    Naming,
    Recurrence,
    Reference,
    Unvalued,
    YearsAgo,
)
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import DAY, Mod, Relation, Unit

Value: TypeAlias = Point | Duration | Recurrence | Reference | Unvalued | YearsAgo

_LINK_TOKENS, _VERB_TOKENS, _QUOTATION = 6, 3, 100
# Its group holds a mark that opens.
_QUOTATION_MARK = re.compile(r'([“«]|(?<![^\s(])"(?=\S))|["”»]')
# An expression within so many tokens of its sentence's start opens it.
_OPENING = 3
DIRECTIONS: dict[Signal | None, int] = {
    **dict.fromkeys((Signal.PAST, Signal.REPORT, Signal.FLASHBACK), -1),
    Signal.FUTURE: 1,
}

if TYPE_CHECKING:
    lazy = cached_property
else:

    class lazy(cached_property):
        """Without the lock that makes it slow in Python 3.11."""

        def __get__(self, mention, owner=None):
            value = mention.__dict__[self.attrname] = self.func(mention)
            return value


class Mention:
    """Positions count the document's tokens. The resolver fills in all that has a default."""

    previous: Mention | None = None  # among the outermost expressions
    next: Mention | None = None
    outer: Mention | None = None
    nested: Sequence[Mention] = ()
    neighbour: Mention | None = None  # the member of its range or list that was resolved before it
    value: Value | None = None
    alternatives: tuple[Value, ...] = ()  # a close runner-up
    mod: Mod | None = None
    relation: Relation | None = None
    anchor: Point | None = None  # what a duration or a reference lies against
    stated_anchor: Point | None = None  # as its words give it, in their precision
    counted_from: Mention | None = None  # the expression that the value depends on
    uses_date: bool = False  # whether it depends on the document's date
    counted_in: Unit | None = None  # of an offset in decades or more, whose value is a year
    implied: Value | None = None  # the time that a measured offset leads to
    digresses: bool = False
    stands: Unit | None = None  # the unit in which it recurs, if it was found to have no date
    reasons: list[str] | None = None  # these two are kept only when explaining
    cues: set[str] | None = None
    id: str = ""

    def __init__(self, phrase: Phrase, clauses: Clauses) -> None:
        self.phrase, self.start, self.end, self.clauses = phrase, phrase.start, phrase.end, clauses
        self.sentence = clauses.sentence_at(phrase.start)
        meaning = phrase.value
        while isinstance(meaning, Modified | Leaning | Naming):
            meaning = meaning.time
        self.meaning = meaning  # without what only qualifies it
        self.stated: Point | None = meaning if isinstance(meaning, Point) else None

    @property
    def linked(self) -> bool:
        """Whether it is in a range or a list with the next one."""
        return bool(self.phrase.link and self.next and self.next.start - self.end <= _LINK_TOKENS)

    @property
    def is_an_hour(self) -> bool:
        """Or a part of the day: it waits for its day."""
        return bool(self.stated and self.stated.open_unit is DAY)

    @property
    def opens_sentence(self) -> bool:
        return self.start - self.clauses.bounds(self.sentence, self.sentence)[0] < _OPENING

    @property
    def is_quoted(self) -> bool:
        """Whether a quotation mark is open in its paragraph."""
        before = "".join(self.clauses.tokens[max(self.start - _QUOTATION, 0) : self.start])
        marks = _QUOTATION_MARK.findall(before.rpartition("\n\n")[2] + "_")
        return bool(marks and marks[-1])

    @lazy
    def touching(self) -> Signal | None:
        """What a cue beside it tells of its tense."""
        return self._signal("tense", self.clauses.touching(self.phrase.core, self.end))

    @lazy
    def verb_cue(self) -> Found | None:
        return self.clauses.verb(self.start, self.end)

    @lazy
    def verb(self) -> Signal | None:
        return self._signal("tense", self.verb_cue)

    @property
    def follows_its_verb(self) -> bool:
        """As closely as in "will be back on"."""
        return bool(self.verb_cue and 0 <= self.start - self.verb_cue[2] <= _VERB_TOKENS)

    @lazy
    def tense(self) -> Signal | None:
        return self.touching or self.verb

    @lazy
    def direction(self) -> int:
        """-1 if it is told in the past, 1 in the future, else 0."""
        return DIRECTIONS.get(self.tense, 0)

    @lazy
    def standing(self) -> Signal | None:
        return self._signal("standing", self.clauses.standing(self.phrase.core, self.end))

    @lazy
    def hints(self) -> list[Signal | None]:
        """What its sentence is about."""
        cues = self.clauses.hints_in(self.sentence, self.sentence, self.start)
        return [self._signal("sentence", found) for found in cues]

    @lazy
    def passage(self) -> list[Signal | None]:
        """The hints of its sentence and of those beside it."""
        cues = self.clauses.hints_in(self.sentence - 1, self.sentence + 2, self.start)
        return [self._signal("", found) for found in cues]

    @lazy
    def verbs_around(self) -> list[Signal | None]:
        """The verbs of the same sentences."""
        cues = self.clauses.verbs_in(self.sentence - 1, self.sentence + 2, self.start)
        return [self._signal("", found) for found in cues]

    def _signal(self, topic: str, found: Found | None) -> Signal | None:
        if found and self.reasons is not None and self.cues is not None:
            cue, start, end = found
            self.cues.add(cue.name)
            words = "".join(self.clauses.tokens[start:end]).strip()
            source = f' from "{words}"' if words else ""
            if topic:
                self.reasons.append(f"{topic}: {cue.signal}{source} ({cue.name}, {cue.place})")
        return found[0].signal if found else None
