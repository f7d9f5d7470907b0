"""Sets of symbols, kept as one bit each, and a guess at how often they occur."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from fsttimex.engine.lexicon import FUNCTION_WORD, WORD
from fsttimex.engine.vocabulary import GLUED, LOWER, TITLE, UPPER, VARIANTS

# The set of all symbols, however many there are.
ANYTHING = -1
_CASES = {
    None: (LOWER, TITLE, UPPER),
    "lower": (LOWER,),
    "title": (TITLE,),
    "upper": (UPPER,),
    "capital": (TITLE, UPPER),
}
# Readings that only the compiler sees, each with the share of a text that one such kind may take.
# They decide which part of a rule is its trigger: a wrong guess costs time, and changes no result.
_UNLISTED, _COMMON, _LISTED, _PHRASE, _SIGN = "?unlisted", "?common", "?listed", "?phrase", "?sign"
SHARES = {_UNLISTED: 0.1, _COMMON: 0.02, _SIGN: 0.02, _PHRASE: 0.005, _LISTED: 0.001}
_VARIANTS_OF_WORDS = (0.75, 0.15, 0.02, 0.05, 0.02, 0.01)


def with_share(readings: frozenset[str], open_classes: set[str], *, made: bool) -> frozenset[str]:
    if made or WORD not in readings:
        return readings | {_PHRASE if made else _SIGN}
    if FUNCTION_WORD in readings:
        return readings | {_COMMON}
    return readings | {_UNLISTED if readings <= open_classes else _LISTED}


class Symbols:
    """The symbols that one rule can tell apart; `kinds` lists their readings."""

    def __init__(self, kinds: list[list[str]]) -> None:
        self.count = len(kinds) * VARIANTS
        self._first_variants: dict[str, int] = defaultdict(int)
        for index, readings in enumerate(kinds):
            for reading in readings:
                self._first_variants[reading] |= 1 << index * VARIANTS
        self.glued = sum(1 << code for code in range(self.count) if code % VARIANTS >= GLUED)
        self.share = cache(self._share)

    def having(self, reading: str, case: str | None = None) -> int:
        variants = sum(1 << variant | 1 << variant + GLUED for variant in _CASES[case])
        return self._first_variants[reading] * variants

    def _share(self, symbols: int) -> float:
        total = 0.0
        for reading, share in SHARES.items():
            for variant, part in enumerate(_VARIANTS_OF_WORDS):
                count = (symbols & self._first_variants[reading] << variant).bit_count()
                total += count * share * (1 / VARIANTS if reading == _SIGN else part)
        return min(total, 1)
