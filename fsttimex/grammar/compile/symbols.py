"""Sets of symbols, kept as one bit each."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, reduce
from operator import or_

from fsttimex.engine.lexicon import FUNCTION_WORD, WORD
from fsttimex.engine.vocabulary import GLUED, LOWER, TITLE, UPPER, VARIANTS
from fsttimex.grammar.syntax.trees import Atom, Choice, Glue, Pattern, Repeat, Sequence

# The set of all symbols, however many there are.
ANYTHING = -1
# How many ordinary words a function word, a number or a sign counts for.
_COMMON = 10
_CASES = {
    None: (LOWER, TITLE, UPPER),
    "lower": (LOWER,),
    "title": (TITLE,),
    "upper": (UPPER,),
    "capital": (TITLE, UPPER),
}


def members(mask: int) -> list[int]:
    """The symbols of a set that is kept as one bit each."""
    return [match.start() for match in re.finditer("1", f"{mask:b}"[::-1])]


class Symbols:
    """The symbols of a whole language; `kinds` lists each one's readings."""

    def __init__(self, kinds: list[frozenset[str]]) -> None:
        self.count = len(kinds) * VARIANTS
        self._kinds_with: dict[str, list[int]] = defaultdict(list)
        for index, readings in enumerate(kinds):
            for reading in readings:
                self._kinds_with[reading].append(index)
        self._all = (1 << self.count) - 1
        self.glued = sum(1 << code for code in range(self.count) if code % VARIANTS >= GLUED)
        self.mask = cache(self._mask)

    def _mask(self, reading: str, case: str | None = None) -> int:
        return sum(1 << code for code in self.having(reading, case))

    def commonness(self, symbols: int) -> int:
        """A guess at how often one of them occurs."""
        symbols &= self._all
        common = self.mask(FUNCTION_WORD) | ~self.mask(WORD)
        return symbols.bit_count() + _COMMON * (symbols & common).bit_count()

    def memberships(self, sets: list[int]) -> list[int]:
        """For each symbol, a bit for each of the sets that holds it."""
        rows = "".join(f"{symbols & self._all:0{self.count}b}" for symbols in reversed(sets))
        return [int(rows[column :: self.count] or "0", 2) for column in range(self.count)][::-1]

    def having(self, reading: str, case: str | None = None) -> list[int]:
        return [
            kind * VARIANTS + variant + glue
            for kind in self._kinds_with.get(reading, ())
            for variant in _CASES[case]
            for glue in (0, GLUED)
        ]


def edge(pattern: Pattern, symbols: Symbols, direction: int) -> tuple[int, bool]:
    """The first (1) or last (-1) symbols of a match, and whether it may be empty."""
    if isinstance(pattern, Atom):
        return symbols.mask(pattern.name, pattern.case), False
    if isinstance(pattern, Repeat):
        found, may_be_empty = edge(pattern.part, symbols, direction)
        return found, may_be_empty or not pattern.least
    if isinstance(pattern, Choice):
        edges, empties = zip(*(edge(p, symbols, direction) for p in pattern.parts), strict=True)
        return reduce(or_, edges), any(empties)
    found, allowed = 0, -1
    for part in pattern.parts[::direction] if isinstance(pattern, Sequence) else ():
        if isinstance(part, Glue) and direction > 0:
            allowed = symbols.glued
        outermost, may_be_empty = edge(part, symbols, direction)
        found |= outermost & allowed
        if not may_be_empty:
            return found, False
    return found, True
