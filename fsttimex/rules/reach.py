"""Works out from the rules how far a window must reach from its trigger."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from fsttimex.cascade.windows import Reach
from fsttimex.rules.alphabet import Symbols, members
from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Language, Rule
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


def reach(language: Language, stages: list[list[Rule]], tokens: Symbols, direction: int) -> Reach:
    """Leftward for a `direction` of -1, rightward for 1."""
    walker = _Walker(language, tokens, direction)
    for rules in stages:
        for rule in rules:
            walker.follow_rule(rule)
        walker.learn_edges(rules)
    links, margins = [0] * tokens.count, [1] * tokens.count
    for sources, ahead in walker.beyond.items():
        for code in members(sources):
            links[code] |= ahead.links
            margins[code] = max(margins[code], ahead.margin)
    spelled = {targets: "".join(map(chr, members(targets))) for targets in set(links)}
    return Reach(
        {chr(code): spelled[targets] for code, targets in enumerate(links)},
        {chr(code): margin for code, margin in enumerate(margins)},
    )


class _Walker:
    def __init__(self, language: Language, tokens: Symbols, direction: int) -> None:
        self._tokens = tokens
        self._direction = direction
        self._open = language.open_classes
        self._tags = set(language.tags)
        # The tokens with which the phrases of a class begin and end, in the walk's direction.
        self._near: dict[str, int] = defaultdict(int)
        self._far: dict[str, int] = defaultdict(int)
        self.beyond: dict[int, _Ahead] = defaultdict(_Ahead)

    def follow_rule(self, rule: Rule) -> None:
        left, right = (
            Choice(tuple(rule.patterns[k] for k in keys if k in rule.patterns))
            for keys in (("left", "not_left"), ("right", "not_right"))
        )
        behind, beyond = (left, right)[:: self._direction]
        ahead = self._follow(beyond, _Ahead(), context=True)
        ahead = self._follow(rule.patterns["match"], ahead, context=False)
        self._follow(behind, ahead, context=True)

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
        self.beyond[sources] = self.beyond[sources].either(ahead)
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
