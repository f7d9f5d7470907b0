"""Finds the places where a rule takes a word that no list holds, across which no core can grow."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from fsttimex.grammar.compile.lowering import Test
from fsttimex.grammar.model import Language, Rule
from fsttimex.grammar.syntax.trees import (
    Atom,
    Choice,
    Glue,
    Pattern,
    Repeat,
    Sequence,
    states_after,
)

# How far a match has come through a listed word, then an open class, then a listed word again.
_START, _LISTED, _IN_GAP, _ACROSS = range(4)


def has_gap(pattern: Pattern, open_classes: set[str]) -> bool:
    """Whether an open class can stand between two listed words of a match."""

    def step(atom: Atom, state: int) -> int:
        advancing = (_LISTED,) if atom.name in open_classes else (_START, _IN_GAP)
        return state + (state in advancing)

    return _ACROSS in states_after(pattern, {_START}, step)


def with_gaps_spelled_out(language: Language, stages: list[list[Rule]]) -> list[list[Rule]]:
    """Each use of a phrase that takes in an open class also shows the matches that make it."""
    matches: dict[str, list[Pattern]] = defaultdict(list)
    open_classes, result = language.open_classes, []
    for stage in stages:
        rules = [
            replace(rule, patterns={k: _spelled_out(p, matches) for k, p in rule.patterns.items()})
            for rule in stage
        ]
        result.append(rules)
        for rule in rules:
            match = rule.patterns["match"]
            if rule.makes and rule.makes not in language.tags and takes(match, open_classes):
                matches[rule.makes].append(match)
    return result


def takes(pattern: Pattern, classes: set[str]) -> bool:
    """Whether a match can hold a member of these classes."""
    if isinstance(pattern, Sequence | Choice):
        return any(takes(part, classes) for part in pattern.parts)
    if isinstance(pattern, Repeat):
        return takes(pattern.part, classes)
    return isinstance(pattern, Atom) and pattern.name in classes


def _spelled_out(pattern: Pattern, matches: dict[str, list[Pattern]]) -> Pattern:
    if isinstance(pattern, Test) and pattern.name in matches:
        return Choice((pattern, *matches[pattern.name]))
    if isinstance(pattern, Sequence | Choice):
        return type(pattern)(tuple(_spelled_out(part, matches) for part in pattern.parts))
    if isinstance(pattern, Atom | Glue):
        return pattern
    return replace(pattern, part=_spelled_out(pattern.part, matches))
