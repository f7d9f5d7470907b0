"""The pyparsing grammars of patterns and of value expressions."""

from __future__ import annotations

import pyparsing as pp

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
_GAP_FILLERS = {"token": ANY, "word": WORD}
ParseError = pp.ParseBaseException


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


def _bounded(text: str, at: int, parts: list[Pattern], bounds: list[str]) -> Pattern:
    least, most = int(bounds[0]), int(bounds[-1])
    if not least <= most <= MAX_REPEATS or not most:
        raise pp.ParseFatalException(text, at, f"bounds rise, and end from 1 to {MAX_REPEATS}")
    return Repeat(grouped(Sequence, parts), least, most)


def _repeated(text: str, at: int, tokens: pp.ParseResults) -> Pattern | None:
    *parts, sign = tokens
    if not isinstance(sign, str):
        return None
    if sign in "*+":
        raise pp.ParseFatalException(text, at, "a repeat needs bounds, such as {1,3}")
    return _bounded(text, at, parts, ["0", "1"] if sign == "?" else sign.strip("{}").split(","))


def _gap(text: str, at: int, tokens: pp.ParseResults) -> Pattern:
    parts = [*tokens[1:], Atom(_GAP_FILLERS[tokens["filler"]])]
    return _bounded(text, at, parts, tokens["bounds"].split(".."))


def _look(tokens: pp.ParseResults) -> Pattern:
    absent = Unless(grouped(Sequence, tokens[1:]))
    return absent if tokens[0] == "!" else Unless(absent)


def _pattern_grammar() -> pp.ParserElement:
    pattern = pp.Forward()
    word = r"""(?P<name>"[^"]+"|'"'|“[^”]+”|\w[\w\u0300-\u036f'’.-]*)(?::(?P<case>\w+))?"""
    barred = (pp.Keyword("except").suppress() - pattern).set_parse_action(lambda t: Unless(t[0]))
    size = pp.Regex(r"(?P<bounds>[0-9]{1,4}(\.\.[0-9]{1,4})?) (?P<filler>token|word)s?\b")
    size.set_name('a gap such as [0..3 words] or [1..9 tokens except ","]')
    simple = (
        pp.Regex(word).set_parse_action(_atom)
        | pp.Suppress("(") - pattern - pp.Suppress(")")
        | (pp.Suppress("[") - size - pp.Opt(barred) - pp.Suppress("]")).set_parse_action(_gap)
    )
    exception = pp.Suppress("[") + barred - pp.Suppress("]")
    # `a[except b]` is `!b a`.
    narrowed = (simple + pp.Opt(exception)).set_parse_action(lambda tokens: tokens[::-1])
    bounds = pp.Regex(r"[?*+]|\{ *[0-9]{1,4} *(, *[0-9]{1,4} *)?\}")
    repeated = (narrowed + pp.Opt(bounds)).set_parse_action(_repeated)
    label = pp.Regex(r"[a-z_][a-z_0-9]*(?= *=)") + pp.Suppress("=")
    element = (
        (label - repeated).set_parse_action(lambda t: Capture(t[0], grouped(Sequence, t[1:])))
        | repeated
        | pp.Literal("~").set_parse_action(lambda: Glue())
        | (pp.Regex("[!&]") - narrowed).set_parse_action(_look)
    ).set_name("a word, a CLASS or a bracket")
    sequence = pp.OneOrMore(element).set_parse_action(lambda t: grouped(Sequence, t[:]))
    options = sequence + (pp.Suppress("|") - sequence)[...]
    pattern <<= options.set_parse_action(lambda tokens: grouped(Choice, tokens[:]))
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


GRAMMARS = {"pattern": _pattern_grammar(), "expression": _expression_grammar()}
