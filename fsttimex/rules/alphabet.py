"""Writes lowered patterns as regexes over the symbols that a group of rules tells apart."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, count, groupby, islice

from fsttimex.cascade.rule import UNTESTED, Group, Table
from fsttimex.rules.fusing import OneOf, fused
from fsttimex.rules.model import Rule
from fsttimex.rules.symbols import Symbols, edge, members
from fsttimex.rules.syntax import Choice, Pattern, Repeat, Sequence, Unless, atoms


def character_class(codes: Iterable[int]) -> str:
    runs = [
        [code for _, code in run]
        for _, run in groupby(enumerate(sorted(set(codes))), lambda pair: pair[1] - pair[0])
    ]
    ranges = (f"\\U{run[0]:08x}" + (f"-\\U{run[-1]:08x}" if run[1:] else "") for run in runs)
    return f"[{''.join(ranges)}]" if runs else "(?!)"


def _partition(size: int, tests: list[int]) -> list[int]:
    """The sets of symbols that pass the same tests. The first passes none."""
    letters = [(1 << size) - 1]
    for test in sorted(set(tests)):
        halves = (letter & side for letter in letters for side in (~test, test))
        letters = [next(halves), *filter(None, halves)]
    return letters


def _in_few_ranges(letters: list[int], tests: list[int]) -> list[int]:
    """Each letter before the one most like it, since a regex tries a class range by range."""
    passed = {
        letter: sum(1 << n for n, test in enumerate(tests) if letter & test) for letter in letters
    }
    ordered = [letters[0]]
    for _ in letters[1:]:
        last = passed.pop(ordered[-1])
        ordered.append(min(passed, key=lambda letter: (passed[letter] ^ last).bit_count()))
    return ordered


class Alphabet:
    """Symbols that pass the same tests of these rules become one letter."""

    def __init__(self, symbols: Symbols, rules: list[Rule]) -> None:
        patterns = [fused(pattern, symbols) for rule in rules for pattern in rule.patterns.values()]
        self._symbols = symbols
        tests = [a.symbols for pattern in patterns for a in atoms(pattern) if isinstance(a, OneOf)]
        letters = _in_few_ranges(_partition(symbols.count, tests), tests)
        no_blanks = (code for code in count(ord(UNTESTED)) if not chr(code).isspace())
        self._letters = dict(zip(chain([ord(UNTESTED)], no_blanks), letters, strict=False))
        table = [ord(UNTESTED)] * symbols.count
        for letter, codes in islice(self._letters.items(), 1, None):
            for code in members(codes):
                table[code] = letter
        self.table: Table = bytes(table) if max(self._letters) < 256 else tuple(table)

    def letters(self, test: int) -> str:
        """The regex for the letters that hold any of these symbols."""
        return character_class(n for n, letter in self._letters.items() if letter & test)

    def rule_regex(self, rule: Rule, groups: list[Group]) -> str:
        """The rule's match in its contexts. `groups` receives what its regex groups capture."""
        forms = {  # what must be there fails sooner than what must not
            "left": "(?<={})",
            "not_left": "(?<!{})",
            "match": "(?:{})",
            "right": "(?={})",
            "not_right": "(?!{})",
        }
        return self._guard(rule) + "".join(
            form.format(self._regex(fused(rule.patterns[key], self._symbols), groups))
            for key, form in forms.items()
            if key in rule.patterns
        )

    def _guard(self, rule: Rule) -> str:
        """A test of the first token, which mostly spares the look behind."""
        opening = rule.patterns.get("match") or rule.patterns.get("right")
        if opening is None or not {"left", "not_left"} & rule.patterns.keys():
            return ""
        first, may_be_empty = edge(opening, self._symbols, 1)
        return "" if may_be_empty else f"(?={self.letters(first)})"

    def _regex(self, pattern: Pattern, groups: list[Group]) -> str:
        if isinstance(pattern, OneOf):
            text, test = self.letters(pattern.symbols), pattern.filling
            if test is None:
                return text
            number = groups[-1].number + 1 if groups else 1
            reading = test.name if test.reads else None
            groups.extend(Group(number, slot, reading, test.constant) for slot in test.slots)
            return f"({text})"
        if isinstance(pattern, Sequence):
            return "".join(self._regex(part, groups) for part in pattern.parts)
        if isinstance(pattern, Choice):
            return f"(?:{'|'.join(self._regex(part, groups) for part in pattern.parts)})"
        if isinstance(pattern, Repeat):
            return f"(?:{self._regex(pattern.part, groups)}){{{pattern.least},{pattern.most}}}"
        assert isinstance(pattern, Unless)
        if isinstance(pattern.part, Unless):
            return f"(?={self._regex(pattern.part.part, groups)})"
        return f"(?!{self._regex(pattern.part, groups)})"
