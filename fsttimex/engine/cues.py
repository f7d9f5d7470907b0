"""Finds the words around an expression that tell its tense, its clause and its standing."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

import regex

from fsttimex.engine.matching import UNTESTED
from fsttimex.engine.neighbours import BRANCHES_PER_RULE, Allowed, possible_at
from fsttimex.engine.signals import Signal


class Cue(NamedTuple):
    name: str
    place: str
    signal: Signal


# A cue, and the start and end of its `match`.
Found: TypeAlias = tuple[Cue, int, int]


class CompiledCue(NamedTuple):
    cue: Cue
    alphabet: str  # for each symbol, the coarser letter that the cue tells apart
    back: int  # how many tokens it can look at on each side of a place
    forth: int
    spans: Mapping[str, tuple[int, int] | None]  # as `span_in` gives them


def span_in(pattern: regex.Pattern[str], place: int, letters: str) -> tuple[int, int] | None:
    """The start and end of a cue's `match`, which is its only group, counted from the place."""
    match = pattern.match(letters, place, concurrent=False)
    return (match.start(1) - place, match.end(1) - place) if match else None


class CueFinder(NamedTuple):
    """Finds the first of its cues that holds at the place before a token."""

    cues: list[CompiledCue]  # the first stands last
    allowed: list[Allowed]  # by symbol

    def at(self, symbols: str, place: int, end: int = sys.maxsize) -> Found | None:
        """Nothing from `end` on is seen."""
        possible = possible_at(self.allowed, symbols, place)
        while possible:
            index = (possible.bit_length() - 1) // BRANCHES_PER_RULE
            cue, alphabet, back, forth, spans = self.cues[index]
            last = place + forth if place + forth < end else end
            if place >= back:
                letters = symbols[place - back : last].translate(alphabet)
            else:
                letters = UNTESTED * (back - place) + symbols[:last].translate(alphabet)
            if span := spans[letters]:
                return cue, place + span[0], place + span[1]
            possible &= (1 << index * BRANCHES_PER_RULE) - 1
        return None

    def backward(self, symbols: str, start: int, end: int) -> Iterator[Found]:
        """The matches that end at each place from `end` back to `start`, without overlaps."""
        allowed, place = self.allowed, min(end, len(symbols))
        while place > start:
            may_end = allowed[ord(symbols[place - 1])].before
            may_end = may_end and may_end & allowed[ord(symbols[place - 2])].two_before
            if may_end and (found := self.at(symbols, place, end)):
                yield found
                place = found[1]
            else:
                place -= 1

    def forward(self, symbols: str, start: int, stop: int, end: int) -> Iterator[Found]:
        """The matches that begin at each place from `start` up to `stop`, without overlaps."""
        allowed, free = self.allowed, start
        for place, symbol in enumerate(symbols[start:stop], start):
            if (
                allowed[ord(symbol)].at
                and place >= free
                and (found := self.at(symbols, place, end))
            ):
                yield found
                free = found[2]


class Cues(NamedTuple):
    verbs_ending: CueFinder
    verbs_beginning: CueFinder
    sentence_ends: CueFinder
    tense_before: CueFinder  # ending just where the expression starts
    tense_after: CueFinder
    standing_before: CueFinder
    standing_after: CueFinder
