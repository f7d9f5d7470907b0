"""Gives each token its readings, and each distinct set of readings one symbol."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fsttimex.cascade.memo import LONGEST_KEY, Memo
from fsttimex.cascade.numerals import NUMERAL, Compounds
from fsttimex.cascade.tokens import APOSTROPHES, bare, fold
from fsttimex.rules.syntax import ANY, BREAK, WORD

# A class name, or a literal word behind this mark, with the value that it has there.
Readings: TypeAlias = dict[str, object]
LITERAL = '"'

# A symbol is `kind * VARIANTS + variant`: the kind stands for a set of readings, and the
# variant adds up the token's case and whether it is glued to the token before it.
LOWER, TITLE, UPPER, GLUED, VARIANTS = 0, 1, 2, 3, 6
MAX_DIGITS = 12
_MIN_STEM = 2
_REMEMBERED_TOKENS = 70_000


class NumberClass(NamedTuple):
    name: str
    values: range
    widths: range


@dataclass
class Lexicon:
    """All that decides a folded word's readings."""

    words: dict[str, Readings]
    endings: dict[str, frozenset[str]]  # with the classes of the shorter endings in it
    exceptions: dict[str, frozenset[str]]
    digit_classes: list[NumberClass]
    spelled_classes: list[NumberClass]
    compounds: Compounds

    def readings(self, key: str) -> Readings:
        if not key:
            return {BREAK: None}
        readings: Readings = {ANY: None}
        listed = self.words.get(key, {})
        if key.isdecimal():
            if len(key) <= MAX_DIGITS:
                readings |= self.in_digits(int(key), len(key))
        elif key[0].isalpha():
            number = listed[NUMERAL] if NUMERAL in listed else self.compounds.value(key)
            if isinstance(number, int | float):
                readings |= self.spelled(number)
            else:
                classes = self.by_ending(key)
                readings |= dict.fromkeys(classes - self.exceptions.get(key, frozenset()))
            readings[WORD] = None
        return readings | listed

    def by_ending(self, key: str) -> frozenset[str]:
        """The classes of the word's longest listed ending."""
        for start in range(max(_MIN_STEM, len(key) - 8), len(key)):
            if key[start:] in self.endings:
                return self.endings[key[start:]]
        return frozenset()

    def in_digits(self, number: int, width: int) -> Readings:
        return {
            c.name: number for c in self.digit_classes if number in c.values and width in c.widths
        }

    def spelled(self, number: float) -> Readings:
        found = [c.name for c in self.spelled_classes if not number % 1 and int(number) in c.values]
        return dict.fromkeys([NUMERAL, *found], number)

    def all_readings(self) -> Iterator[frozenset[str]]:
        """Every set of readings that any token can have."""
        for key in ("", *self.words, *self.exceptions):
            yield frozenset(self.readings(key))
        yield frozenset({ANY})
        for classes in (frozenset[str](), *self.endings.values()):
            yield classes | {ANY, WORD}
        ranges = [c.values for c in self.digit_classes + self.spelled_classes]
        for number in sorted({0, *(r.start for r in ranges), *(r.stop for r in ranges)}):
            yield frozenset({ANY, WORD, *self.spelled(number)})
            for width in range(1, MAX_DIGITS + 1):
                yield frozenset({ANY, *self.in_digits(number, width)})


class Vocabulary:
    """Its tokens are as `cut` gives them."""

    def __init__(
        self, lexicon: Lexicon, kinds: dict[frozenset[str], int], letters: list[str]
    ) -> None:
        self._lexicon = lexicon
        self._kinds = kinds
        self._letters = letters  # of each symbol, as a scan deals them out
        self._listed = {key: self._kind(key) for key in ("", *lexicon.words, *lexicon.exceptions)}
        self._by_classes = {
            classes: kinds[classes | {ANY, WORD}] * VARIANTS
            for classes in (frozenset[str](), *lexicon.endings.values())
        }
        self._tails = frozenset(ending[-2:] for ending in lexicon.endings if ending[1:])
        self._by_last_letter = {
            ending: self._by_classes[classes]
            for ending, classes in {**lexicon.endings, "": frozenset[str]()}.items()
            if not ending[1:]
        }
        self._known: dict[str, str] = {}
        self.readings = Memo(self._readings, 4_000)

    def letters(self, tokens: list[str]) -> str:
        if len(self._known) > _REMEMBERED_TOKENS:
            self._known.clear()
        known, symbol = self._known.get, self._symbol
        return "".join([known(token) or symbol(token) for token in tokens])

    def _key(self, word: str) -> str:
        """An apostrophe that makes no listed word is a quotation mark or a possessive."""
        key = fold(word)
        if key[-1:] == "'" and key not in self._listed:
            stem = key[:-1]
            if stem in self._listed and word[-1] in APOSTROPHES:
                return stem
        return key

    def _readings(self, token: str) -> Readings:
        return self._lexicon.readings(self._key(bare(token)))

    def _kind(self, key: str) -> int:
        return self._kinds[frozenset(self._lexicon.readings(key))] * VARIANTS

    def _symbol(self, token: str) -> str:
        """Most new tokens are unlisted words, which only their ending tells apart."""
        word = token.lstrip()
        if word.isalnum() and word.isascii():
            key = word.lower()
        else:
            word = bare(word)
            key = self._key(word)
        code = self._listed.get(key)
        if code is None:
            if not key.isalpha() or key[:3] in self._lexicon.compounds.beginnings:
                code = self._kind(key)
            elif key[-2:] in self._tails or len(key) <= _MIN_STEM:
                code = self._by_classes[self._lexicon.by_ending(key)]
            else:
                code = self._by_last_letter.get(key[-1], self._by_last_letter[""])
        if word != key and word[0].isupper():
            code += UPPER if word.isupper() and len(word.rstrip(APOSTROPHES)) > 1 else TITLE
        symbol = self._letters[code + GLUED if word == token else code]
        if len(token) <= LONGEST_KEY:
            self._known[token] = symbol
        return symbol

    def ends_in_stray_apostrophe(self, token: str) -> bool:
        word = bare(token)
        return word[-1] in APOSTROPHES and self._key(word) != fold(word)
