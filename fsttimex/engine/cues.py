"""Finds the words around an expression that tell its tense, its clause and its standing."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import regex

from fsttimex.engine.signals import Signal

# How many tokens on each side of a place tell which cues are tried there.
NEIGHBOURS = 2


class Cue(NamedTuple):
    name: str
    place: str
    signal: Signal


# A cue, and the start and end of its `match`.
Found: TypeAlias = tuple[Cue, int, int]


class Option(NamedTuple):
    """One alternative of a cue. It needs one of its `keys` within so many tokens of the place."""

    keys: frozenset[str]
    back: int
    forth: int
    cue: Cue
    pattern: regex.Pattern[str]  # of the whole cue; its only group is the `match`
    later: int  # the bits of the cues after it


class CueFinder:
    """Finds the first of its cues that holds at a place between two tokens.

    Each option has a bit, the highest for the first. The regexes are seldom run: `allowed` has the
    options that each letter allows as one of the two tokens before the place and the two after it.
    """

    __slots__ = ("_after", "_before", "_options", "_two_after", "_two_before")

    def __init__(self, options: list[Option], allowed: list[list[int]]) -> None:
        self._options = [(*option,) for option in options]  # a plain tuple unpacks faster
        self._two_before, self._before, self._after, self._two_after = allowed

    def at(self, letters: str, place: int, end: int = sys.maxsize) -> Found | None:
        """Nothing from `end` on is seen."""
        # Beyond either end, these indexes wrap around. No match needs a letter there.
        after = place - len(letters)
        possible = self._before[ord(letters[place - 1])] & self._after[ord(letters[after])]
        if possible:
            possible &= self._two_before[ord(letters[place - 2])]
            possible &= self._two_after[ord(letters[after + 1])]
        while possible:
            bit = possible.bit_length() - 1
            keys, back, forth, cue, pattern, later = self._options[bit]
            if keys.isdisjoint(letters[place - back if place > back else 0 : place + forth]):
                possible ^= 1 << bit
            elif match := pattern.match(letters, place, end, concurrent=False):
                return cue, match.start(1), match.end(1)
            else:
                possible &= later
        return None

    def backward(self, letters: str, start: int, end: int) -> Iterator[Found]:
        """The matches that end at each place from `end` back to `start`, without overlaps."""
        before, two_before = self._before, self._two_before
        place = min(end, len(letters))
        while place > start:
            may_end = before[ord(letters[place - 1])] & two_before[ord(letters[place - 2])]
            if may_end and (found := self.at(letters, place, end)):
                yield found
                place = found[1]
            else:
                place -= 1

    def forward(self, letters: str, start: int, stop: int, end: int) -> Iterator[Found]:
        """The matches that begin at each place from `start` up to `stop`, without overlaps."""
        after, free = self._after, start
        for place, letter in enumerate(letters[start:stop], start):
            if after[ord(letter)] and place >= free and (found := self.at(letters, place, end)):
                yield found
                free = found[2]


class Cues(NamedTuple):
    """The first two read a scan's `verbs`, and the others its field of the same name."""

    verbs_ending: CueFinder
    verbs_beginning: CueFinder
    sentence_ends: CueFinder
    tense_before: CueFinder  # ending just where the expression starts
    tense_after: CueFinder
    standing_before: CueFinder
    standing_after: CueFinder
