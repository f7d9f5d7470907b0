"""Reads the rule language: patterns and value expressions."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import pyparsing as pp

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
)

MAX_REPEATS = 20
MAX_BRACKETS = 12
MAX_LENGTH = 5000
_CACHED = 8192


class RuleSyntaxError(ValueError):
    """The text is no pattern or expression; the message says where it stops being one."""


def _atom(text: str, at: int, tokens: pp.ParseResults) -> Atom:
    name, case = tokens["name"], tokens["case"]
    if case and case not in CASES:
        raise pp.ParseFatalException(text, at, f"after a colon comes one of {', '.join(CASES)}")
    if name[0] in "\"'“":
        return Atom(name[1:-1], True, case)
    is_class = name.removeprefix("_")[:1].isupper()
    if is_class and not name.isupper():
        advice = f"write a class in capitals, and a word in small letters ({name.lower()}:title)"
        raise pp.ParseFatalException(text, at, advice)
    return Atom(name, not is_class, case)


def _repeated(text: str, at: int, tokens: pp.ParseResults) -> Pattern:
    part: Pattern = tokens[0]
    if len(tokens) == 1:
        return part
    if tokens[1] == "?":
        return Repeat(part, 0, 1)
    if tokens[1] in "*+":
        raise pp.ParseFatalException(text, at, "a repeat needs bounds, such as {1,3}")
    bounds = [int(bound) for bound in tokens[1].strip("{}").split(",")]
    if not bounds[0] <= bounds[-1] <= MAX_REPEATS or not bounds[-1]:
        raise pp.ParseFatalException(text, at, f"bounds rise, and end from 1 to {MAX_REPEATS}")
    return Repeat(part, bounds[0], bounds[-1])


def _grouped(kind: type[Sequence | Choice]) -> Any:
    return lambda tokens: tokens[0] if len(tokens) == 1 else kind(tuple(tokens))


def _pattern_grammar() -> pp.ParserElement:
    pattern = pp.Forward()
    word = r"""(?P<name>"[^"]+"|'"'|“[^”]+”|\w[\w\u0300-\u036f'’.-]*)(?::(?P<case>\w+))?"""
    simple = pp.Regex(word).set_parse_action(_atom) | pp.Suppress("(") - pattern - pp.Suppress(")")
    bounds = pp.Regex(r"[?*+]|\{ *[0-9]{1,4} *(, *[0-9]{1,4} *)?\}")
    repeated = (simple + pp.Opt(bounds)).set_parse_action(_repeated)
    label = pp.Regex(r"[a-z_][a-z_0-9]*(?= *=)") + pp.Suppress("=")
    element = (
        (label - repeated).set_parse_action(lambda tokens: Capture(*tokens))
        | repeated
        | pp.Literal("~").set_parse_action(lambda: Glue())
        | (pp.Suppress("!") - simple).set_parse_action(lambda tokens: Unless(tokens[0]))
        | (pp.Suppress("&") - simple).set_parse_action(lambda tokens: Unless(Unless(tokens[0])))
    ).set_name("a word, a CLASS or a bracket")
    sequence = pp.OneOrMore(element).set_parse_action(_grouped(Sequence))
    pattern <<= (sequence + (pp.Suppress("|") - sequence)[...]).set_parse_action(_grouped(Choice))
    return pattern


def _from_the_left(tokens: pp.ParseResults) -> Expression:
    result: Expression = tokens[0]
    for sign, operand in zip(tokens[1::2], tokens[2::2], strict=True):
        result = Call(sign, (result, operand))
    return result


def _named(tokens: pp.ParseResults) -> Expression:
    return Name(tokens[0]) if len(tokens) == 1 else Call(tokens[0], tuple(tokens[1]))


def _expression_grammar() -> pp.ParserElement:
    expression = pp.Forward()
    arguments = pp.Suppress("(") - pp.Group(pp.Opt(pp.DelimitedList(expression))) - pp.Suppress(")")
    number = pp.Regex(r"-?[0-9]{1,15}(\.[0-9]+)?")
    level: pp.ParserElement = (
        number.set_parse_action(lambda tokens: Number(float(tokens[0])))
        | pp.QuotedString('"').set_parse_action(lambda tokens: Quoted(tokens[0]))
        | (pp.Regex(r"[^\W\d]\w*") + pp.Opt(arguments)).set_parse_action(_named)
        | pp.Suppress("(") - expression - pp.Suppress(")")
    ).set_name("a number, a name or an operator")
    for signs in (r"[*/]", r"[+-]", r"[<>=!]=|[<>]", r"and\b", r"or\b"):
        level = (level + (pp.Regex(signs) - level)[...]).set_parse_action(_from_the_left)
    expression <<= level
    return expression


_PATTERN = _pattern_grammar()
_EXPRESSION = _expression_grammar()


def _parse(grammar: pp.ParserElement, text: str) -> Any:
    if len(text) > MAX_LENGTH:
        raise RuleSyntaxError(f"longer than {MAX_LENGTH} characters")
    depth = 0
    for character in text:
        depth += (character == "(") - (character == ")")
        if depth > MAX_BRACKETS:
            raise RuleSyntaxError(f"brackets nest deeper than {MAX_BRACKETS}")
    text = " ".join(text.split())
    try:
        return grammar.parse_string(text, parse_all=True)[0]
    except pp.ParseBaseException as error:
        rest = text[error.loc :][:30]
        cause = error.msg[0].lower() + error.msg[1:]
        if cause == "expected end of text":
            cause = "this is out of place (punctuation goes in double quotes)"
        raise RuleSyntaxError(f"{cause}, at {f'`{rest}`' if rest else 'the end'}") from None


@lru_cache(_CACHED)
def parse_pattern(text: str) -> Pattern:
    pattern: Pattern = _parse(_PATTERN, text)
    return pattern


@lru_cache(_CACHED)
def parse_expression(text: str) -> Expression:
    expression: Expression = _parse(_EXPRESSION, text)
    return expression
