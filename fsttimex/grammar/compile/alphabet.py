"""Writes lowered patterns as regexes over the symbols that a group of rules tells apart."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, count, filterfalse, groupby, islice

import regex

from fsttimex.engine.matching import UNTESTED, Group, Outline
from fsttimex.engine.rule import Table
from fsttimex.grammar.cache import remembered
from fsttimex.grammar.compile.fusing import OneOf, fused
from fsttimex.grammar.compile.symbols import Symbols, edge, members
from fsttimex.grammar.model import Rule
from fsttimex.grammar.syntax.trees import Choice, Pattern, Repeat, Sequence, Unless, atoms, shortest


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


@remembered()
def compiled(pattern: str, flags: int = 0) -> regex.Pattern[str]:
    return regex.compile(pattern, flags)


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


@remembered("grammar/compile")
def _lettered(size: int, tests: list[int]) -> tuple[dict[str, int], Table]:
    sets = _in_few_ranges(_partition(size, tests), tests)
    no_blanks = filterfalse(str.isspace, map(chr, count(ord(UNTESTED))))
    letters = dict(zip(chain(UNTESTED, no_blanks), sets, strict=False))
    table = [ord(UNTESTED)] * size
    for letter, codes in islice(letters.items(), 1, None):
        for code in members(codes):
            table[code] = ord(letter)
    return letters, bytes(table) if max(table) < 256 else tuple(table)


class Alphabet:
    """Symbols that pass the same tests of these rules become one letter."""

    def __init__(self, symbols: Symbols, rules: list[Rule]) -> None:
        patterns = [fused(pattern, symbols) for rule in rules for pattern in rule.patterns.values()]
        self._symbols = symbols
        tests = [a.symbols for pattern in patterns for a in atoms(pattern) if isinstance(a, OneOf)]
        self.letters, self.table = _lettered(symbols.count, sorted(set(tests)))

    def holding(self, test: int) -> str:
        """The letters that hold any of these symbols."""
        return "".join(letter for letter, symbols in self.letters.items() if symbols & test)

    def outline(self, rule: Rule) -> Outline:
        edges = (edge(rule.patterns["match"], self._symbols, side)[0] for side in (1, -1))
        never_first, never_last = (
            "".join(letter for letter, symbols in self.letters.items() if not symbols & test)
            for test in edges
        )
        return Outline(shortest(rule.positive), never_first, never_last, *rule.seen_around)

    def rule_regex(self, rule: Rule, groups: list[Group]) -> str:
        """The rule's match in its contexts. `groups` receives what its regex groups capture."""
        before, match, after = self.regex_parts(rule, groups)
        if before:  # a test of the first token mostly spares the look behind
            first, _ = edge(rule.patterns["match"], self._symbols, 1)
            before = f"(?={self._class(first)}){before}"
        return f"{before}(?:{match}){after}"

    def regex_parts(self, rule: Rule, groups: list[Group]) -> tuple[str, str, str]:
        """The looks behind, the match and the looks ahead."""

        def written(key: str, form: str) -> str:
            if key not in rule.patterns:
                return ""
            return form.format(self._regex(fused(rule.patterns[key], self._symbols), groups))

        return (  # what must be there fails sooner than what must not
            written("left", "(?<={})") + written("not_left", "(?<!{})"),
            written("match", "{}"),
            written("right", "(?={})") + written("not_right", "(?!{})"),
        )

    def _class(self, test: int) -> str:
        return character_class(map(ord, self.holding(test)))

    def _regex(self, pattern: Pattern, groups: list[Group]) -> str:
        if isinstance(pattern, OneOf):
            text, test = self._class(pattern.symbols), pattern.filling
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
