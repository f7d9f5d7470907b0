"""Finds the words around an expression that tell its tense, its clause and its standing."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from itertools import compress, count
from typing import NamedTuple, TypeAlias

import regex

from fsttimex.engine.matching import UNTESTED
from fsttimex.engine.neighbours import BRANCHES_PER_RULE, Allowed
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
    everywhere: int  # the branches that need nothing `near`
    firsts: bytes  # by symbol, whether any branch allows it `at` the place

    def at(self, symbols: str, place: int, end: int = sys.maxsize) -> Found | None:
        """Nothing from `end` on is seen."""
        cues, allowed, everywhere, _ = self
        # Beyond either end, these indexes wrap around. No match needs a symbol there.
        ahead = place - len(symbols)
        possible = allowed[ord(symbols[place - 1])].before & allowed[ord(symbols[ahead])].at
        if possible:
            possible &= allowed[ord(symbols[ahead + 1])].after
            possible &= allowed[ord(symbols[place - 2])].two_before
        near, seen_back, seen_forth = everywhere, 0, 0
        while possible:
            bit = possible.bit_length() - 1
            cue, alphabet, back, forth, spans = cues[bit // BRANCHES_PER_RULE]
            first = place - back if place > back else 0
            if not near >> bit & 1:
                if back > seen_back or forth > seen_forth:
                    seen_back, seen_forth = back, forth
                    for symbol in symbols[first : place + forth]:
                        near |= allowed[ord(symbol)].near
                if not near >> bit & 1:
                    possible ^= 1 << bit
                    continue
            letters = symbols[first : place + forth if place + forth < end else end]
            letters = letters.translate(alphabet)
            if span := spans[letters if first else UNTESTED * (back - place) + letters]:
                return cue, place + span[0], place + span[1]
            possible &= (1 << bit - bit % BRANCHES_PER_RULE) - 1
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
        firsts = symbols[start:stop].translate(self.firsts).encode()
        for place in compress(count(start), firsts):
            following = allowed[ord(symbols[place + 1 - len(symbols)])]
            may_begin = place >= free and allowed[ord(symbols[place])].at & following.after
            if may_begin and (found := self.at(symbols, place, end)):
                yield found
                free = found[2]


class Cues(NamedTuple):
    verbs_ending: CueFinder
    verbs_beginning: CueFinder
    hints: CueFinder
    sentence_ends: CueFinder
    tense_before: CueFinder  # ending just where the expression starts
    tense_after: CueFinder
    standing_before: CueFinder
    standing_after: CueFinder
