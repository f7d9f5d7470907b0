"""Works out sets of symbols that every match of a fused pattern draws on."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import or_

from fsttimex.rules.fusing import OneOf
from fsttimex.rules.syntax import Choice, Pattern, Repeat, Sequence

_ANYTHING = -1


def needed(pattern: Pattern, commonness: Callable[[int], int]) -> list[int]:
    """Every match holds a symbol of each set."""
    if isinstance(pattern, OneOf):
        return [pattern.symbols]
    if isinstance(pattern, Sequence):
        return [symbols for part in pattern.parts for symbols in needed(part, commonness)]
    if isinstance(pattern, Choice):
        options = [needed(part, commonness) for part in pattern.parts]
        return (
            [reduce(or_, (min(sets, key=commonness) for sets in options))] if all(options) else []
        )
    if isinstance(pattern, Repeat) and pattern.least:
        return needed(pattern.part, commonness)
    return []


def outermost(pattern: Pattern, direction: int, count: int) -> list[int]:
    """What can stand in the first (1) or last (-1) `count` places, the outermost first."""
    found = [0] * count

    def follow(part: Pattern, places: set[int]) -> set[int]:
        if isinstance(part, OneOf):
            for place in places - {count}:
                found[place] |= part.symbols
            return {min(place + 1, count) for place in places}
        if isinstance(part, Choice):
            return set().union(*(follow(option, places) for option in part.parts))
        if isinstance(part, Sequence):
            for each in part.parts[::direction]:
                places = follow(each, places)
        elif isinstance(part, Repeat):
            for done in range(part.most):
                places = follow(part.part, places) | (places if done >= part.least else set())
        return places

    filled = min(follow(pattern, {0}))
    return found[:filled] + [_ANYTHING] * (count - filled)
