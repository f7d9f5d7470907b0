"""A rule in the form that runs, and the phrases that it makes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import regex

from fsttimex.cascade.memo import Memo
from fsttimex.cascade.vocabulary import Readings
from fsttimex.rules.formula import Formula
from fsttimex.rules.operators import NoMeaningError

# The class of what a veto has matched.
VETOED = "vetoed"
_REMEMBERED_WINDOWS = 2_000


class Group(NamedTuple):
    """A regex group around one word class that fills a slot of the rule's formulas."""

    number: int
    slot: int
    reading: str | None  # the class whose value is read; None where `constant` is the value
    constant: object


@dataclass(slots=True)
class Phrase:
    """A rule's result. Positions count tokens from the start of the text."""

    start: int
    end: int
    core: int  # where the head starts, behind the articles and prepositions added to it
    kind: str
    value: object
    rule: CompiledRule
    origin: str  # the name of the last rule that did more than widen its head
    parts: list[Item]
    nested: tuple[Phrase, ...]
    link: str | None


Item: TypeAlias = Phrase | str


class Candidate(NamedTuple):
    """A match. Positions count the items of a window; the longest sorts first."""

    shortness: int
    order: int
    start: int
    end: int
    rule: CompiledRule
    captures: tuple[tuple[int, int, str | None, object], ...]  # slot, position, as in Group


@dataclass(eq=False)
class CompiledRule:
    """`alphabet` maps each symbol to the coarser letter that `pattern` reads."""

    name: str
    place: str
    order: int
    alphabet: str
    pattern: regex.Pattern[str]
    groups: tuple[Group, ...]
    slots: int
    when: Formula | None
    means: Formula | None
    makes: str | None
    has_head: bool  # the head is slot 0
    nested: tuple[int, ...]
    link: str | None

    @cached_property
    def candidates(self) -> Memo[str, tuple[Candidate, ...]]:
        """A rule tells few strings of letters apart, so most are answered without the regex."""
        return Memo(self._candidates, _REMEMBERED_WINDOWS)

    def _candidates(self, letters: str) -> tuple[Candidate, ...]:
        found = []
        for match in self.pattern.finditer(letters, overlapped=True):
            spans = match.regs
            captures = [
                (slot, position, reading, constant)
                for number, slot, reading, constant in self.groups
                if (position := spans[number][0]) >= 0
            ]
            start, end = spans[0]
            found.append(Candidate(start - end, self.order, start, end, self, tuple(captures)))
        return tuple(found)


def build(
    candidate: Candidate, items: list[Item], bounds: list[int], readings: Mapping[str, Readings]
) -> Phrase:
    """`bounds` has the token at which each item starts. Raises NoMeaningError."""
    _, _, start, end, rule, captures = candidate
    values: list[object] = [None] * rule.slots
    for slot, position, reading, constant in captures:
        if reading is None:
            values[slot] = constant
        else:
            item = items[position]
            values[slot] = readings[item][reading] if isinstance(item, str) else item.value
    if rule.when and ((holds := rule.when.evaluate(values)) is None or holds is False):
        raise NoMeaningError("its condition does not hold")
    value = None
    if rule.means and (value := rule.means.evaluate(values)) is None:
        raise NoMeaningError("a part that its meaning needs is absent")

    parts = items[start:end]
    nested: tuple[Phrase, ...] = ()
    for part in parts:
        if not isinstance(part, str):
            nested += part.nested
    core, kind, origin, link = bounds[start], rule.makes, rule.name, rule.link
    if rule.has_head or rule.nested:
        for slot, position, _, _ in captures:
            if isinstance(part := items[position], str):
                continue
            if slot == 0 and rule.has_head:
                kind, link = kind or part.kind, link or part.link
                if value is part.value:
                    core, origin = part.core, part.origin
            if slot in rule.nested and start <= position < end:
                nested += (replace(part, nested=()),)
    if kind is None:
        raise NoMeaningError("its head is a plain word, and it does not say what it makes")
    return Phrase(bounds[start], bounds[end], core, kind, value, rule, origin, parts, nested, link)
