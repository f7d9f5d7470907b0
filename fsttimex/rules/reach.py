"""Works out from the rules which words start a window, and how far a window must reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fsttimex.cascade.vocabulary import LITERAL
from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Language, Rule
from fsttimex.rules.syntax import (
    ANY,
    BREAK,
    WORD,
    Atom,
    Choice,
    Glue,
    Pattern,
    Repeat,
    Sequence,
    Unless,
    atoms,
    may_be_empty,
)


class Bridge(NamedTuple):
    """Up to `width` unlisted words stay in a window when they stand between these readings."""

    before: frozenset[str]
    width: int
    after: frozenset[str]


class Reach:
    """`triggers` start a window, which runs on over `connecting` readings and over `bridges`."""

    def __init__(self, language: Language, rules: list[Rule]) -> None:
        self._language = language
        self._makers: dict[str, list[Rule]] = defaultdict(list)
        for rule in rules:
            if rule.makes:
                self._makers[rule.makes].append(rule)
        self.triggers: set[str] = set()
        self.connecting: set[str] = set()
        self.bridges: set[Bridge] = set()
        for name, word_class in language.classes.items():
            if word_class.trigger:
                self.triggers.add(name)
        for word_class in language.classes.values():
            for keys in word_class.words if word_class.trigger else ():
                words = [LITERAL + key for key in keys]
                if len(keys) > 1 and not any(map(self._is_trigger, words)):
                    self.triggers.add(max(words, key=len))
        self._triggered: dict[str, bool] = {}
        for rule in rules:
            self._connect(rule)
            if rule.makes in language.tags and not self._has_trigger(rule.positive):
                self._promote(rule.positive)
                self._triggered.clear()

    def _is_trigger(self, reading: str) -> bool:
        if reading in self.triggers or not reading.startswith(LITERAL):
            return reading in self.triggers
        key, classes = reading[1:], self._language.classes
        return any(
            (key,) in classes[name].words or (key.isdecimal() and classes[name].digits)
            for name in self.triggers & classes.keys()
        )

    def _has_trigger(self, pattern: Pattern) -> bool:
        if isinstance(pattern, Sequence | Choice):
            return (any if isinstance(pattern, Sequence) else all)(
                map(self._has_trigger, pattern.parts)
            )
        if isinstance(pattern, Repeat):
            return pattern.least > 0 and self._has_trigger(pattern.part)
        if not isinstance(pattern, Atom):
            return False
        name = pattern.name
        if name not in self._triggered:
            self._triggered[name] = True  # a class made from itself adds nothing to the question
            in_lexicon = name in self._language.classes or name not in self._makers
            self._triggered[name] = name in self._language.tags or (
                (not in_lexicon or self._is_trigger(name))
                and all(self._has_trigger(rule.positive) for rule in self._makers.get(name, ()))
            )
        return self._triggered[name]

    def _promote(self, pattern: Pattern, seen: frozenset[str] = frozenset()) -> None:
        """Make triggers of the words in a rule that has none: the longest, as likely the rarest."""
        if isinstance(pattern, Sequence):
            parts = [part for part in pattern.parts if not may_be_empty(part)]
            self._promote(max(parts, key=self._shortest_word), seen)
        elif isinstance(pattern, Choice):
            for part in pattern.parts:
                if not self._has_trigger(part):
                    self._promote(part, seen)
        elif isinstance(pattern, Repeat):
            self._promote(pattern.part, seen)
        elif isinstance(pattern, Atom) and pattern.name not in seen:
            self.triggers.add(pattern.name)
            for rule in self._makers.get(pattern.name, ()):
                if not self._has_trigger(rule.positive):
                    self._promote(rule.positive, seen | {pattern.name})

    def _shortest_word(self, pattern: Pattern) -> int:
        if isinstance(pattern, Sequence | Choice):
            lengths = map(self._shortest_word, pattern.parts)
            return max(lengths) if isinstance(pattern, Sequence) else min(lengths)
        if isinstance(pattern, Repeat):
            return self._shortest_word(pattern.part) if pattern.least else 0
        if not isinstance(pattern, Atom) or pattern.name in (ANY, WORD, BREAK):
            return 0
        if pattern.literal:
            return len(pattern.name) - 1
        word_class = self._language.classes.get(pattern.name)
        return (
            min((max(map(len, keys)) for keys in word_class.words), default=1) if word_class else 1
        )

    def _connect(self, rule: Rule) -> None:
        """A window ends with one unlisted token, so a context's outermost word need not connect."""
        patterns, empty = rule.patterns, Sequence(())
        inside = {id(atom) for atom in _consumed(patterns["match"])}
        for left in ("left", "not_left"):
            for right in ("right", "not_right"):
                sides = patterns.get(left, empty), patterns["match"], patterns.get(right, empty)
                neighbours = _Neighbours(Sequence(sides))
                for atom in _consumed(Sequence(sides)):
                    before, after = neighbours.before[id(atom)], neighbours.after[id(atom)]
                    has_value = isinstance(atom, Test) and atom.slots
                    if id(atom) not in inside and not (before and after) and not has_value:
                        continue
                    if atom.name in (ANY, WORD):
                        self.bridges.add(neighbours.bridge(atom))
                    elif atom.name != BREAK:
                        self.connecting.add(atom.name)


def _consumed(pattern: Pattern) -> Iterable[Atom]:
    """The atoms outside look-aheads."""
    if isinstance(pattern, Sequence | Choice):
        return [atom for part in pattern.parts for atom in _consumed(part)]
    if isinstance(pattern, Repeat):
        return _consumed(pattern.part)
    return [pattern] if isinstance(pattern, Atom) else []


class _Neighbours:
    """For each atom of a pattern, by identity, the atoms that can stand next to it."""

    def __init__(self, pattern: Pattern) -> None:
        self.before: dict[int, list[Atom]] = defaultdict(list)
        self.after: dict[int, list[Atom]] = defaultdict(list)
        self._widths: dict[int, int] = defaultdict(lambda: 1)
        self._ends(pattern)

    def _join(self, lasts: list[Atom], firsts: list[Atom]) -> None:
        for atom in lasts:
            self.after[id(atom)] += firsts
        for atom in firsts:
            self.before[id(atom)] += lasts

    def _ends(self, pattern: Pattern) -> tuple[list[Atom], list[Atom]]:
        if isinstance(pattern, Atom):
            return [pattern], [pattern]
        if isinstance(pattern, Glue | Unless):
            return [], []
        if isinstance(pattern, Choice):
            ends = [self._ends(part) for part in pattern.parts]
            return [a for pair in ends for a in pair[0]], [a for pair in ends for a in pair[1]]
        if not isinstance(pattern, Sequence):
            firsts, lasts = self._ends(pattern.part)
            if isinstance(pattern, Repeat) and pattern.most > 1:
                self._join(lasts, firsts)
                for atom in atoms(pattern):
                    self._widths[id(atom)] *= pattern.most
            return firsts, lasts
        firsts, lasts, open_start = [], [], True
        for part in pattern.parts:
            starts, ends_of_part = self._ends(part)
            self._join(lasts, starts)
            firsts = firsts + starts if open_start else firsts
            open_start = open_start and may_be_empty(part)
            lasts = lasts + ends_of_part if may_be_empty(part) else ends_of_part
        return firsts, lasts

    def bridge(self, wildcard: Atom) -> Bridge:
        def names(neighbours: list[Atom]) -> frozenset[str]:
            return frozenset(atom.name for atom in neighbours if atom is not wildcard)

        key = id(wildcard)
        return Bridge(names(self.before[key]), self._widths[key], names(self.after[key]))
