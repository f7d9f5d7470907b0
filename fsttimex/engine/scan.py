"""A text as tokens, and as a string with one symbol for each token."""

from __future__ import annotations

from typing import NamedTuple


class Scan(NamedTuple):
    """Both start and end with a BREAK."""

    tokens: list[str]
    symbols: str

    @property
    def verbs(self) -> str:
        return self.symbols

    @property
    def sentence_ends(self) -> str:
        return self.symbols

    @property
    def tense_before(self) -> str:
        return self.symbols

    @property
    def tense_after(self) -> str:
        return self.symbols

    @property
    def standing_before(self) -> str:
        return self.symbols

    @property
    def standing_after(self) -> str:
        return self.symbols
