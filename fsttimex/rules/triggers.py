"""Chooses the tokens that start a window: at least one, and a rare one, in every possible tag."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

from fsttimex.rules.alphabet import Symbols
from fsttimex.rules.model import Language, Rule
from fsttimex.rules.syntax import FUNCTION_WORD, Atom, Choice, Pattern, Repeat, Sequence

# A guess at how often a word occurs, against 1 / length for ordinary words.
_COMMON = 10


class _Cover(NamedTuple):
    """The symbols to add, so that every match of a pattern holds a trigger."""

    frequency: float
    symbols: int


def triggers(language: Language, stages: list[list[Rule]], tokens: Symbols) -> int:
    """The classes marked `trigger`, and what the rules that use none of them need besides."""
    chooser = _Chooser(language, tokens)
    for stage, rules in enumerate(stages):
        for rule in rules:
            if rule.makes in language.tags:
                chooser.chosen |= chooser.cover(rule.positive, stage).symbols
            if rule.makes:
                chooser.makers[rule.makes].append((stage, rule))
    return chooser.chosen


class _Chooser:
    def __init__(self, language: Language, tokens: Symbols) -> None:
        self._language = language
        self._open = language.open_classes
        self._tokens = tokens
        self.makers: dict[str, list[tuple[int, Rule]]] = defaultdict(list)
        self.chosen = 0
        for name, word_class in language.classes.items():
            self.chosen |= tokens.mask(name) if word_class.trigger else 0

    def cover(self, pattern: Pattern, stage: int) -> _Cover:
        if isinstance(pattern, Sequence):
            return min(self.cover(part, stage) for part in pattern.parts)
        if isinstance(pattern, Choice):
            return _all([self.cover(part, stage) for part in pattern.parts])
        if isinstance(pattern, Repeat) and pattern.least:
            return self.cover(pattern.part, stage)
        if not isinstance(pattern, Atom):
            return _Cover(math.inf, 0)
        if pattern.name in self._language.tags:
            return _Cover(0, 0)
        makers = self.makers.get(pattern.name, ())
        made = [self.cover(rule.positive, earlier) for earlier, rule in makers if earlier < stage]
        return _all([self._token(pattern), *made])

    def _token(self, atom: Atom) -> _Cover:
        symbols = self._tokens.mask(atom.name, atom.case) & ~self.chosen
        if not symbols:
            return _Cover(0, 0)
        if atom.name in self._open:
            return _Cover(_COMMON**3, symbols)
        if atom.literal:
            words = [atom.name[1:]]
        else:
            words = [keys[0] for keys in self._language.classes[atom.name].words if not keys[1:]]
        if symbols & self._tokens.mask(FUNCTION_WORD) or not all(w[0].isalnum() for w in words):
            return _Cover(_COMMON, symbols)
        return _Cover(sum(1 / len(word) for word in words) or 1, symbols)


def _all(covers: list[_Cover]) -> _Cover:
    symbols = 0
    for cover in covers:
        symbols |= cover.symbols
    return _Cover(sum(cover.frequency for cover in covers), symbols)
