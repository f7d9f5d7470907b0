"""Reads the rule language: patterns and value expressions."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from fsttimex.grammar.cache import remembered
from fsttimex.grammar.syntax.trees import Expression, Pattern

MAX_BRACKETS = 12
MAX_LENGTH = 5000


class RuleSyntaxError(ValueError):
    """The text is no pattern or expression; the message says where it stops being one."""


@lru_cache(16384)
@remembered("grammar/syntax")
def _parse(kind: str, text: str) -> Any:
    # Imported only for a text that no earlier run has read: an edit must show in a second.
    from fsttimex.grammar.syntax import notation

    if len(text) > MAX_LENGTH:
        raise RuleSyntaxError(f"longer than {MAX_LENGTH} characters")
    depth = 0
    for character in text:
        depth += (character in "([") - (character in ")]")
        if depth > MAX_BRACKETS:
            raise RuleSyntaxError(f"brackets nest deeper than {MAX_BRACKETS}")
    text = " ".join(text.split())
    try:
        return notation.GRAMMARS[kind].parse_string(text, parse_all=True)[0]
    except notation.ParseError as error:
        rest = text[error.loc :][:30]
        cause = error.msg[0].lower() + error.msg[1:]
        if cause == "expected end of text":
            cause = "this is out of place (punctuation goes in double quotes)"
        raise RuleSyntaxError(f"{cause}, at {f'`{rest}`' if rest else 'the end'}") from None


def parse_pattern(text: str) -> Pattern:
    pattern: Pattern = _parse("pattern", str(text))
    return pattern


def parse_expression(text: str) -> Expression:
    expression: Expression = _parse("expression", str(text))
    return expression
