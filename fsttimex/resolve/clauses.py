"""Finds a text's sentences, and the cues around a place in it. Positions count tokens."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from fsttimex.engine.cues import Cues, Found
from fsttimex.engine.scan import Scan
from fsttimex.engine.signals import Signal

# No cue counts from further away, so a text without full stops costs no more than another.
_REACH = 40
# How much of the expression itself the `right` context of a cue before it can see.
_LOOK_AHEAD = 3
_CLAUSE, _SENTENCE, _REPORT = Signal.CLAUSE, Signal.SENTENCE, Signal.REPORT
_NO_VERBS = frozenset({Signal.IGNORE, _CLAUSE})
# The items of a list need no full stop, and share no verb.
_NEW_ITEM = re.compile(r"[^:\s]\s*\n[ \t>]*(?:[-*•+|]\s|#|\w\w?[.)]\s)")


class Clauses:
    def __init__(self, cues: Cues, scan: Scan, cues_used: set[str] | None) -> None:
        self._cues, self._symbols, self.tokens = cues, scan.symbols, scan.tokens
        self._cues_used, size = cues_used, len(scan.tokens)
        ends = self._consulted(cues.sentence_ends.forward(scan.symbols, 0, size, size))
        self._ends = sorted({0, size, *(end for _, _, end in ends)})
        # A full stop and the blank line behind it end one sentence.
        self._ends[1:] = [b for a, b in pairwise(self._ends) if b > a + 1 or b == size]

    def sentence_at(self, position: int) -> int:
        return bisect(self._ends, position) - 1

    def bounds(self, first: int, last: int) -> tuple[int, int]:
        """Where these sentences start and end."""
        return self._ends[max(first, 0)], self._ends[min(last + 1, len(self._ends) - 1)]

    def hints_in(self, first: int, last: int, around: int) -> Iterator[Found]:
        """Those in these sentences, within reach of a position."""
        return self._cues.hints.forward(self._symbols, *self._stretch(first, last, around))

    def verbs_in(self, first: int, last: int, around: int) -> Iterator[Found]:
        finder = self._cues.verbs_beginning
        return finder.forward(self._symbols, *self._stretch(first, last, around))

    def _stretch(self, first: int, last: int, around: int) -> tuple[int, int, int]:
        start, end = self.bounds(first, last)
        end = min(end, around + _REACH)
        return max(start, around - _REACH), end, end + _REACH

    def touching(self, core: int, end: int) -> Found | None:
        """A cue beside the expression that tells its tense, such as "since"."""
        cues, symbols = self._cues, self._symbols
        return cues.tense_before.at(symbols, core) or cues.tense_after.at(symbols, end)

    def standing(self, core: int, end: int) -> Found | None:
        cues, symbols = self._cues, self._symbols
        return cues.standing_before.at(symbols, core) or cues.standing_after.at(symbols, end)

    def verb(self, start: int, end: int) -> Found | None:
        """The nearest verb on the left in the clause, then on the right, then further left."""
        crossed, first = False, max(start - _REACH, 0)
        cues = self._cues.verbs_ending.backward(self._symbols, first, start + _LOOK_AHEAD)
        for found in self._consulted(cues):
            signal, verb_end = found[0].signal, found[2]
            if verb_end > start:
                continue
            if signal is _SENTENCE or self._are_apart(verb_end, start):
                break
            if signal is _CLAUSE and not crossed:
                if right := self._verb_after(end, _CLAUSE):
                    return right
                crossed = True
            elif signal not in _NO_VERBS:
                # "said the vote on Friday will…": the expression is in the complement.
                reports = signal is _REPORT and verb_end < start - 1
                right = self._verb_after(end, _CLAUSE) if reports else None
                return right if right and right[1] == end else found
        return self._verb_after(end, _SENTENCE)

    def _verb_after(self, end: int, limit: Signal) -> Found | None:
        cues = self._cues.verbs_beginning.forward(self._symbols, end, end + _REACH, end + _REACH)
        for found in self._consulted(cues):
            if found[0].signal in (limit, _SENTENCE) or self._are_apart(end, found[1]):
                break
            if found[0].signal not in _NO_VERBS:
                return found
        return None

    def _are_apart(self, end: int, start: int) -> bool:
        between = "".join(self.tokens[end - 1 : start + 1])
        return "\n" in between and bool(_NEW_ITEM.search(between))

    def _consulted(self, cues: Iterator[Found]) -> Iterator[Found]:
        return cues if self._cues_used is None else map(self._noted, cues)

    def _noted(self, found: Found) -> Found:
        assert self._cues_used is not None
        self._cues_used.add(found[0].name)
        return found
