"""Finds a rule's matches in a run of the letters that it tests."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import regex

from fsttimex.engine.memo import LONGEST_KEY

# The letter of the symbols that pass none of a rule's tests. Nothing matches across it.
UNTESTED = " "
_REMEMBERED_RUNS = 1_000


class Group(NamedTuple):
    """A regex group around one word class that fills a slot of the rule's formulas."""

    number: int
    slot: int
    reading: str | None  # the class whose value is read; None where `constant` is the value
    constant: object


class Outline(NamedTuple):
    """What tells, without the regex, which part of a run can matter."""

    shortest: int  # a match with the contexts that it needs
    never_first: str
    never_last: str
    seen_before: int
    seen_after: int


# A slot, the position of its item from the match's start, and the rest of its Group.
Captured: TypeAlias = tuple[int, int, str | None, object]
# The start, end and captures of a match.
Match: TypeAlias = tuple[int, int, tuple[Captured, ...]]


class Matcher:
    """A rule tells few runs apart, so most of them are `known` and need no call of `matches`."""

    __slots__ = ("_groups", "_outline", "_pattern", "known")

    def __init__(self, pattern: regex.Pattern[str], groups: list[Group], outline: Outline) -> None:
        self._pattern = pattern
        self._groups = [(*group,) for group in groups]  # a plain tuple unpacks faster
        self._outline = (*outline,)
        self.known: dict[str, tuple[Match, ...]] = {}

    def matches(self, run: str) -> tuple[Match, ...]:
        shortest, never_first, never_last, seen_before, seen_after = self._outline
        size, known = len(run), self.known
        first, last = size - len(run.lstrip(never_first)), len(run.rstrip(never_last))
        cut = first - seen_before if first > seen_before else 0
        if size < shortest or first >= last:
            found: tuple[Match, ...] = ()
        elif not cut and last + seen_after >= size:
            found = self._search(run)
        else:
            part = run[cut : last + seen_after]
            in_part = known.get(part)
            found = self.matches(part) if in_part is None else in_part
            if cut and found:
                found = tuple([(start + cut, end + cut, caught) for start, end, caught in found])
        if len(known) >= _REMEMBERED_RUNS:
            known.clear()
        if size <= LONGEST_KEY:
            known[run] = found
        return found

    def _search(self, run: str) -> tuple[Match, ...]:
        matches = []
        # On so few letters, letting other threads run would cost more than the search.
        for match in self._pattern.finditer(run, overlapped=True, concurrent=False):
            spans = match.regs
            start, end = spans[0]
            captures = []
            for number, slot, reading, constant in self._groups:
                if (position := spans[number][0]) >= 0:
                    captures.append((slot, position - start, reading, constant))
            matches.append((start, end, tuple(captures)))
        return tuple(matches)
