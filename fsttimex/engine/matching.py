"""Finds a rule's matches in a run of the letters that it tests."""

from __future__ import annotations

from itertools import compress, count
from typing import NamedTuple

import regex

# The letter of the symbols that pass none of a rule's tests. Nothing matches across it.
UNTESTED = " "
# A rule tells few runs apart, so most need no search.
REMEMBERED_RUNS = 500


class Capture(NamedTuple):
    """What one item of a match puts into a slot of the rule's formulas."""

    slot: int
    reading: str | None  # the class whose value is read; None where `constant` is the value
    constant: object


class Match(NamedTuple):
    start: int
    length: int
    captures: tuple[tuple[int, Capture], ...]  # each behind its distance from the start


def matches_in(
    pattern: regex.Pattern[str], groups: list[tuple[Capture, ...]], run: str
) -> tuple[Match, ...]:
    """The longest match from each start. `groups` has what each group of the regex captures."""
    matches = []
    # On so few letters, letting other threads run would cost more than the search.
    for match in pattern.finditer(run, overlapped=True, concurrent=False):
        start, end = match.span()
        captures = [
            (match.start(number) - start, capture)
            for number in compress(count(1), match.groups())
            for capture in groups[number - 1]
        ]
        matches.append(Match(start, end - start, tuple(captures)))
    return tuple(matches)
