"""A rule in the form that runs, and the phrases that it makes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import regex

from fsttimex.cascade.lexicon import Readings
from fsttimex.cascade.memo import Memo
from fsttimex.rules.formula import Formula
from fsttimex.rules.operators import NoMeaningError

# The class of what a veto has matched.
VETOED = "vetoed"
# The letter of the symbols that pass none of a rule's tests.
UNTESTED = " "
_REMEMBERED_RUNS = 1_000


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
    value: Any  # of a type that the checker has verified
    rule: CompiledRule
    origin: str  # the name of the last rule that did more than widen its head
    parts: list[Item]
    nested: tuple[Phrase, ...]
    link: str | None


Item: TypeAlias = Phrase | str
# For `str.translate`, which reads bytes fastest.
Table: TypeAlias = bytes | tuple[int, ...]


# A slot, the position of its item from the match's start, and the rest of its Group.
Captured: TypeAlias = tuple[int, int, str | None, object]
# A match: minus its length, its rule's order, its start and end among the items of a window, its
# rule and its captures. So the longest sorts first. Plain tuples are several times faster to make.
Candidate: TypeAlias = tuple[int, int, int, int, "CompiledRule", tuple[Captured, ...]]
# The start, end and captures of a match in a run of letters.
_InRun: TypeAlias = tuple[int, int, tuple[Captured, ...]]


@dataclass(eq=False, slots=True)
class CompiledRule:
    """`alphabet` maps each symbol to the coarser letter that `pattern` reads."""

    name: str
    place: str
    order: int
    stage: int
    alphabet: Table
    pattern: regex.Pattern[str]
    groups: tuple[Group, ...]
    slots: int
    when: Formula | None
    means: Formula | None
    makes: str | None
    has_head: bool  # the head is slot 0
    nested: tuple[int, ...]
    link: str | None
    # Nothing matches across an untested letter. A rule tells few of the runs between them apart,
    # so most are answered without the regex.
    matches: Memo[str, tuple[_InRun, ...]] = field(init=False)

    def __post_init__(self) -> None:
        self.matches = Memo(partial(_search, self.pattern, self.groups), _REMEMBERED_RUNS)


def _search(pattern: regex.Pattern[str], groups: tuple[Group, ...], run: str) -> tuple[_InRun, ...]:
    matches = []
    for match in pattern.finditer(run, overlapped=True):
        spans = match.regs
        start, end = spans[0]
        captures = []
        for number, slot, reading, constant in groups:
            if (position := spans[number][0]) >= 0:
                captures.append((slot, position - start, reading, constant))
        matches.append((start, end, tuple(captures)))
    return tuple(matches)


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
            item = items[start + position]
            values[slot] = readings[item][reading] if isinstance(item, str) else item.value
    if rule.when and ((holds := rule.when.evaluate(values)) is None or holds is False):
        raise NoMeaningError("its condition does not hold")
    value = None
    if rule.means and (value := rule.means.evaluate(values)) is None:
        raise NoMeaningError("a part that its meaning needs is absent")

    parts = items[start:end]
    nested: tuple[Phrase, ...] = ()
    for part in parts:
        if not isinstance(part, str) and part.nested:
            nested += part.nested
    core, kind, origin, link = bounds[start], rule.makes, rule.name, rule.link
    if rule.has_head or rule.nested:
        for slot, position, _, _ in captures:
            if isinstance(part := items[start + position], str):
                continue
            if slot == 0 and rule.has_head:
                kind, link = kind or part.kind, link or part.link
                if value is part.value:
                    core, origin = part.core, part.origin
            if slot in rule.nested and 0 <= position < end - start:
                nested += (replace(part, nested=()),)
    if kind is None:
        raise NoMeaningError("its head is a plain word, and it does not say what it makes")
    return Phrase(bounds[start], bounds[end], core, kind, value, rule, origin, parts, nested, link)
