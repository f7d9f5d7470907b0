"""Compiles the cues into one finder for each way in which they are sought."""

from __future__ import annotations

from typing import NamedTuple

from fsttimex.engine.cues import NEIGHBOURS, Cue, CueFinder, Cues, Option
from fsttimex.engine.rule import Table
from fsttimex.engine.signals import STANDINGS, Signal
from fsttimex.grammar.compile.alphabet import Alphabet, compiled
from fsttimex.grammar.compile.cue_filter import needed, outermost
from fsttimex.grammar.compile.fusing import fused
from fsttimex.grammar.compile.symbols import ANYTHING, Symbols
from fsttimex.grammar.model import Rule
from fsttimex.grammar.syntax.trees import Choice, Pattern, Sequence, longest


def compile_cues(cues: list[Rule], symbols: Symbols) -> tuple[Cues, list[Table]]:
    """The finders, and their alphabets in the order of a scan's fields."""
    anywhere = [cue for cue in cues if "match" in cue.patterns]
    before = [cue for cue in cues if cue not in anywhere and "left" in cue.patterns]
    after = [cue for cue in cues if cue not in anywhere and cue not in before]
    groups = [
        _Group(chosen, symbols)
        for chosen in (
            anywhere,
            [cue for cue in anywhere if cue.signals == Signal.SENTENCE],
            [cue for cue in before if cue.signals not in STANDINGS],
            [cue for cue in after if cue.signals not in STANDINGS],
            [cue for cue in before if cue.signals in STANDINGS],
            [cue for cue in after if cue.signals in STANDINGS],
        )
    ]
    verbs, ends, *touching = groups
    sought = verbs.finder(from_end=True), verbs.finder(), ends.finder()
    finders = Cues(*sought, *(group.finder() for group in touching))
    return finders, [group.alphabet.table for group in groups]


class _Sides(NamedTuple):
    """What one alternative of a cue needs before the place where it is sought, and after it."""

    before: Pattern
    after: Pattern


class _Group:
    def __init__(self, cues: list[Rule], symbols: Symbols) -> None:
        self._cues = cues
        self._symbols = symbols
        self.alphabet = Alphabet(symbols, cues)

    def finder(self, *, from_end: bool = False) -> CueFinder:
        """For places at the start of a cue's match, or at its end."""
        options: list[Option] = []
        neighbours = []
        for rule in reversed(self._cues):
            cue = Cue(rule.name, str(rule.place), Signal(str(rule.signals)))
            left, match, right = self.alphabet.regex_parts(rule, [])
            start = f"(?<={left}({match}))" if from_end else f"{left}({match})"
            pattern, later = compiled(start + right), (1 << len(options)) - 1
            for before, after in self._alternatives(rule, from_end):
                options.append(Option(*self._key(before, after), cue, pattern, later))
                neighbours.append(
                    outermost(before, -1, NEIGHBOURS)[::-1] + outermost(after, 1, NEIGHBOURS)
                )
        letters = self.alphabet.letters
        by_code = [letters.get(chr(code), 0) for code in range(ord(max(letters)) + 1)]
        allowed = [
            [sum(1 << n for n, test in enumerate(tests) if test & symbols) for symbols in by_code]
            for tests in ([sets[place] for sets in neighbours] for place in range(2 * NEIGHBOURS))
        ]
        return CueFinder(options, allowed)

    def _alternatives(self, cue: Rule, from_end: bool) -> list[_Sides]:
        left, match, right = (
            fused(cue.patterns.get(key, Sequence(())), self._symbols)
            for key in ("left", "match", "right")
        )
        if "match" not in cue.patterns:
            return [_Sides(option, right) for option in _options(left)]
        if from_end:
            return [_Sides(Sequence((left, option)), right) for option in _options(match)]
        return [_Sides(left, Sequence((option, right))) for option in _options(match)]

    def _key(self, before: Pattern, after: Pattern) -> tuple[frozenset[str], int, int]:
        """The rarest letters of which it needs one, and how far back or forth that may stand."""
        commonness = self._symbols.commonness
        keys = [(symbols, longest(before), 0) for symbols in needed(before, self._symbols)]
        keys += [(symbols, 0, longest(after)) for symbols in needed(after, self._symbols)]
        symbols, back, forth = min(
            keys, key=lambda key: commonness(key[0]), default=(ANYTHING, 1, 1)
        )
        return frozenset(self.alphabet.holding(symbols)), back, forth


def _options(pattern: Pattern) -> tuple[Pattern, ...]:
    return pattern.parts if isinstance(pattern, Choice) else (pattern,)
