"""Works out from the rules how far a window must reach from its trigger."""

from __future__ import annotations

from collections import defaultdict
from functools import reduce
from operator import or_
from typing import NamedTuple

from fsttimex.cascade.windows import WideView, Windows
from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Language, Rule
from fsttimex.rules.symbols import Symbols, members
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


class _Ahead(NamedTuple):
    """What can come next in a rule, going outward from a trigger."""

    links: int = 0  # a set of symbols
    margin: int = 0
    length: int = 0

    def either(self, other: _Ahead) -> _Ahead:
        return _Ahead(self.links | other.links, *map(max, self[1:], other[1:]))


def windows(language: Language, stages: list[list[Rule]], tokens: Symbols) -> Windows:
    leftward, rightward = _Walker(language, tokens, -1), _Walker(language, tokens, 1)
    views = []
    bits: dict[int, int] = {}

    def bit_of(symbols: int) -> int:
        return bits.setdefault(symbols, 1 << len(bits))

    for rules in stages:
        for rule in rules:
            left, right = leftward.follow_rule(rule), rightward.follow_rule(rule)
            if max(left, right) > 1:
                needs = sum(set(map(bit_of, rightward.needed_in_core(rule))))
                views.append(WideView(needs, left, right))
        leftward.learn_edges(rules)
        rightward.learn_edges(rules)
    before, after = (list(map(bit_of, walker.links())) for walker in (leftward, rightward))
    sets = [0] * tokens.count
    for symbols, bit in bits.items():
        for code in members(symbols):
            sets[code] |= bit
    rows = list(zip(sets, before, after, strict=True))
    shared = {row: row for row in rows}
    return Windows([shared[row] for row in rows], views)


class _Walker:
    def __init__(self, language: Language, tokens: Symbols, direction: int) -> None:
        self._tokens = tokens
        self._direction = direction
        self._open = language.open_classes
        self._tags = set(language.tags)
        # The tokens with which the phrases of a class begin and end, in the walk's direction.
        self._near: dict[str, int] = defaultdict(int)
        self._far: dict[str, int] = defaultdict(int)
        self._beyond: dict[int, int] = defaultdict(int)
        self._margin = 0

    def links(self) -> list[int]:
        """For each symbol, those that can follow it in one match."""
        links = [0] * self._tokens.count
        for sources, targets in self._beyond.items():
            for code in members(sources):
                links[code] |= targets
        return links

    def follow_rule(self, rule: Rule) -> int:
        """Learn which tokens it joins, and give the margin that it needs beyond them."""
        self._margin = 0
        left, right = (
            Choice(tuple(rule.patterns[k] for k in keys if k in rule.patterns))
            for keys in (("left", "not_left"), ("right", "not_right"))
        )
        behind, beyond = (left, right)[:: self._direction]
        ahead = self._follow(beyond, _Ahead(), context=True)
        ahead = self._follow(rule.patterns["match"], ahead, context=False)
        margin = self._margin  # no rule is reached from a trigger behind a gap in its context
        self._follow(behind, ahead, context=True)
        return margin

    def needed_in_core(self, rule: Rule) -> list[int]:
        """Sets of symbols, with one of each in the core. None where a match can span two cores."""
        match = rule.patterns["match"]
        parts = [
            {atom.name for atom in atoms(part)}
            for part in (match.parts if isinstance(match, Sequence) else [match])
            if not isinstance(part, Unless)
        ]
        has_gap = any(names & self._open for names in parts[1:-1])
        has_two_tags = sum(bool(names & self._tags) for names in parts) > 1
        return [] if has_gap or has_two_tags else self._needed(match)

    def _needed(self, pattern: Pattern) -> list[int]:
        if isinstance(pattern, Atom):
            return [] if pattern.name in self._open else [self._symbols(pattern, self._far)]
        if isinstance(pattern, Sequence):
            return [symbols for part in pattern.parts for symbols in self._needed(part)]
        if isinstance(pattern, Choice):
            options = [min(self._needed(p), key=int.bit_count, default=0) for p in pattern.parts]
            return [reduce(or_, options)] if all(options) else []
        return self._needed(pattern.part) if isinstance(pattern, Repeat) and pattern.least else []

    def _follow(self, pattern: Pattern, ahead: _Ahead, *, context: bool) -> _Ahead:
        """What comes next before the pattern, given what comes next after it."""
        if isinstance(pattern, Test):
            return self._step(pattern, ahead, context=context)
        if isinstance(pattern, Sequence):
            for part in pattern.parts[:: -self._direction]:
                ahead = self._follow(part, ahead, context=context)
            return ahead
        result = _Ahead()
        if isinstance(pattern, Choice):
            for part in pattern.parts:
                result = result.either(self._follow(part, ahead, context=context))
            return result
        if isinstance(pattern, Repeat):
            result = ahead
            for count in range(pattern.most, 0, -1):
                result = self._follow(pattern.part, result, context=context)
                result = result.either(ahead) if count > pattern.least else result
            return result
        if self._direction < 0:  # glue and look-aheads say nothing about the left
            return ahead
        if isinstance(pattern, Unless):
            return ahead.either(self._follow(pattern.part, result, context=True))
        return ahead._replace(links=ahead.links & self._tokens.glued)

    def _step(self, atom: Test, ahead: _Ahead, *, context: bool) -> _Ahead:
        length = ahead.length + 1
        if atom.name in self._open:
            return _Ahead(0, length + (not context), length)
        sources = self._symbols(atom, self._far)
        self._beyond[sources] |= ahead.links
        self._margin = max(self._margin, ahead.margin)
        # A tag has a window of its own, which joins this one if they touch.
        only_seen = context and not (ahead.length or atom.slots or atom.name in self._near)
        if only_seen or atom.name in self._tags:
            return _Ahead(0, 1, length)
        return _Ahead(self._symbols(atom, self._near), 0, length)

    def _symbols(self, atom: Atom, edges: dict[str, int]) -> int:
        if atom.name in self._open:
            return 0
        return self._tokens.mask(atom.name, atom.case) | edges.get(atom.name, 0)

    def learn_edges(self, rules: list[Rule]) -> None:
        for edges, direction in ((self._near, self._direction), (self._far, -self._direction)):
            found = [self._edge(rule.patterns["match"], edges, direction) for rule in rules]
            for rule, symbols in zip(rules, found, strict=True):
                for name in _classes_made(rule):
                    edges[name] |= symbols

    def _edge(self, pattern: Pattern, edges: dict[str, int], direction: int) -> int:
        if isinstance(pattern, Atom):
            return self._symbols(pattern, edges)
        if isinstance(pattern, Repeat):
            return self._edge(pattern.part, edges, direction)
        symbols = 0
        if isinstance(pattern, Sequence | Choice):
            for part in pattern.parts[::direction]:
                symbols |= self._edge(part, edges, direction)
                if isinstance(pattern, Sequence) and not may_be_empty(part):
                    break
        return symbols


def _classes_made(rule: Rule) -> set[str]:
    if rule.makes or rule.veto:
        return {rule.makes} if rule.makes else set()
    tests = atoms(rule.patterns["match"])
    return {test.name for test in tests if isinstance(test, Test) and 0 in test.slots}  # the head
