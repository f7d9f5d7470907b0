"""Works out which tokens the phrases of each class begin with, end with and always hold."""

from __future__ import annotations

from collections import defaultdict

from fsttimex.grammar.compile.cue_filter import needed
from fsttimex.grammar.compile.lowering import Test
from fsttimex.grammar.compile.open_words import has_gap, takes
from fsttimex.grammar.compile.symbols import ANYTHING, Symbols
from fsttimex.grammar.model import Language, Rule
from fsttimex.grammar.syntax.trees import (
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
            sets[_HELD] = min(self._needed(match), key=self._tokens.commonness, default=ANYTHING)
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
        sets = set(self._needed(match))
        for key, side in (("left", LAST), ("right", FIRST)):
            context = rule.patterns.get(key)
            if context and not may_be_empty(context) and self._is_whole(match):
                sets.add(self._edge(context, side, ANYTHING))
        return {symbols for symbols in sets if symbols > 0}

    def _is_whole(self, pattern: Pattern) -> bool:
        """Whether one core holds all of any match."""
        return not takes(pattern, self._open | self._scattered)

    def _needed(self, pattern: Pattern) -> list[int]:
        return needed(pattern, self._tokens, self._needed_by)

    def _needed_by(self, atom: Atom) -> list[int]:
        sides = (LAST, FIRST, _HELD) if self._is_whole(atom) else (LAST,)
        return [symbols for side in sides if (symbols := self.of(atom, side)) > 0]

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
