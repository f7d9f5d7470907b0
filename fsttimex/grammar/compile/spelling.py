"""Spells out what each atom of a rule stands for, and gathers the lexicon that knows its words."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from fsttimex.engine.lexicon import LITERAL, MAX_DIGITS, Lexicon, NumberClass, Readings
from fsttimex.engine.numerals import NUMERAL, NUMERAL_STEM, Compounds
from fsttimex.engine.tokens import entry_keys, is_accented
from fsttimex.grammar.model import Language, Rule


class Spelling(NamedTuple):
    """The runs of literal words that an atom matches, each with its value."""

    entries: tuple[tuple[tuple[str, ...], object], ...]
    has_value: bool


class Speller:
    """An atom is known by its name and by whether it is a literal word."""

    def __init__(self, language: Language, valued: frozenset[str]) -> None:
        self._classes = language.classes
        self._valued = valued
        self._atoms = {rule.name: _atoms_of(rule) for rule in language.all_rules}
        self._used = sorted({atom for used in self._atoms.values() for atom in used})
        literals = [name for name, literal in self._used if literal]
        entries = {entry_keys(literal) for literal in literals}
        entries.update(*(word_class.words for word_class in self._classes.values()))
        self._alone = {keys[0] for keys in entries if len(keys) == 1}
        self._anywhere = {key for keys in entries for key in keys}
        self._accented = {key for text in literals if is_accented(text) for key in entry_keys(text)}
        self._accented.update(*(word_class.accented for word_class in self._classes.values()))
        self._spelling = cache(self._spelled)

    def spellings(self, rule: Rule) -> dict[tuple[str, bool], Spelling]:
        return {atom: self._spelling(*atom) for atom in self._atoms[rule.name]}

    def _spelled(self, name: str, literal: bool) -> Spelling:
        if literal:
            return Spelling(((self._readings(entry_keys(name)), True),), has_value=False)
        words = self._classes[name].words if name in self._classes else {}
        entries = [
            (self._readings(keys), True if value is None else value)
            for keys, value in words.items()
            if len(keys) > 1  # a single word has the class among its readings
        ]
        return Spelling(tuple(entries), name in self._valued)

    def _readings(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(LITERAL + self._inside_phrase(key) for key in keys)

    def _inside_phrase(self, key: str) -> str:
        """A possessive in a phrase must not make a new word of the token that carries it."""
        possessive = key.endswith("'") and key not in self._alone and key[:-1] in self._anywhere
        return key[:-1] if possessive and key not in self._accented else key

    def lexicon(self) -> Lexicon:
        classes = self._classes
        words: dict[str, Readings] = defaultdict(dict)
        endings: dict[str, set[str]] = defaultdict(set)
        exceptions: dict[str, set[str]] = defaultdict(set)
        for name, word_class in classes.items():
            for keys, value in word_class.words.items():
                if len(keys) == 1 and name != NUMERAL_STEM:
                    words[keys[0]][name] = value
            for ending in word_class.endings:
                endings[ending].add(name)
            for key in word_class.exceptions:
                exceptions[key].add(name)
        for atom in self._used:
            for readings, _ in self._spelling(*atom).entries:
                for reading in readings:
                    words[reading.removeprefix(LITERAL)][reading] = None
        for key in self._accented & words.keys():  # typed without its accent
            words.setdefault(key.removesuffix("'"), words[key])

        pieces = {
            keys[0].removesuffix("'"): value
            for name in (NUMERAL, NUMERAL_STEM)
            if NUMERAL_STEM in classes and name in classes
            for keys, value in classes[name].words.items()
            if len(keys) == 1 and isinstance(value, int)
        }
        any_width = range(1, MAX_DIGITS + 1)
        return Lexicon(
            dict(words),
            endings,
            dict(exceptions),
            [
                NumberClass(n, c.digits, c.width or any_width)
                for n, c in classes.items()
                if c.digits
            ],
            [NumberClass(n, c.spelled, any_width) for n, c in classes.items() if c.spelled],
            Compounds(pieces),
        )


def _atoms_of(rule: Rule) -> list[tuple[str, bool]]:
    return sorted(set().union(*rule.atoms.values()))
