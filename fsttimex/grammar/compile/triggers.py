"""Finds in a lowered pattern the rare items that its matches hold, and what stands beside them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeAlias

from fsttimex.engine.neighbours import BRANCHES_PER_RULE, Allowed
from fsttimex.grammar.compile.lowering import OneOf
from fsttimex.grammar.compile.symbols import ANYTHING, as_bytes
from fsttimex.grammar.syntax.trees import Choice, Pattern, Repeat, Sequence, longest, shortest

# A set of symbols for each field of `Allowed`, or for some of them.
Branch: TypeAlias = tuple[int, ...]
# The ways in which the text can go on from a place: with the next item, and the one after it.
Beside: TypeAlias = list[Branch]
UNKNOWN: Beside = [(ANYTHING, ANYTHING)]
FORWARD, BACKWARD = 1, -1
_WAYS = 3
# What it costs to look at a trigger's neighbours, against trying a rule.
_LOOK = 0.1
# Beyond so many items, the neighbours of a cue's place say little about it.
_FAR = 6


class Triggers(NamedTuple):
    """Every match of a pattern fits one of the `branches` at one of its items."""

    cost: float
    branches: list[Branch]
    least: int  # how many items of the match precede that one
    most: int


@dataclass
class TriggerFinder:
    share: Callable[[int], float]  # of a text, that a set of symbols takes

    def behind(self, pattern: Pattern, beside: Beside, direction: int) -> Beside:
        """What lies behind a reader who had `beside` behind them, and has passed over a match."""
        if isinstance(pattern, OneOf):
            return [(pattern.symbols, _either(beside)[0] if beside[1:] else beside[0][0])]
        if isinstance(pattern, Choice):
            ways = [way for part in pattern.parts for way in self.behind(part, beside, direction)]
            return self._fewer(ways, _WAYS)
        if isinstance(pattern, Sequence):
            for part in pattern.parts[::direction]:
                beside = self.behind(part, beside, direction)
        elif isinstance(pattern, Repeat):
            steps = [beside]
            for _ in range(min(pattern.most, 2)):  # further turns show nothing new
                steps.append(self.behind(pattern.part, steps[-1], direction))
            ways = [way for step in steps[min(pattern.least, 2) :] for way in step]
            return self._fewer(ways, _WAYS)
        return beside

    def in_each(self, parts: tuple[Pattern, ...], before: Beside, after: Beside) -> list[Triggers]:
        """The cheapest triggers within each part of a sequence."""
        lefts = accumulate(parts[:-1], lambda b, p: self.behind(p, b, FORWARD), initial=before)
        rights = accumulate(parts[:0:-1], lambda b, p: self.behind(p, b, BACKWARD), initial=after)
        return list(map(self._cheapest, parts, lefts, [*rights][::-1]))

    def _cheapest(self, pattern: Pattern, before: Beside, after: Beside) -> Triggers:
        if isinstance(pattern, OneOf):
            fitting = sum(map(self._chance, before)) * sum(map(self._chance, after))
            branches = [(*b[::-1], pattern.symbols, *a, ANYTHING) for b in before for a in after]
            return Triggers(self.share(pattern.symbols) * (_LOOK + fitting), branches, 0, 0)
        if isinstance(pattern, Choice):
            options = (self._cheapest(part, before, after) for part in pattern.parts)
            costs, each, least, most = zip(*options, strict=True)
            return Triggers(sum(costs), [b for some in each for b in some], min(least), max(most))
        if isinstance(pattern, Sequence) and pattern.parts:
            found = self.in_each(pattern.parts, before, after)
            cost, branches, first, last = best = min(found)
            passed = Sequence(pattern.parts[: found.index(best)])
            return Triggers(cost, branches, first + shortest(passed), last + longest(passed))
        if isinstance(pattern, Repeat) and pattern.least:
            others = Repeat(pattern.part, pattern.least - 1, pattern.most - 1)
            return self._cheapest(pattern.part, before, self.behind(others, after, BACKWARD))
        return Triggers(math.inf, [], 0, 0)

    def between(self, first: Pattern, second: Pattern) -> list[Branch]:
        """What a cue needs around the place between its two parts."""
        near = ANYTHING
        if max(longest(first), longest(second)) > _FAR:
            triggers = self._cheapest(Sequence((first, second)), UNKNOWN, UNKNOWN).branches
            near = _either(triggers)[2] if triggers else ANYTHING
        return [
            (*before[::-1], *after, ANYTHING, near)
            for before in self.behind(first, UNKNOWN, FORWARD)
            for after in self.behind(second, UNKNOWN, BACKWARD)
        ]

    def allowed_bytes(self, branches: list[Branch], size: int) -> bytes:
        """For each symbol, the rule's byte of each field of `Allowed`."""
        table = bytearray(size * len(Allowed._fields))
        for field, sets in enumerate(zip(*self._fewer(branches, BRANCHES_PER_RULE), strict=True)):
            bits = (int.from_bytes(as_bytes(symbols, size)) << n for n, symbols in enumerate(sets))
            table[field :: len(Allowed._fields)] = sum(bits).to_bytes(size)
        return bytes(table)

    def _fewer(self, branches: list[Branch], most: int) -> list[Branch]:
        """The rarer ones are merged where they owe their rarity to the same field."""
        ranked = sorted(set(branches), key=lambda branch: (-self._chance(branch), branch))
        if len(ranked) <= most:
            return ranked
        kept, alike = most - len(ranked[0]), defaultdict(list)
        for branch in ranked[kept:]:
            alike[branch.index(min(branch, key=self.share))].append(branch)
        return ranked[:kept] + list(map(_either, alike.values()))

    def _chance(self, branch: Branch) -> float:
        return math.prod(map(self.share, branch))


def _either(branches: Iterable[Branch]) -> Branch:
    return tuple(reduce(or_, column) for column in zip(*branches, strict=True))
