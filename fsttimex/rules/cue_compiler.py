"""Compiles the cues into one regex for each way in which they are sought."""

from __future__ import annotations

import regex

from fsttimex.cascade.cues import Cue, CuePattern, Cues, Signal
from fsttimex.cascade.rule import Table
from fsttimex.rules.alphabet import Alphabet
from fsttimex.rules.model import Rule
from fsttimex.rules.symbols import Symbols, edge
from fsttimex.rules.syntax import Choice

_STANDING = (Signal.HABIT, Signal.ASIDE, Signal.LOOSE)


def compile_cues(cues: list[Rule], symbols: Symbols) -> tuple[Cues, list[Table]]:
    """The patterns, and their alphabets in the order of a scan's fields."""
    anywhere = [cue for cue in cues if "match" in cue.patterns]
    before = [cue for cue in cues if cue not in anywhere and "left" in cue.patterns]
    after = [cue for cue in cues if cue not in anywhere and cue not in before]
    groups = [
        _Group(chosen, symbols)
        for chosen in (
            anywhere,
            [cue for cue in anywhere if cue.signals == Signal.SENTENCE],
            [cue for cue in before if cue.signals not in _STANDING],
            [cue for cue in after if cue.signals not in _STANDING],
            [cue for cue in before if cue.signals in _STANDING],
            [cue for cue in after if cue.signals in _STANDING],
        )
    ]
    verbs, ends, *touching = groups
    sought = verbs.sought(-1), verbs.sought(1), ends.sought(1)
    patterns = Cues(*sought, *(group.touching() for group in touching))
    return patterns, [group.alphabet.table for group in groups]


class _Group:
    def __init__(self, cues: list[Rule], symbols: Symbols) -> None:
        self._cues = cues
        self._symbols = symbols
        self.alphabet = Alphabet(symbols, cues)
        self._options = "|".join(f"({self.alphabet.rule_regex(c, [])})" for c in cues) or "(?!)"

    def touching(self) -> CuePattern:
        return self._compiled(self._options)

    def sought(self, direction: int) -> CuePattern:
        """Most tokens start no cue, and one test tells so."""
        matches = Choice(tuple(cue.patterns["match"] for cue in self._cues))
        symbols = edge(matches, self._symbols, direction)[0] if self._cues else 0
        starts, options = self.alphabet.letters(symbols), self._options
        return self._compiled(
            f"(?={starts})(?:{options})" if direction > 0 else f"(?r)(?:{options})(?<={starts})"
        )

    def _compiled(self, pattern: str) -> CuePattern:
        described = (Cue(cue.name, str(cue.place), Signal(str(cue.signals))) for cue in self._cues)
        return CuePattern(regex.compile(pattern), tuple(described))
