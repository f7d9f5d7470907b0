"""Works out sets of symbols that every match of a pattern draws on."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import or_

from fsttimex.grammar.compile.fusing import OneOf
from fsttimex.grammar.compile.symbols import ANYTHING, Symbols
from fsttimex.grammar.syntax.trees import Atom, Choice, Pattern, Repeat, Sequence, states_after


def _own_symbols(atom: Atom) -> list[int]:
    assert isinstance(atom, OneOf)
    return [atom.symbols]


def needed(
    pattern: Pattern, symbols: Symbols, of_atom: Callable[[Atom], list[int]] = _own_symbols
) -> list[int]:
    """Every match holds a symbol of each set. Without `of_atom`, the pattern must be fused."""
    if isinstance(pattern, Atom):
        return of_atom(pattern)
    if isinstance(pattern, Sequence):
        return [found for part in pattern.parts for found in needed(part, symbols, of_atom)]
    if isinstance(pattern, Choice):
        options = [needed(part, symbols, of_atom) for part in pattern.parts]
        rarest = (min(sets, key=symbols.commonness) for sets in options)
        return [reduce(or_, rarest)] if all(options) else []
    if isinstance(pattern, Repeat) and pattern.least:
        return needed(pattern.part, symbols, of_atom)
    return []


def outermost(fused: Pattern, direction: int, count: int) -> list[int]:
    """What can stand in the first (1) or last (-1) `count` places, the outermost first."""
    found = [0] * count

    def fill(atom: Atom, place: int) -> int:
        assert isinstance(atom, OneOf)
        if place == count:
            return place
        found[place] |= atom.symbols
        return place + 1

    filled = min(states_after(fused, {0}, fill, direction))
    return found[:filled] + [ANYTHING] * (count - filled)
