"""Writes a rule's lowered patterns as a regex over the few letters that it tells apart."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import groupby

import regex

from fsttimex.engine.matching import UNTESTED, Capture
from fsttimex.grammar.compile.lowering import OneOf
from fsttimex.grammar.syntax.trees import Choice, Pattern, Repeat, Sequence, Unless, atoms


class Alphabet:
    """Symbols that pass the same tests become one letter."""

    def __init__(self, size: int, patterns: Iterable[Pattern]) -> None:
        tests = {a.symbols for pattern in patterns for a in atoms(pattern) if isinstance(a, OneOf)}
        # Sorted by the widest tests first, the letters of a test form few ranges.
        widest = sorted(tests, key=lambda test: (-test.bit_count(), test))
        passed = [tuple([test >> code & 1 for test in widest]) for code in range(size)]
        distinct = sorted({(0,) * len(tests), *passed})
        letters = {results: chr(code) for code, results in enumerate(distinct, ord(UNTESTED))}
        self.by_symbol = "".join(map(letters.__getitem__, passed))
        self.groups: list[tuple[Capture, ...]] = []  # of all that has been written
        self._samples = {ord(letter): code for code, letter in enumerate(self.by_symbol)}
        self._class = cache(self._character_class)

    def written(self, pattern: Pattern | None, form: str = "{}") -> str:
        return "" if pattern is None else form.format(self._regex(pattern))

    def _regex(self, pattern: Pattern) -> str:
        if isinstance(pattern, OneOf):
            if not pattern.captures:
                return self._class(pattern.symbols)
            self.groups.append(pattern.captures)
            return f"({self._class(pattern.symbols)})"
        if isinstance(pattern, Sequence):
            return "".join(map(self._regex, pattern.parts))
        if isinstance(pattern, Choice):
            return f"(?:{'|'.join(map(self._regex, pattern.parts))})"
        if isinstance(pattern, Repeat):
            return f"(?:{self._regex(pattern.part)}){{{pattern.least},{pattern.most}}}"
        assert isinstance(pattern, Unless)
        if isinstance(pattern.part, Unless):
            return f"(?={self._regex(pattern.part.part)})"
        return f"(?!{self._regex(pattern.part)})"

    def _character_class(self, test: int) -> str:
        codes = sorted(letter for letter, symbol in self._samples.items() if test >> symbol & 1)
        runs = (
            [regex.escape(chr(code)) for _, code in run]
            for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0])
        )
        ranges = "".join(f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs)
        return f"[{ranges}]" if codes[1:] else ranges or "(?!)"
