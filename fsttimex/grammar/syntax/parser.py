"""Reads the rule language, patterns and value expressions, by recursive descent."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NoReturn, TypeVar

from fsttimex.engine.lexicon import ANY, WORD
from fsttimex.grammar.syntax.trees import (
    CASES,
    Atom,
    Call,
    Capture,
    Choice,
    Expression,
    Glue,
    Name,
    Number,
    Pattern,
    Quoted,
    Repeat,
    Sequence,
    Unless,
    grouped,
)

MAX_REPEATS = 20
MAX_BRACKETS = 12
MAX_LENGTH = 5000
_CACHED = 8192

_ATOM = r"""("[^"]+"|'"'|“[^”]+”|\w[\w\u0300-\u036f'’.-]*)(?::(\w+))?"""
_STARTS_ELEMENT = rf"(?=[(\[~!&]|{_ATOM})"
_GAP_FILLERS = {"token": ANY, "word": WORD}
_SIGNS_FROM_LOOSE_TO_TIGHT = (r"or\b", r"and\b", r"[<>=!]=|[<>]", r"[+-]", r"[*/]")

Tree = TypeVar("Tree")
_regex = lru_cache(re.compile)


class RuleSyntaxError(ValueError):
    """The text is no pattern or expression; the message says where it stops being one."""


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise RuleSyntaxError(f"longer than {MAX_LENGTH} characters")
        self._text = " ".join(text.split())
        self._at = self._depth = 0

    def whole(self, read: Callable[[_Parser], Tree]) -> Tree:
        tree = read(self)
        if self._at < len(self._text):
            self._fail("this is out of place (punctuation goes in double quotes)")
        return tree

    def _take(self, regex: str) -> re.Match[str] | None:
        if found := _regex(regex).match(self._text, self._at):
            self._at = found.end() + self._text.startswith(" ", found.end())
        return found

    def _need(self, regex: str, expected: str) -> re.Match[str]:
        return self._take(regex) or self._fail(f"expected {expected}")

    def _fail(self, cause: str, at: int | None = None) -> NoReturn:
        rest = self._text[self._at if at is None else at :][:30]
        raise RuleSyntaxError(f"{cause}, at {f'`{rest}`' if rest else 'the end'}")

    def _closed_by(self, bracket: str, read: Callable[[], Tree]) -> Tree:
        self._depth += 1
        if self._depth > MAX_BRACKETS:
            raise RuleSyntaxError(f"brackets nest deeper than {MAX_BRACKETS}")
        tree = read()
        self._need(re.escape(bracket), f"`{bracket}`")
        self._depth -= 1
        return tree

    def pattern(self) -> Pattern:
        options = [self._sequence()]
        while self._take(r"\|"):
            options.append(self._sequence())
        return grouped(Choice, options)

    def _sequence(self) -> Pattern:
        parts = self._element()
        while self._take(_STARTS_ELEMENT):
            parts += self._element()
        return grouped(Sequence, parts)

    def _element(self) -> list[Pattern]:
        if self._take("~"):
            return [Glue()]
        if look := self._take("[!&]"):
            absent = Unless(grouped(Sequence, self._narrowed()))
            return [absent if look[0] == "!" else Unless(absent)]
        if label := self._take(r"([a-z_][a-z_0-9]*) ?="):
            return [Capture(label[1], grouped(Sequence, self._repeated()))]
        return self._repeated()

    def _repeated(self) -> list[Pattern]:
        start, parts = self._at, self._narrowed()
        if self._take(r"\?"):
            return [Repeat(grouped(Sequence, parts), 0, 1)]
        if self._take(r"[*+]"):
            self._fail("a repeat needs bounds, such as {1,3}", start)
        if bounds := self._take(r"\{ ?([0-9]{1,4}) ?(?:, ?([0-9]{1,4}) ?)?\}"):
            return [self._bounded(parts, bounds, start)]
        return parts

    def _bounded(self, parts: list[Pattern], bounds: re.Match[str], start: int) -> Pattern:
        least, most = int(bounds[1]), int(bounds[2] or bounds[1])
        if not least <= most <= MAX_REPEATS or not most:
            self._fail(f"bounds rise, and end from 1 to {MAX_REPEATS}", start)
        return Repeat(grouped(Sequence, parts), least, most)

    def _narrowed(self) -> list[Pattern]:
        """`a[except b]` is `!b a`."""
        part = self._simple()
        if self._take(r"\[ ?except\b"):
            return [Unless(self._closed_by("]", self.pattern)), part]
        return [part]

    def _simple(self) -> Pattern:
        start = self._at
        if self._take(r"\("):
            return self._closed_by(")", self.pattern)
        if self._take(r"\["):
            return self._closed_by("]", self._gap)
        name, case = self._need(_ATOM, "a word, a CLASS or a bracket").groups()
        if case and case not in CASES:
            self._fail(f"after a colon comes one of {', '.join(CASES)}", start)
        if name[0] in "\"'“":
            return Atom(name[1:-1], True, case)
        is_class = name.removeprefix("_")[:1].isupper()
        if is_class and not name.isupper():
            advice = f"a class in capitals, and a word in small letters ({name.lower()}:title)"
            self._fail(f"write {advice}", start)
        return Atom(name, not is_class, case)

    def _gap(self) -> Pattern:
        start = self._at
        gap = self._need(
            r"([0-9]{1,4})(?:\.\.([0-9]{1,4}))? (token|word)s?\b",
            'a gap such as [0..3 words] or [1..9 tokens except ","]',
        )
        stops: list[Pattern] = [Unless(self.pattern())] if self._take(r"except\b") else []
        return self._bounded([*stops, Atom(_GAP_FILLERS[gap[3]])], gap, start)

    def expression(self, level: int = 0) -> Expression:
        if level == len(_SIGNS_FROM_LOOSE_TO_TIGHT):
            return self._operand()
        result = self.expression(level + 1)
        while sign := self._take(_SIGNS_FROM_LOOSE_TO_TIGHT[level]):
            result = Call(sign[0], (result, self.expression(level + 1)))
        return result

    def _operand(self) -> Expression:
        if number := self._take(r"-?[0-9]{1,15}(\.[0-9]+)?"):
            return Number(float(number[0]))
        if quoted := self._take(r'"([^"]*)"'):
            return Quoted(quoted[1])
        if self._take(r"\("):
            return self._closed_by(")", self.expression)
        name = self._need(r"[^\W\d]\w*", "a number, a name or an operator")[0]
        if self._take(r"\("):
            return Call(name, self._closed_by(")", self._arguments))
        return Name(name)

    def _arguments(self) -> tuple[Expression, ...]:
        arguments = [] if self._take(r"(?=\))") else [self.expression()]
        while self._take(","):
            arguments.append(self.expression())
        return tuple(arguments)


@lru_cache(_CACHED)
def parse_pattern(text: str) -> Pattern:
    return _Parser(text).whole(_Parser.pattern)


@lru_cache(_CACHED)
def parse_expression(text: str) -> Expression:
    return _Parser(text).whole(_Parser.expression)
