"""Writes lowered patterns as regexes over the symbols that a group of rules tells apart."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, groupby

from fsttimex.cascade.rule import UNTESTED, Group, Table
from fsttimex.cascade.vocabulary import GLUED, LOWER, TITLE, UPPER, VARIANTS
from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Rule
from fsttimex.rules.syntax import Atom, Choice, Glue, Pattern, Repeat, Sequence, Unless

_CASES = {
    None: (LOWER, TITLE, UPPER),
    "lower": (LOWER,),
    "title": (TITLE,),
    "upper": (UPPER,),
    "capital": (TITLE, UPPER),
}


def character_class(codes: Iterable[int]) -> str:
    runs = [
        [code for _, code in run]
        for _, run in groupby(enumerate(sorted(set(codes))), lambda pair: pair[1] - pair[0])
    ]
    ranges = (f"\\U{run[0]:08x}" + (f"-\\U{run[-1]:08x}" if run[1:] else "") for run in runs)
    return f"[{''.join(ranges)}]" if runs else "(?!)"


def members(mask: int) -> list[int]:
    """The symbols of a set that is kept as one bit each."""
    return [match.start() for match in re.finditer("1", f"{mask:b}"[::-1])]


class Symbols:
    """The symbols of a whole language; `kinds` lists each one's readings."""

    def __init__(self, kinds: list[frozenset[str]]) -> None:
        self.count = len(kinds) * VARIANTS
        self._kinds_with: dict[str, list[int]] = defaultdict(list)
        for index, readings in enumerate(kinds):
            for reading in readings:
                self._kinds_with[reading].append(index)
        self.glued = sum(1 << code for code in range(self.count) if code % VARIANTS >= GLUED)
        self.mask = cache(self._mask)

    def _mask(self, reading: str, case: str | None = None) -> int:
        return sum(1 << code for code in self.having(reading, case))

    def having(self, reading: str, case: str | None = None) -> list[int]:
        return [
            kind * VARIANTS + variant + glue
            for kind in self._kinds_with.get(reading, ())
            for variant in _CASES[case]
            for glue in (0, GLUED)
        ]


class Alphabet:
    """Symbols that pass the same tests of these rules become one letter."""

    def __init__(self, symbols: Symbols, rules: list[Rule]) -> None:
        patterns = [pattern for rule in rules for pattern in rule.patterns.values()]
        self._symbols = symbols
        tests = {mask for pattern in patterns for mask in self._tests(pattern)}
        self._letters = [(1 << symbols.count) - 1]  # each a set of symbols
        for test in sorted(tests):
            halves = (letter & side for letter in self._letters for side in (~test, test))
            self._letters = [next(halves), *filter(None, halves)]  # the first passes no test
        table = [ord(UNTESTED)] * symbols.count
        for letter, codes in enumerate(self._letters[1:], 1):
            for code in members(codes):
                table[code] = letter
        self.table: Table = bytes(table) if len(self._letters) <= 256 else tuple(table)

    def _tests(self, pattern: Pattern) -> Iterator[int]:
        if isinstance(pattern, Atom):
            yield self._symbols.mask(pattern.name, pattern.case)
        elif isinstance(pattern, Glue):
            yield self._symbols.glued
        elif isinstance(pattern, Choice):
            plain, others = self._options(pattern)
            yield plain
            yield from chain.from_iterable(map(self._tests, others))
        elif isinstance(pattern, Sequence):
            yield from chain.from_iterable(map(self._tests, pattern.parts))
        else:
            yield from self._tests(pattern.part)

    def _options(self, choice: Choice) -> tuple[int, list[Pattern]]:
        """The single tokens that fill no slot, as one set of symbols; and the other options."""
        plain, others = 0, list[Pattern]()
        for part in choice.parts:
            if isinstance(part, Choice):
                inner = self._options(part)
                plain, others = plain | inner[0], others + inner[1]
            elif isinstance(part, Test) and not part.slots:
                plain |= self._symbols.mask(part.name, part.case)
            else:
                others.append(part)
        return plain, others

    def letters(self, test: int) -> str:
        """The regex for the letters that hold any of these symbols."""
        return character_class(n for n, letter in enumerate(self._letters) if letter & test)

    def rule_regex(self, rule: Rule, groups: list[Group]) -> str:
        """The rule's match in its contexts. `groups` receives what its regex groups capture."""
        forms = {  # what must be there fails sooner than what must not
            "left": "(?<={})",
            "not_left": "(?<!{})",
            "match": "(?:{})",
            "right": "(?={})",
            "not_right": "(?!{})",
        }
        return "".join(
            form.format(self._regex(rule.patterns[key], groups))
            for key, form in forms.items()
            if key in rule.patterns
        )

    def _regex(self, pattern: Pattern, groups: list[Group]) -> str:
        if isinstance(pattern, Test):
            text = self.letters(self._symbols.mask(pattern.name, pattern.case))
            if not pattern.slots:
                return text
            number = groups[-1].number + 1 if groups else 1
            reading = pattern.name if pattern.reads else None
            groups.extend(Group(number, slot, reading, pattern.constant) for slot in pattern.slots)
            return f"({text})"
        if isinstance(pattern, Sequence):
            return "".join(self._regex(part, groups) for part in pattern.parts)
        if isinstance(pattern, Choice):
            plain, others = self._options(pattern)
            options = [self._regex(part, groups) for part in others]
            if plain or not options:
                options.append(self.letters(plain))
            return f"(?:{'|'.join(options)})"
        if isinstance(pattern, Repeat):
            return f"(?:{self._regex(pattern.part, groups)}){{{pattern.least},{pattern.most}}}"
        if isinstance(pattern, Unless):
            return f"(?!{self._regex(pattern.part, groups)})"
        return f"(?={self.letters(self._symbols.glued)})"
