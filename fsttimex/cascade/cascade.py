"""Runs the stages over the windows around a text's trigger words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import regex

from fsttimex.cascade.cues import Cues
from fsttimex.cascade.stage import Loss, Phrase, Stage, Window, rewrite
from fsttimex.cascade.tokens import cut
from fsttimex.cascade.vocabulary import Vocabulary

_REMEMBERED_WINDOWS = 8_000
_LONGEST_REMEMBERED = 30


class Scan(NamedTuple):
    """A text as tokens and as one symbol a token. Both start and end with a BREAK."""

    tokens: list[str]
    symbols: str


@dataclass
class Cascade:
    """A language's compiled grammar for one scheme."""

    vocabulary: Vocabulary
    stages: list[Stage]
    cues: Cues
    phrase_codes: dict[str, int]
    tags: frozenset[str]
    trigger_classes: frozenset[str]
    window_end: regex.Pattern[str]  # from a trigger to the last token that rules may need
    window_start: regex.Pattern[str]  # the same, leftwards
    date_order: str

    @cached_property
    def _known_windows(self) -> dict[tuple[str, ...], list[Phrase]]:
        return {}

    def scan(self, text: str) -> Scan:
        tokens = cut(text)
        tokens.insert(0, "")
        return Scan(tokens, "".join(map(self.vocabulary.symbols.__getitem__, tokens)))

    def windows(self, symbols: str) -> Iterator[tuple[int, int]]:
        """The token ranges to parse, each with one more token on either side as context."""
        reach_left = self.window_start.match
        done = 0
        for match in self.window_end.finditer(symbols):
            trigger, end = match.span()
            left = reach_left(symbols, done, trigger + 1)
            assert left is not None
            yield left.start() - 1, end + 1
            done = end

    def parse(self, scan: Scan, start: int, end: int, losses: list[Loss] | None = None) -> Window:
        window = Window(scan.symbols[start:end], scan.tokens[start:end], losses)
        readings = self.vocabulary.readings
        for stage in self.stages:
            if candidates := stage.candidates[window.symbols.translate(stage.alphabet)]:
                rewrite(window, candidates, readings, self.phrase_codes)
        return window

    def find(self, scan: Scan) -> list[tuple[int, Phrase]]:
        """The outermost tags in text order, each with the token at which its window starts."""
        tokens, symbols = scan
        known = self._known_windows
        found = []
        for start, end in self.windows(symbols):
            key = (symbols[start], symbols[end - 1], *tokens[start + 1 : end - 1])
            phrases = known.get(key)
            if phrases is None:
                items = self.parse(scan, start, end).items
                phrases = [p for p in items if not isinstance(p, str) and p.kind in self.tags]
                if end - start <= _LONGEST_REMEMBERED:
                    if len(known) >= _REMEMBERED_WINDOWS:
                        known.clear()
                    known[key] = phrases
            for phrase in phrases:
                found.append((start, phrase))
        return found
