"""Writes lowered patterns as regexes over the symbols that a group of rules tells apart."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from fsttimex.cascade.stage import Group
from fsttimex.cascade.vocabulary import GLUED, LOWER, TITLE, UPPER, VARIANTS
from fsttimex.rules.lowering import Test
from fsttimex.rules.model import Rule
from fsttimex.rules.syntax import Atom, Choice, Glue, Pattern, Repeat, Sequence, Unless, atoms, walk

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


class Symbols:
    """The symbols of a whole language; `kinds` lists each one's readings."""

    def __init__(self, kinds: list[frozenset[str]]) -> None:
        self.count = len(kinds) * VARIANTS
        self._kinds_with: dict[str, list[int]] = defaultdict(list)
        for index, readings in enumerate(kinds):
            for reading in readings:
                self._kinds_with[reading].append(index)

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
        tests = dict.fromkeys((a.name, a.case) for pattern in patterns for a in atoms(pattern))
        passing = {test: symbols.having(*test) for test in tests}
        glued = [code for code in range(symbols.count) if code % VARIANTS >= GLUED]
        if not any(isinstance(part, Glue) for pattern in patterns for part in walk(pattern)):
            glued = []
        signatures = [0] * symbols.count
        for bit, codes in enumerate((glued, *passing.values())):
            for code in codes:
                signatures[code] |= 1 << bit
        # Sorted by their low bits, so that glued letters form one range.
        ordered = sorted(set(signatures), key=lambda signature: (signature & 1, signature))
        letters = {signature: letter for letter, signature in enumerate(ordered)}
        self.size = len(letters)
        self.table = "".join(chr(letters[signature]) for signature in signatures)
        self._glued = character_class(ord(self.table[code]) for code in glued)
        self._letters = {t: {ord(self.table[c]) for c in codes} for t, codes in passing.items()}

    def letters(self, atom: Atom) -> set[int]:
        return self._letters[atom.name, atom.case]

    def rule_regex(self, rule: Rule, groups: list[Group]) -> str:
        """The rule's match in its contexts. `groups` receives what its regex groups capture."""
        forms = {
            "not_left": "(?<!{})",
            "left": "(?<={})",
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
            text = character_class(self.letters(pattern))
            if not pattern.slots:
                return text
            number = groups[-1].number + 1 if groups else 1
            reading = pattern.name if pattern.reads else None
            groups.extend(Group(number, slot, reading, pattern.constant) for slot in pattern.slots)
            return f"({text})"
        if isinstance(pattern, Sequence):
            return "".join(self._regex(part, groups) for part in pattern.parts)
        if isinstance(pattern, Choice):
            plain = [p for p in pattern.parts if isinstance(p, Test) and not p.slots]
            options = [self._regex(part, groups) for part in pattern.parts if part not in plain]
            if plain:
                options.append(character_class(set().union(*map(self.letters, plain))))
            return f"(?:{'|'.join(options)})"
        if isinstance(pattern, Repeat):
            return f"(?:{self._regex(pattern.part, groups)}){{{pattern.least},{pattern.most}}}"
        if isinstance(pattern, Unless):
            return f"(?!{self._regex(pattern.part, groups)})"
        return f"(?={self._glued})"

    def mandatory(self, pattern: Pattern) -> list[set[int]]:
        """Sets of letters, of each of which every match holds one; the smallest first."""
        if isinstance(pattern, Atom):
            return [self.letters(pattern)]
        if isinstance(pattern, Sequence):
            return sorted((s for part in pattern.parts for s in self.mandatory(part)), key=len)
        if isinstance(pattern, Choice):
            options = [self.mandatory(part) for part in pattern.parts]
            if not all(options):
                return []
            ranks = range(max(map(len, options)))
            return [set().union(*(o[min(rank, len(o) - 1)] for o in options)) for rank in ranks]
        if isinstance(pattern, Repeat) and pattern.least:
            return self.mandatory(pattern.part)
        return []
