"""Fits the compiled patterns of a stage, or of a group of cues, to a whole language's symbols."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import AnyStr, NamedTuple

from fsttimex.engine.lexicon import WORD
from fsttimex.engine.neighbours import Allowed
from fsttimex.engine.vocabulary import VARIANTS
from fsttimex.grammar.cache import remembered
from fsttimex.grammar.compile.patterns import CODE, Compiled, Source, compile_patterns
from fsttimex.grammar.compile.symbols import SHARES

_FIELDS = len(Allowed._fields)
_BYTES_PER_KIND = VARIANTS * _FIELDS


class _Coarser(NamedTuple):
    """The kinds that remain when only some readings count."""

    kinds: list[list[str]]
    indexes: list[int]  # of each finer kind among them

    def spread(self, table: AnyStr, width: int) -> tuple[AnyStr, ...]:
        """For each finer kind, its part of a table that is ordered by these kinds."""
        parts = [table[start : start + width] for start in range(0, len(table), width)]
        return tuple(itemgetter(*self.indexes)(parts))


def compile_group(
    sources: list[Source], kinds: list[frozenset[str]]
) -> tuple[list[Compiled], list[Allowed]]:
    """The patterns with a letter for each symbol of the language, and what each symbol allows."""
    shared = _coarser(kinds, frozenset().union(*map(_readings, sources)))
    patterns, rows = _compiled(sources, shared.kinds)
    return [_for_finer(shared, p) for p in patterns], [r for n in shared.indexes for r in rows[n]]


@remembered(*CODE)
def _compiled(
    sources: list[Source], kinds: list[list[str]]
) -> tuple[list[Compiled], list[list[Allowed]]]:
    """For the kinds that the group tells apart, which an edit elsewhere leaves as they are."""
    sets, patterns, columns = list(map(frozenset, kinds)), [], []
    for source in sources:
        own = _coarser(sets, _readings(source))
        compiled = compile_patterns(source, own.kinds)
        patterns.append(_for_finer(own, compiled))
        columns.append(own.spread(compiled.allowed, _BYTES_PER_KIND))
    blocks = [b"".join(parts) for parts in zip(*columns, strict=True)] or [b""]
    rows: dict[Allowed, Allowed] = {}  # equal rows as one object keep the cascade small
    by_block = {block: [rows.setdefault(r, r) for r in _rows(block)] for block in set(blocks)}
    return patterns, [by_block[block] for block in blocks]


def _for_finer(coarser: _Coarser, compiled: Compiled) -> Compiled:
    letters = "".join(coarser.spread(compiled.letters, VARIANTS))
    return compiled._replace(letters=letters, allowed=b"")


def _readings(source: Source) -> frozenset[str]:
    classes = (name for name, literal in source.spellings if not literal)
    entries = (readings for each in source.spellings.values() for readings, _ in each.entries)
    return frozenset(chain(SHARES, [WORD], classes, *entries))


def _coarser(kinds: list[frozenset[str]], readings: frozenset[str]) -> _Coarser:
    cut_down = list(map(readings.intersection, kinds))
    distinct = sorted(set(cut_down), key=sorted)
    indexes = {kind: index for index, kind in enumerate(distinct)}
    return _Coarser(list(map(sorted, distinct)), list(map(indexes.__getitem__, cut_down)))


def _rows(block: bytes) -> Iterable[Allowed]:
    """What the variants of a kind allow, from that kind's bytes of each rule in turn."""
    sets = [int.from_bytes(block[n::_BYTES_PER_KIND], "little") for n in range(_BYTES_PER_KIND)]
    return (Allowed(*sets[n : n + _FIELDS]) for n in range(0, len(sets), _FIELDS))
