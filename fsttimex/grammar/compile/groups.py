"""Fits the compiled patterns of a stage, or of a group of cues, to a whole language's symbols."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from fsttimex.engine.lexicon import WORD
from fsttimex.engine.neighbours import Allowed
from fsttimex.engine.vocabulary import VARIANTS
from fsttimex.grammar.compile.patterns import Compiled, Source, compile_patterns
from fsttimex.grammar.compile.symbols import SHARES

_FIELDS = len(Allowed._fields)
_BYTES_PER_KIND = VARIANTS * _FIELDS


class _Coarser(NamedTuple):
    """The kinds that remain when only some readings count."""

    kinds: list[frozenset[str]]
    indexes: list[int]  # of each finer kind among them


def compile_group(
    sources: list[Source], kinds: list[frozenset[str]]
) -> tuple[list[Compiled], list[Allowed]]:
    """The patterns with a letter for each symbol of the language, and what each symbol allows."""
    tested = [frozenset(chain(SHARES, [WORD], _readings(source))) for source in sources]
    shared = _coarser(kinds, frozenset().union(*tested))
    patterns, columns = [], []
    for source, readings in zip(sources, tested, strict=True):
        own = _coarser(shared.kinds, readings)
        compiled = compile_patterns(source, [sorted(kind) for kind in own.kinds])
        letters = [compiled.letters[n * VARIANTS : (n + 1) * VARIANTS] for n in own.indexes]
        patterns.append(compiled._replace(letters="".join([letters[n] for n in shared.indexes])))
        size = _BYTES_PER_KIND
        columns.append([compiled.allowed[n * size : (n + 1) * size] for n in own.indexes])

    blocks = [b"".join(parts) for parts in zip(*columns, strict=True)] or [b""]
    rows: dict[Allowed, Allowed] = {}  # equal rows as one object keep the cascade small
    by_block = {block: [rows.setdefault(r, r) for r in _rows(block)] for block in set(blocks)}
    return patterns, [row for index in shared.indexes for row in by_block[blocks[index]]]


def _readings(source: Source) -> Iterable[str]:
    for (name, literal), spelling in source.spellings.items():
        if not literal:
            yield name
        for readings, _ in spelling.entries:
            yield from readings


def _coarser(kinds: list[frozenset[str]], readings: frozenset[str]) -> _Coarser:
    cut_down = list(map(readings.intersection, kinds))
    distinct = sorted(set(cut_down), key=sorted)
    indexes = {kind: index for index, kind in enumerate(distinct)}
    return _Coarser(distinct, list(map(indexes.__getitem__, cut_down)))


def _rows(block: bytes) -> Iterable[Allowed]:
    """What the variants of a kind allow, from that kind's bytes of each rule in turn."""
    sets = [int.from_bytes(block[n::_BYTES_PER_KIND], "little") for n in range(_BYTES_PER_KIND)]
    return (Allowed(*sets[n : n + _FIELDS]) for n in range(0, len(sets), _FIELDS))
