"""All that decides a folded word's readings: lists, endings and ranges of numbers."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from fsttimex.cascade.numerals import NUMERAL, Compounds
from fsttimex.rules.syntax import ANY, BREAK, WORD

# A class name, or a literal word behind this mark, with the value that it has there.
Readings: TypeAlias = dict[str, object]
LITERAL = '"'
MAX_DIGITS = 12
_MIN_STEM = 2

# The classes of a word that ends so, and the same for each letter that may come before.
_Ending: TypeAlias = tuple[frozenset[str], dict[str, "_Ending"]]


class NumberClass(NamedTuple):
    name: str
    values: range
    widths: range


class Lexicon:
    def __init__(
        self,
        words: dict[str, Readings],
        endings: Mapping[str, set[str]],
        exceptions: dict[str, set[str]],
        digit_classes: list[NumberClass],
        spelled_classes: list[NumberClass],
        compounds: Compounds,
    ) -> None:
        self.words = words
        self.exceptions = exceptions
        self.compounds = compounds
        self._endings = _ending_tree(endings, frozenset({ANY, WORD}))
        self._spelled_classes = spelled_classes
        ranges = [c.values for c in digit_classes + spelled_classes]
        # From one of these up to the next, all numbers of one width have the same classes.
        self._steps = sorted({0, *(r.start for r in ranges), *(r.stop for r in ranges)})
        self._digit_classes = [
            [
                tuple(c.name for c in digit_classes if number in c.values and width in c.widths)
                for width in range(1, MAX_DIGITS + 1)
            ]
            for number in self._steps
        ]

    def readings(self, key: str) -> Readings:
        if not key:
            return {BREAK: None}
        readings: Readings = {ANY: None}
        listed = self.words.get(key, {})
        if key.isdecimal():
            if len(key) <= MAX_DIGITS:
                names = self._digit_classes[bisect(self._steps, int(key)) - 1][len(key) - 1]
                readings |= dict.fromkeys(names, int(key))
        elif key[0].isalpha():
            number = listed[NUMERAL] if NUMERAL in listed else self.compounds.value(key)
            if isinstance(number, int | float):
                readings |= self._spelled(number)
            else:
                readings |= dict.fromkeys(self.by_ending(key) - self.exceptions.get(key, set()))
            readings[WORD] = None
        return readings | listed

    def by_ending(self, key: str) -> frozenset[str]:
        """The readings of a word that no list holds."""
        classes, longer = self._endings
        for letter in key[: _MIN_STEM - 1 : -1]:
            if letter not in longer:
                break
            classes, longer = longer[letter]
        return classes

    def _spelled(self, number: float) -> Readings:
        whole = () if number % 1 else self._spelled_classes
        return dict.fromkeys([NUMERAL, *(c.name for c in whole if int(number) in c.values)], number)

    def all_readings(self) -> Iterator[frozenset[str]]:
        """Every set of readings that any token can have."""
        for key in ("", *self.words, *self.exceptions):
            yield frozenset(self.readings(key))
        yield frozenset({ANY})
        endings = [self._endings]
        for classes, longer in endings:
            endings += longer.values()
            yield classes
        for number, by_width in zip(self._steps, self._digit_classes, strict=True):
            yield frozenset({ANY, WORD, *self._spelled(number)})
            yield from (frozenset({ANY, *names}) for names in by_width)


def _ending_tree(endings: Mapping[str, set[str]], classes: frozenset[str]) -> _Ending:
    """Endings by their last letters. Each also has the classes of the shorter ones in it."""
    if "" in endings:
        classes |= endings[""]
    longer = {}
    for last in {ending[-1] for ending in endings if ending}:
        rests = {ending[:-1]: names for ending, names in endings.items() if ending[-1:] == last}
        longer[last] = _ending_tree(rests, classes)
    return classes, longer
