"""Chooses the tokens that start a window: at least one, and a rare one, in every possible tag."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

from fsttimex.engine.lexicon import BREAK, FUNCTION_WORD
from fsttimex.grammar.compile.symbols import Symbols
from fsttimex.grammar.model import Language, Rule
from fsttimex.grammar.syntax.trees import Atom, Choice, Glue, Pattern, Repeat, Sequence, atoms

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
                chooser.chosen |= chooser.cover(chooser.gapless(rule), stage).symbols
            if rule.makes:
                chooser.makers[rule.makes].append((stage, rule))
    return chooser.chosen & ~tokens.mask(BREAK)


class _Chooser:
    def __init__(self, language: Language, tokens: Symbols) -> None:
        self._language = language
        self._open = language.open_classes
        self._tokens = tokens
        self.makers: dict[str, list[tuple[int, Rule]]] = defaultdict(list)
        self._covers: dict[object, _Cover] = {}
        self.chosen = 0
        for name, word_class in language.classes.items():
            self.chosen |= tokens.mask(name) if word_class.trigger else 0

    def gapless(self, rule: Rule) -> Sequence:
        """The match, and those of its contexts across which a window can grow to it."""
        contexts = (rule.patterns[key] for key in ("left", "right") if key in rule.patterns)
        closed = [c for c in contexts if self._open.isdisjoint(atom.name for atom in atoms(c))]
        return Sequence((rule.patterns["match"], *closed))

    def cover(self, pattern: Pattern, stage: int) -> _Cover:
        if isinstance(pattern, Sequence):
            covers = [self.cover(part, stage) for part in pattern.parts]
            for index, part in enumerate(pattern.parts[:-1], 1):
                if isinstance(part, Glue):
                    frequency, symbols = covers[index]
                    covers[index] = _Cover(frequency / _COMMON, symbols & self._tokens.glued)
            return min(covers)
        if isinstance(pattern, Choice):
            return _all([self.cover(part, stage) for part in pattern.parts])
        if isinstance(pattern, Repeat) and pattern.least:
            return self.cover(pattern.part, stage)
        if not isinstance(pattern, Atom):
            return _Cover(math.inf, 0)
        if pattern.name in self._language.tags:
            return _Cover(0, 0)
        key = pattern.name, pattern.case, stage, self.chosen
        if key not in self._covers:
            makers = self.makers.get(pattern.name, ())
            made = [self.cover(self.gapless(r), before) for before, r in makers if before < stage]
            self._covers[key] = _all([self._token(pattern), *made])
        return self._covers[key]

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
        if not all(word[0].isalnum() for word in words):
            return _Cover(_COMMON**2, symbols)
        if symbols & self._tokens.mask(FUNCTION_WORD):
            return _Cover(_COMMON, symbols)
        return _Cover(sum(1 / len(word) for word in words) or 1, symbols)


def _all(covers: list[_Cover]) -> _Cover:
    symbols = 0
    for cover in covers:
        symbols |= cover.symbols
    return _Cover(sum(cover.frequency for cover in covers), symbols)
