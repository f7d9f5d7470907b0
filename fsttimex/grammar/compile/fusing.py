"""Joins the tests that a pattern makes of one token, so that its regex asks once."""

from __future__ import annotations

from dataclasses import dataclass, replace

from fsttimex.grammar.compile.lowering import Test
from fsttimex.grammar.compile.symbols import Symbols
from fsttimex.grammar.syntax.trees import Atom, Choice, Glue, Pattern, Sequence, Unless


@dataclass(frozen=True)
class OneOf(Atom):
    """One token out of a set of symbols. `filling` is the test whose slots it fills."""

    symbols: int = 0
    filling: Test | None = None


def fused(pattern: Pattern, symbols: Symbols) -> Pattern:
    """The same pattern, in which every atom is a `OneOf` and no `Glue` is left."""
    if isinstance(pattern, Test):
        mask = symbols.mask(pattern.name, pattern.case)
        return OneOf("", symbols=mask, filling=pattern if pattern.slots else None)
    if isinstance(pattern, Glue):
        return Unless(Unless(OneOf("", symbols=symbols.glued)))
    if isinstance(pattern, Sequence):
        return _sequence([fused(part, symbols) for part in pattern.parts])
    if isinstance(pattern, Choice):
        return _choice([fused(part, symbols) for part in pattern.parts])
    assert not isinstance(pattern, Atom)
    return replace(pattern, part=fused(pattern.part, symbols))


def _sequence(parts: list[Pattern]) -> Pattern:
    """A look at the next token goes into the test of that token."""
    joined: list[Pattern] = []
    for part in parts:
        while joined and isinstance(part, OneOf) and (allowed := _allowed(joined[-1])) is not None:
            part = replace(part, symbols=part.symbols & allowed)
            joined.pop()
        joined.append(part)
    return joined[0] if len(joined) == 1 else Sequence(tuple(joined))


def _allowed(look: Pattern) -> int | None:
    if not isinstance(look, Unless):
        return None
    inner = look.part.symbols if isinstance(look.part, OneOf) else _allowed(look.part)
    return None if inner is None else ~inner


def _choice(parts: list[Pattern]) -> Pattern:
    """The single tokens that fill no slot become the last option."""
    plain, others = 0, list[Pattern]()
    for option in (o for p in parts for o in (p.parts if isinstance(p, Choice) else (p,))):
        if isinstance(option, OneOf) and not option.filling:
            plain |= option.symbols
        else:
            others.append(option)
    if plain or not others:
        others.append(OneOf("", symbols=plain))
    return others[0] if len(others) == 1 else Choice(tuple(others))
