"""Finds in a lowered pattern the rare items that its matches hold, and what stands beside them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeAlias

from fsttimex.engine.neighbours import BRANCHES_PER_RULE
from fsttimex.grammar.compile.lowering import OneOf
from fsttimex.grammar.compile.symbols import ANYTHING
from fsttimex.grammar.syntax.trees import Choice, Pattern, Repeat, Sequence, longest, shortest

# Sets of symbols: those that can stand next to a place, then one item further, and so on.
Beside: TypeAlias = tuple[int, ...]
# The sets of symbols that one branch needs around a place, in the order of `Allowed`.
Branch: TypeAlias = tuple[int, ...]
UNKNOWN: Beside = (ANYTHING, ANYTHING)
FORWARD, BACKWARD = 1, -1
# What it costs to look at a trigger's neighbours, against trying a rule.
_LOOK = 0.1


class Triggers(NamedTuple):
    """Every match of a pattern fits one of the `branches` at one of its items."""

    cost: float
    branches: list[Branch]
    least: int  # how many items of the match precede that one
    most: int


def behind(pattern: Pattern, beside: Beside, direction: int) -> Beside:
    """What lies behind a reader who had `beside` behind them, and has passed over a match."""
    if isinstance(pattern, OneOf):
        return pattern.symbols, *beside[:-1]
    if isinstance(pattern, Choice):
        return _either(behind(part, beside, direction) for part in pattern.parts)
    if isinstance(pattern, Sequence):
        for part in pattern.parts[::direction]:
            beside = behind(part, beside, direction)
    elif isinstance(pattern, Repeat):
        steps = [beside]
        for _ in range(min(pattern.most, len(beside))):  # further turns show nothing new
            steps.append(behind(pattern.part, steps[-1], direction))
        return _either(steps[min(pattern.least, len(beside)) :])
    return beside


def _either(rows: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(reduce(or_, column) for column in zip(*rows, strict=True))


def triggers_of_parts(
    parts: tuple[Pattern, ...], before: Beside, after: Beside, share: Callable[[int], float]
) -> list[Triggers]:
    """The cheapest triggers within each part of a sequence."""
    lefts = accumulate(parts[:-1], lambda seen, part: behind(part, seen, FORWARD), initial=before)
    rights = accumulate(parts[:0:-1], lambda seen, p: behind(p, seen, BACKWARD), initial=after)
    sides = zip(parts, lefts, [*rights][::-1], strict=False)
    return [_triggers(part, left, right, share) for part, left, right in sides]


def _triggers(
    pattern: Pattern, before: Beside, after: Beside, share: Callable[[int], float]
) -> Triggers:
    if isinstance(pattern, OneOf):
        cost = share(pattern.symbols) * (_LOOK + math.prod(map(share, before + after)))
        return Triggers(cost, [(*before[::-1], pattern.symbols, *after)], 0, 0)
    if isinstance(pattern, Choice):
        options = (_triggers(part, before, after, share) for part in pattern.parts)
        costs, branches, least, most = zip(*options, strict=True)
        return Triggers(sum(costs), [b for some in branches for b in some], min(least), max(most))
    if isinstance(pattern, Sequence) and pattern.parts:
        found = triggers_of_parts(pattern.parts, before, after, share)
        index = found.index(best := min(found))
        passed = Sequence(pattern.parts[:index])
        return best._replace(least=best.least + shortest(passed), most=best.most + longest(passed))
    if isinstance(pattern, Repeat) and pattern.least:
        others = Repeat(pattern.part, pattern.least - 1, pattern.most - 1)
        return _triggers(pattern.part, before, behind(others, after, BACKWARD), share)
    return Triggers(math.inf, [], 0, 0)


def allowed_bytes(branches: list[Branch], size: int, share: Callable[[int], float]) -> bytes:
    """For each symbol, the rule's byte of each field of `Allowed`. Rare branches share a bit."""
    ranked = sorted(set(branches), key=lambda branch: (-math.prod(map(share, branch)), branch))
    if rest := ranked[BRANCHES_PER_RULE - 1 :]:
        ranked[BRANCHES_PER_RULE - 1 :] = [_either(rest)]
    columns = list(zip(*ranked, strict=True))
    return bytes(
        sum([(symbols >> code & 1) << bit for bit, symbols in enumerate(column)])
        for code in range(size)
        for column in columns
    )
