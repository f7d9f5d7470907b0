"""Rewrites a pattern so that each part asks once whether one item is in a set of symbols."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from fsttimex.engine import matching
from fsttimex.grammar.compile.spelling import Spelling
from fsttimex.grammar.compile.symbols import Symbols
from fsttimex.grammar.syntax.trees import (
    Atom,
    Capture,
    Choice,
    Glue,
    Pattern,
    Sequence,
    Unless,
    atoms,
    grouped,
)


@dataclass(frozen=True)
class OneOf(Atom):
    symbols: int = 0
    captures: tuple[matching.Capture, ...] = ()


@dataclass
class Lowering:
    spellings: Mapping[tuple[str, bool], Spelling]
    symbols: Symbols

    def lower(
        self, pattern: Pattern, slots: tuple[str, ...], filling: tuple[tuple[int, bool], ...] = ()
    ) -> Pattern:
        """In the result, every atom is a `OneOf`, and no `Glue` or `Capture` is left.

        `filling` holds the slots of the enclosing captures, and whether each has a value.
        """
        if isinstance(pattern, Glue):
            return Unless(Unless(OneOf("", symbols=self.symbols.glued)))
        if isinstance(pattern, Sequence | Choice):
            parts = [self.lower(part, slots, filling) for part in pattern.parts]
            return _sequence(parts) if isinstance(pattern, Sequence) else _choice(parts)
        is_literal = isinstance(pattern, Atom) and pattern.literal
        if isinstance(pattern, Atom | Capture) and pattern.name in slots and not is_literal:
            has_value = any(self.spellings[a.name, a.literal].has_value for a in atoms(pattern))
            filling += ((slots.index(pattern.name), has_value),)
        if isinstance(pattern, Atom):
            return self._atom(pattern, filling)
        part = self.lower(pattern.part, slots, filling)
        return part if isinstance(pattern, Capture) else replace(pattern, part=part)

    def _atom(self, atom: Atom, filling: tuple[tuple[int, bool], ...]) -> Pattern:
        entries, has_value = self.spellings[atom.name, atom.literal]
        slots = [slot for slot, wants_value in filling if wants_value == has_value]

        def first(reading: str, read: str | None, value: object) -> OneOf:
            captures = tuple(matching.Capture(slot, read, value) for slot in slots)
            return OneOf("", symbols=self.symbols.having(reading, atom.case), captures=captures)

        options = []
        for readings, value in entries:
            words: list[Pattern] = [first(reading, None, value) for reading in readings[:1]]
            words += [OneOf("", symbols=self.symbols.having(later)) for later in readings[1:]]
            options.append(grouped(Sequence, words))
        if not atom.literal:
            options.append(first(atom.name, atom.name if has_value else None, True))
        return _choice(options)


def _sequence(parts: list[Pattern]) -> Pattern:
    """A look at the next token goes into the test of that token."""
    joined: list[Pattern] = []
    for part in parts:
        while joined and isinstance(part, OneOf) and (allowed := _allowed(joined[-1])) is not None:
            part = replace(part, symbols=part.symbols & allowed)
            joined.pop()
        joined.append(part)
    return grouped(Sequence, joined)


def _allowed(look: Pattern) -> int | None:
    if not isinstance(look, Unless):
        return None
    inner = look.part.symbols if isinstance(look.part, OneOf) else _allowed(look.part)
    return None if inner is None else ~inner


def _choice(parts: list[Pattern]) -> Pattern:
    """The single tokens that fill no slot become the last option."""
    plain, others = 0, list[Pattern]()
    for option in (o for p in parts for o in (p.parts if isinstance(p, Choice) else (p,))):
        if isinstance(option, OneOf) and not option.captures:
            plain |= option.symbols
        else:
            others.append(option)
    if plain or not others:
        others.append(OneOf("", symbols=plain))
    return grouped(Choice, others)
