"""Finds the places where a rule takes a word that no list holds, across which no core can grow."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Language, Rule
from fsttimex.rules.syntax import Atom, Choice, Glue, Pattern, Repeat, Sequence

# How far a match has come through a listed word, then an open class, then a listed word again.
_START, _LISTED, _IN_GAP, _ACROSS = range(4)


def has_gap(pattern: Pattern, open_classes: set[str]) -> bool:
    """Whether an open class can stand between two listed words of a match."""

    def follow(part: Pattern, states: set[int]) -> set[int]:
        if isinstance(part, Atom):
            advancing = (_LISTED,) if part.name in open_classes else (_START, _IN_GAP)
            return {state + (state in advancing) for state in states}
        if isinstance(part, Choice):
            return set().union(*(follow(option, states) for option in part.parts))
        if isinstance(part, Sequence):
            for each in part.parts:
                states = follow(each, states)
        elif isinstance(part, Repeat):
            for _ in range(part.most):
                states = states | follow(part.part, states)
        return states

    return _ACROSS in follow(pattern, {_START})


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
            if rule.makes and rule.makes not in language.tags and _takes(match, open_classes):
                matches[rule.makes].append(match)
    return result


def _takes(pattern: Pattern, classes: set[str]) -> bool:
    if isinstance(pattern, Sequence | Choice):
        return any(_takes(part, classes) for part in pattern.parts)
    if isinstance(pattern, Repeat):
        return _takes(pattern.part, classes)
    return isinstance(pattern, Atom) and pattern.name in classes


def _spelled_out(pattern: Pattern, matches: dict[str, list[Pattern]]) -> Pattern:
    if isinstance(pattern, Test) and pattern.name in matches:
        return Choice((pattern, *matches[pattern.name]))
    if isinstance(pattern, Sequence | Choice):
        return type(pattern)(tuple(_spelled_out(part, matches) for part in pattern.parts))
    if isinstance(pattern, Atom | Glue):
        return pattern
    return replace(pattern, part=_spelled_out(pattern.part, matches))
