"""Writes out the names of `define:` and `formulas:` where they are used."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from fsttimex.grammar.model import Language
from fsttimex.grammar.syntax.parser import RuleSyntaxError, parse_expression, parse_pattern
from fsttimex.grammar.syntax.trees import (
    Atom,
    Call,
    Capture,
    Choice,
    Expression,
    Glue,
    Name,
    Pattern,
    Sequence,
)

MAX_PARTS = 2000
MAX_DEPTH = 6


class Expansion:
    """Of one text. Names multiply, so it counts the parts that it has written."""

    def __init__(self, language: Language, captures: Collection[str] = ()) -> None:
        self._language = language
        self._captures = captures
        self._parts = 0

    def _count(self, inside: tuple[str, ...]) -> None:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise RuleSyntaxError(f"definitions expand to more than {MAX_PARTS} parts")
        if len(inside) > MAX_DEPTH + 1 or len(set(inside)) < len(inside):
            cause = "is defined through itself, or through too many names"
            raise RuleSyntaxError(f"`{inside[-1]}` {cause}")

    def pattern(
        self, pattern: Pattern, inside: tuple[str, ...] = (), case: str | None = None
    ) -> Pattern:
        """Each defined name becomes a capture of its definition."""
        self._count(inside)
        if isinstance(pattern, Glue):
            return pattern
        if isinstance(pattern, Sequence | Choice):
            return type(pattern)(tuple(self.pattern(p, inside, case) for p in pattern.parts))
        if not isinstance(pattern, Atom):
            return replace(pattern, part=self.pattern(pattern.part, inside, case))
        name, case = pattern.name, pattern.case or case
        if pattern.literal or name not in self._language.definitions:
            return Atom(name, pattern.literal, case)
        definition = parse_pattern(self._language.definitions[name])
        return Capture(name, self.pattern(definition, (*inside, name), case))

    def expression(
        self, tree: Expression, bound: Mapping[str, Expression], inside: tuple[str, ...] = ()
    ) -> Expression:
        """`bound` holds the arguments of the formula that `tree` stands in."""
        self._count(inside)
        if isinstance(tree, Call):
            name = tree.operator
            arguments = tuple(self.expression(a, bound, inside) for a in tree.arguments)
            tree = Call(name, arguments)
        elif isinstance(tree, Name) and tree.name in bound:
            self._parts += _size(bound[tree.name])
            return bound[tree.name]
        elif isinstance(tree, Name) and tree.name not in self._captures:
            name, arguments = tree.name, ()
        else:
            return tree
        if not (formula := self._language.formulas.get(name)):
            return tree
        if len(arguments) != len(formula.parameters):
            raise RuleSyntaxError(f"wrong number of arguments for {formula.heading}")
        bound = dict(zip(formula.parameters, arguments, strict=True))
        return self.expression(parse_expression(formula.text), bound, (*inside, name))


def _size(tree: Expression) -> int:
    return 1 + sum(map(_size, tree.arguments)) if isinstance(tree, Call) else 1
