"""Spells patterns out token by token, so that each part tests one reading of one token."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fsttimex.engine.lexicon import LITERAL
from fsttimex.engine.tokens import entry_keys, is_accented
from fsttimex.grammar.model import Language, Rule
from fsttimex.grammar.syntax.trees import (
    Atom,
    Capture,
    Choice,
    Glue,
    Pattern,
    Sequence,
    atoms,
    walk,
)


@dataclass(frozen=True)
class Test(Atom):
    """An atom whose name is one reading. It may fill slots, as `Group` describes."""

    slots: tuple[int, ...] = ()
    reads: bool = False
    constant: object = None


class WordClassChoice(Choice):
    """The entries of a class that have several words, and last the test for a single word."""


def long_entries(pattern: Pattern) -> Iterator[Pattern]:
    choices = (part for part in walk(pattern) if isinstance(part, WordClassChoice))
    return (entry for choice in choices for entry in choice.parts[:-1])


def without_long_entries(pattern: Pattern) -> Pattern:
    if isinstance(pattern, WordClassChoice):
        return pattern.parts[-1]
    if isinstance(pattern, Sequence | Choice):
        return type(pattern)(tuple(map(without_long_entries, pattern.parts)))
    if isinstance(pattern, Atom | Glue):
        return pattern
    return replace(pattern, part=without_long_entries(pattern.part))


class Lowering:
    def __init__(self, language: Language, valued: frozenset[str]) -> None:
        self._language = language
        self._valued = valued
        literals = {
            atom.name
            for rule in language.rules + language.cues
            for pattern in rule.patterns.values()
            for atom in atoms(pattern)
            if atom.literal
        }
        entries = {entry_keys(literal) for literal in literals}
        entries.update(*(word_class.words for word_class in language.classes.values()))
        self._alone = {keys[0] for keys in entries if len(keys) == 1}
        self._anywhere = {key for keys in entries for key in keys}
        self.accented = {key for text in literals if is_accented(text) for key in entry_keys(text)}
        self.accented.update(*(word_class.accented for word_class in language.classes.values()))

    def lower(self, rule: Rule, slots: tuple[str, ...]) -> Rule:
        in_context = tuple(
            "" if rule.capturing(s) is rule.patterns.get("match") else s for s in slots
        )
        filled = {"match": slots, "left": in_context, "right": in_context}
        patterns = {
            key: self._lower(pattern, filled.get(key, ()), ())
            for key, pattern in rule.patterns.items()
        }
        return replace(rule, patterns=patterns)

    def _lower(
        self, pattern: Pattern, slots: tuple[str, ...], filling: tuple[tuple[int, bool], ...]
    ) -> Pattern:
        """`filling` holds the slots of the enclosing captures, and whether each has a value."""
        if isinstance(pattern, Glue):
            return pattern
        if isinstance(pattern, Sequence | Choice):
            return type(pattern)(tuple(self._lower(part, slots, filling) for part in pattern.parts))
        is_literal = isinstance(pattern, Atom) and pattern.literal
        if isinstance(pattern, Atom | Capture) and pattern.name in slots and not is_literal:
            has_value = any(self._has_value(atom) for atom in atoms(pattern))
            filling += ((slots.index(pattern.name), has_value),)
        if isinstance(pattern, Capture):
            return self._lower(pattern.part, slots, filling)
        if not isinstance(pattern, Atom):
            return replace(pattern, part=self._lower(pattern.part, slots, filling))
        reads = self._has_value(pattern)
        filled = tuple(slot for slot, has_value in filling if has_value == reads)
        if pattern.literal:
            return self._words(entry_keys(pattern.name), pattern.case, filled, True)
        word_class = self._language.classes.get(pattern.name)
        phrases = [
            self._words(keys, pattern.case, filled, True if value is None else value)
            for keys, value in (word_class.words.items() if word_class else ())
            if len(keys) > 1
        ]
        test = Test(pattern.name, False, pattern.case, filled, reads, True)
        return WordClassChoice((*phrases, test)) if phrases else test

    def _has_value(self, atom: Atom) -> bool:
        return not atom.literal and atom.name in self._valued

    def _words(
        self, keys: tuple[str, ...], case: str | None, slots: tuple[int, ...], value: object
    ) -> Pattern:
        tests = [Test(LITERAL + self._inside_phrase(key), True) for key in keys]
        if tests:
            tests[0] = replace(tests[0], case=case, slots=slots, constant=value)
        return tests[0] if len(tests) == 1 else Sequence(tuple(tests))

    def _inside_phrase(self, key: str) -> str:
        """A possessive in a phrase must not make a new word of the token that carries it."""
        possessive = key.endswith("'") and key not in self._alone and key[:-1] in self._anywhere
        return key[:-1] if possessive and key not in self.accented else key
