"""Parses a text, resolves its names, and writes out those of `define:` and `formulas:`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from fsttimex.grammar.load.draft import Draft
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
from fsttimex.grammar.syntax.yaml_tree import Text

MAX_PARTS = 2000
MAX_DEPTH = 6


class Expansion:
    """Of one text. Names multiply, so it counts the parts that it has written."""

    def __init__(self, draft: Draft, captures: Collection[str] = ()) -> None:
        self._language = draft.language
        self._scopes, self._definitions = draft.scopes, draft.written_out
        self._captures = captures
        self._parts = 0

    def _count(self, inside: tuple[str, ...]) -> None:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise RuleSyntaxError(f"definitions expand to more than {MAX_PARTS} parts")
        if len(inside) > MAX_DEPTH + 1:
            cause = "is defined through itself, or through too many names"
            raise RuleSyntaxError(f"`{inside[-1]}` {cause}")

    def pattern(self, text: Text, inside: tuple[str, ...] = (), case: str | None = None) -> Pattern:
        """Each defined name becomes a capture of its definition."""
        scope = self._scopes.get(text.place.file, {})

        def written_out(part: Pattern) -> Pattern:
            self._count(inside)
            if isinstance(part, Glue):
                return part
            if isinstance(part, Sequence | Choice):
                return type(part)(tuple(map(written_out, part.parts)))
            if not isinstance(part, Atom):
                return replace(part, part=written_out(part.part))
            name = part.name if part.literal else scope.get(part.name, part.name)
            if not part.literal:
                self._language.used.add(name)
            if part.literal or name not in self._language.definitions:
                return Atom(name, part.literal, part.case or case)
            return self._definition(name, inside, part.case or case)

        return written_out(parse_pattern(text))

    def _definition(self, name: str, inside: tuple[str, ...], case: str | None) -> Pattern:
        before, key = self._parts, (name, case, len(inside))
        if key not in self._definitions:
            tree = self.pattern(self._language.definitions[name], (*inside, name), case)
            self._definitions[key] = Capture(name, tree), self._parts - before
        capture, size = self._definitions[key]
        self._parts = before + size - 1
        self._count(inside)
        return capture

    def expression(
        self, text: Text, bound: Mapping[str, Expression], inside: tuple[str, ...] = ()
    ) -> Expression:
        """`bound` holds the arguments of the formula that the text belongs to."""
        scope = self._scopes.get(text.place.file, {})

        def written_out(tree: Expression) -> Expression:
            self._count(inside)
            if isinstance(tree, Call):
                name = scope.get(tree.operator, tree.operator)
                call = Call(name, tuple(map(written_out, tree.arguments)))
                return self._applied(call, inside) or call
            if not isinstance(tree, Name):
                return tree
            if tree.name in bound or (tree.name.islower() and tree.name in self._captures):
                return bound.get(tree.name, tree)
            name = scope.get(tree.name, tree.name)
            return self._applied(Call(name, ()), inside) or Name(name)

        whole = written_out(parse_expression(text))
        self._parts += _size(whole) if inside else 0  # an argument is copied wherever it is used
        self._count(inside)
        return whole

    def _applied(self, call: Call, inside: tuple[str, ...]) -> Expression | None:
        if not (formula := self._language.formulas.get(call.operator)):
            return None
        if len(call.arguments) != len(formula.parameters):
            raise RuleSyntaxError(f"wrong number of arguments for {formula.heading}")
        self._language.used.add(call.operator)
        bound = dict(zip(formula.parameters, call.arguments, strict=True))
        return self.expression(formula.text, bound, (*inside, call.operator))


def _size(tree: Expression) -> int:
    return 1 + sum(map(_size, tree.arguments)) if isinstance(tree, Call) else 1
