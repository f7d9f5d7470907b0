"""Works out which pairs of neighbouring symbols each rule cannot match without."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from fsttimex.engine.rule import CompiledRule
from fsttimex.engine.stage import NEEDED_PAIRS, Needs
from fsttimex.grammar.compile.lowering import long_entries
from fsttimex.grammar.compile.symbols import ANYTHING, Symbols, edge
from fsttimex.grammar.model import Rule
from fsttimex.grammar.syntax.trees import Atom, Choice, Pattern, Repeat, Sequence


class _Pair(NamedTuple):
    """Sets of symbols: one of `first` stands just before one of `second`.

    ANYTHING stands for the edge of a window too.
    """

    first: int
    second: int


def needs(rules: list[tuple[Rule, CompiledRule]], symbols: Symbols) -> Needs:
    entries = [
        (compiled, pairs)
        for rule, compiled in reversed(rules)
        for pairs in dict.fromkeys(_pairs_of_branches(rule, symbols))
    ]
    by_bit = [
        pairs[min(row, len(pairs) - 1)] for row in range(NEEDED_PAIRS) for _, pairs in entries
    ]
    as_first = symbols.memberships([pair.first for pair in by_bit])
    as_second = symbols.memberships([pair.second for pair in by_bit])
    alone = sum(1 << index for index, pair in enumerate(by_bit) if pair.first == ANYTHING)
    rows = list(zip(as_first, as_second, strict=True))
    shared = {bits: bits for bits in rows}  # equal rows as one object stay in the CPU's cache
    return Needs([compiled for compiled, _ in entries], [shared[bits] for bits in rows], alone)


def _pairs_of_branches(rule: Rule, symbols: Symbols) -> Iterator[tuple[_Pair, ...]]:
    match = rule.patterns["match"]
    # Without one of these in view, the rule's plain variant does the same.
    entries = tuple(e for pattern in rule.patterns.values() for e in long_entries(pattern))
    of_entries = _pairs(Choice(entries), symbols)[:1] if entries else []
    for branch in [match] if entries else _branches(match):
        whole = replace(rule, patterns=rule.patterns | {"match": branch}).positive
        yield tuple(of_entries + _pairs(whole, symbols))[:NEEDED_PAIRS]


def _branches(match: Pattern) -> list[Pattern]:
    """The match for each option of its first long choice, whose pairs would blur if merged."""
    parts = _flat(match)
    for index, part in enumerate(parts):
        if type(part) is Choice and any(len(_flat(option)) > 1 for option in part.parts):
            return [Sequence((*parts[:index], o, *parts[index + 1 :])) for o in part.parts]
    return [match]


def _flat(pattern: Pattern) -> tuple[Pattern, ...]:
    return sum(map(_flat, pattern.parts), ()) if isinstance(pattern, Sequence) else (pattern,)


def _pairs(pattern: Pattern, symbols: Symbols) -> list[_Pair]:
    """Every match holds each of these pairs. The likely rarest come first."""
    if isinstance(pattern, Atom):
        return [_Pair(ANYTHING, symbols.mask(pattern.name, pattern.case))]
    if isinstance(pattern, Repeat):
        return _pairs(pattern.part, symbols) if pattern.least else []
    if isinstance(pattern, Choice):
        options = [_pairs(part, symbols) for part in pattern.parts]
        ranks = range(min(max(map(len, options)), NEEDED_PAIRS) if all(options) else 0)
        chosen = ([pairs[min(rank, len(pairs) - 1)] for pairs in options] for rank in ranks)
        return [_Pair(*(reduce(or_, side) for side in zip(*row, strict=True))) for row in chosen]
    if not isinstance(pattern, Sequence):
        return []
    parts = _flat(pattern)
    found = {pair for part in parts for pair in _pairs(part, symbols)}
    for cut in range(1, len(parts)):
        before, may_lack_before = edge(Sequence(parts[:cut]), symbols, -1)
        after, may_lack_after = edge(Sequence(parts[cut:]), symbols, 1)
        if not (may_lack_before or may_lack_after):
            found.add(_Pair(before, after))

    def implied(pair: _Pair) -> bool:
        others = found - {pair}
        return any(not (first & ~pair.first or second & ~pair.second) for first, second in others)

    def size(pair: _Pair) -> tuple[int, _Pair]:
        return symbols.commonness(pair.first) * symbols.commonness(pair.second), pair

    return sorted((pair for pair in found if not implied(pair)), key=size)
