"""Works out which tokens the phrases of each class begin with, end with and always hold."""

from __future__ import annotations

from collections import defaultdict
from functools import reduce
from operator import or_

from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Language, Rule
from fsttimex.rules.open_words import has_gap
from fsttimex.rules.symbols import Symbols
from fsttimex.rules.syntax import (
    Atom,
    Choice,
    Pattern,
    Repeat,
    Sequence,
    Unless,
    atoms,
    may_be_empty,
)

FIRST, LAST, _HELD = 1, -1, 0
_ANYTHING = -1


class PhraseTokens:
    """Sets of symbols, for the stages that it has learnt so far."""

    def __init__(self, language: Language, tokens: Symbols) -> None:
        self._tokens = tokens
        self._open = language.open_classes
        self._tags = set(language.tags)
        self._known: dict[tuple[str, int], int] = defaultdict(int)
        self.classes: set[str] = set()
        self._scattered = set[str](language.tags)  # classes whose phrases may span two cores

    def learn(self, stage: list[Rule]) -> None:
        found = []
        for rule in stage:
            match = rule.patterns["match"]
            sets = {side: self._edge(match, side, 0) for side in (FIRST, LAST)}
            sets[_HELD] = self._rarest(match) or _ANYTHING
            found.append((_classes_made(rule), sets, self._is_whole(match)))
        for names, sets, is_whole in found:
            self.classes |= names
            self._scattered |= set() if is_whole else names
            for name in names:
                for side, symbols in sets.items():
                    self._known[name, side] |= symbols

    def of(self, atom: Atom, side: int) -> int:
        """The FIRST or LAST tokens of an atom; none for an open class."""
        if atom.name in self._open:
            return 0
        return self._tokens.mask(atom.name, atom.case) | self._known[atom.name, side]

    def needed_by_core(self, rule: Rule) -> set[int]:
        """One of each set is in or beside the core of a match. None if it may span two cores."""
        match = rule.patterns["match"]
        parts = [
            {atom.name for atom in atoms(part)}
            for part in (match.parts if isinstance(match, Sequence) else [match])
            if not isinstance(part, Unless)
        ]
        if has_gap(match, self._open) or sum(bool(names & self._tags) for names in parts) > 1:
            return set()
        needed = set(self._needed(match))
        for key, side in (("left", LAST), ("right", FIRST)):
            context = rule.patterns.get(key)
            if context and not may_be_empty(context) and self._is_whole(match):
                needed.add(self._edge(context, side, _ANYTHING))
        return {symbols for symbols in needed if symbols > 0}

    def _is_whole(self, pattern: Pattern) -> bool:
        """Whether one core holds all of any match."""
        if isinstance(pattern, Atom):
            return pattern.name not in self._open | self._scattered
        if isinstance(pattern, Sequence | Choice):
            return all(map(self._is_whole, pattern.parts))
        return not isinstance(pattern, Repeat) or self._is_whole(pattern.part)

    def _needed(self, pattern: Pattern) -> list[int]:
        if isinstance(pattern, Atom):
            sides = (LAST, FIRST, _HELD) if self._is_whole(pattern) else (LAST,)
            return [symbols for side in sides if (symbols := self.of(pattern, side)) > 0]
        if isinstance(pattern, Sequence):
            return [symbols for part in pattern.parts for symbols in self._needed(part)]
        if isinstance(pattern, Choice):
            options = list(map(self._rarest, pattern.parts))
            return [reduce(or_, options)] if all(options) else []
        return self._needed(pattern.part) if isinstance(pattern, Repeat) and pattern.least else []

    def _rarest(self, pattern: Pattern) -> int:
        return min(self._needed(pattern), key=self._tokens.commonness, default=0)

    def _edge(self, pattern: Pattern, side: int, if_open: int) -> int:
        if isinstance(pattern, Atom):
            may_be_open = pattern.name in self._open | self._scattered
            return self.of(pattern, side) | (if_open if may_be_open else 0)
        if isinstance(pattern, Repeat):
            return self._edge(pattern.part, side, if_open)
        symbols = 0
        if isinstance(pattern, Sequence | Choice):
            for part in pattern.parts[::side]:
                symbols |= self._edge(part, side, if_open)
                if isinstance(pattern, Sequence) and not may_be_empty(part):
                    break
        return symbols


def _classes_made(rule: Rule) -> set[str]:
    if rule.makes or rule.veto:
        return {rule.makes} if rule.makes else set()
    tests = atoms(rule.patterns["match"])
    return {test.name for test in tests if isinstance(test, Test) and 0 in test.slots}  # the head
