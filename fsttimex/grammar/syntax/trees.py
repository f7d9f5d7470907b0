"""The parsed forms of patterns and of value expressions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

CASES = ("lower", "title", "upper", "capital")


@dataclass(frozen=True)
class Atom:
    """One token or phrase: a class in capitals, or a literal word."""

    name: str
    literal: bool = False
    case: str | None = None


@dataclass(frozen=True)
class Glue:
    """No space stands here."""


@dataclass(frozen=True)
class Sequence:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True)
class Repeat:
    part: Pattern
    least: int
    most: int


@dataclass(frozen=True)
class Capture:
    name: str
    part: Pattern


@dataclass(frozen=True)
class Unless:
    """Matches nothing, and only where `part` does not follow."""

    part: Pattern


Pattern: TypeAlias = Atom | Glue | Sequence | Choice | Repeat | Capture | Unless


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Number:
    value: float


@dataclass(frozen=True)
class Quoted:
    text: str


@dataclass(frozen=True)
class Call:
    """An operator, or a sign such as `+`, `<=` or `or`, with its arguments."""

    operator: str
    arguments: tuple[Expression, ...]


Expression: TypeAlias = Name | Number | Quoted | Call


def grouped(kind: type[Sequence | Choice], parts: list[Pattern]) -> Pattern:
    return parts[0] if len(parts) == 1 else kind(tuple(parts))


def walk(pattern: Pattern) -> Iterator[Pattern]:
    yield pattern
    if isinstance(pattern, Sequence | Choice):
        for part in pattern.parts:
            yield from walk(part)
    elif isinstance(pattern, Repeat | Capture | Unless):
        yield from walk(pattern.part)


def atoms(pattern: Pattern) -> Iterator[Atom]:
    return (part for part in walk(pattern) if isinstance(part, Atom))


def captures_in(pattern: Pattern) -> Iterator[Atom | Capture]:
    """The parts that have a name: captures, and classes under their own."""
    for part in walk(pattern):
        if isinstance(part, Capture) or (isinstance(part, Atom) and not part.literal):
            yield part


def states_after(
    pattern: Pattern, states: set[int], step: Callable[[Atom, int], int], direction: int = 1
) -> set[int]:
    """Where its matches lead from these states, if `step` moves a state over one token."""
    if isinstance(pattern, Atom):
        return {step(pattern, state) for state in states}
    if isinstance(pattern, Choice):
        return set().union(*(states_after(p, states, step, direction) for p in pattern.parts))
    if isinstance(pattern, Sequence):
        for part in pattern.parts[::direction]:
            states = states_after(part, states, step, direction)
    elif isinstance(pattern, Repeat):
        for done in range(pattern.most):
            ended = states if done >= pattern.least else set()
            states = ended | states_after(pattern.part, states, step, direction)
    return states


def may_be_empty(pattern: Pattern) -> bool:
    return not shortest(pattern)


def shortest(pattern: Pattern) -> int:
    """The fewest tokens that it can match."""
    if isinstance(pattern, Sequence):
        return sum(map(shortest, pattern.parts))
    if isinstance(pattern, Choice):
        return min(map(shortest, pattern.parts), default=1)
    if isinstance(pattern, Repeat):
        return pattern.least * shortest(pattern.part)
    if isinstance(pattern, Capture):
        return shortest(pattern.part)
    return int(isinstance(pattern, Atom))


def longest(pattern: Pattern) -> int:
    """The most tokens that it can match."""
    if isinstance(pattern, Sequence):
        return sum(map(longest, pattern.parts))
    if isinstance(pattern, Choice):
        return max(map(longest, pattern.parts), default=0)
    if isinstance(pattern, Repeat):
        return pattern.most * longest(pattern.part)
    if isinstance(pattern, Capture):
        return longest(pattern.part)
    return int(isinstance(pattern, Atom))


def overhang(pattern: Pattern) -> int:
    """How many tokens it may look at beyond the end of its match."""
    if isinstance(pattern, Sequence):
        beyond = 0
        for part in pattern.parts:
            beyond = max(beyond - shortest(part), overhang(part))
        return beyond
    if isinstance(pattern, Choice):
        return max(map(overhang, pattern.parts), default=0)
    if isinstance(pattern, Repeat | Capture):
        return overhang(pattern.part)
    if isinstance(pattern, Unless):
        return longest(pattern.part) + overhang(pattern.part)
    return int(isinstance(pattern, Glue))
