"""Sets of symbols, kept as one bit each, and a guess at how often they occur."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from fsttimex.engine.lexicon import FUNCTION_WORD, LITERAL, WORD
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
_UNLISTED, _COMMON, _FREQUENT, _RARE = "?unlisted", "?common", "?frequent", "?rare"
SHARES = {_UNLISTED: 0.3, _COMMON: 0.04, _FREQUENT: 0.004, _RARE: 0.001}
_SHORT = 3
_DIGITS = bytes.maketrans(b"01", b"\0\1")
_VARIANTS_OF_WORDS = (0.75, 0.15, 0.02, 0.05, 0.02, 0.01)


def with_share(readings: frozenset[str], open_classes: set[str], *, made: bool) -> frozenset[str]:
    if made or WORD not in readings:
        return readings | {_COMMON if readings & {f"{LITERAL},", f"{LITERAL}."} else _FREQUENT}
    if FUNCTION_WORD in readings:  # the shorter, the commoner
        is_long = any(r.startswith(LITERAL) and r[1 + _SHORT :] for r in readings)
        return readings | {_FREQUENT if is_long else _COMMON}
    return readings | {_UNLISTED if readings <= open_classes else _RARE}


class Symbols:
    """The symbols that one rule can tell apart; `kinds` lists their readings."""

    def __init__(self, kinds: list[list[str]]) -> None:
        self.count = len(kinds) * VARIANTS
        self._first_variants: dict[str, int] = defaultdict(int)
        for index, readings in enumerate(kinds):
            for reading in readings:
                self._first_variants[reading] |= 1 << index * VARIANTS
        self.glued = int(("1" * GLUED + "0" * GLUED) * len(kinds), 2)
        words = self._first_variants[WORD]
        self._weights = [
            (kinds << variant, share * part)
            for reading, share in SHARES.items()
            for kinds, parts in (
                (self._first_variants[reading] & words, _VARIANTS_OF_WORDS),
                (self._first_variants[reading] & ~words, [1 / VARIANTS] * VARIANTS),
            )
            for variant, part in enumerate(parts if kinds else ())
        ]
        self.share = cache(self._share)

    def having(self, reading: str, case: str | None = None) -> int:
        variants = sum(1 << variant | 1 << variant + GLUED for variant in _CASES[case])
        return self._first_variants[reading] * variants

    def _share(self, symbols: int) -> float:
        return min(1, sum([(symbols & some).bit_count() * each for some, each in self._weights]))


def as_bytes(symbols: int, count: int) -> bytes:
    """For each symbol, 1 if it is in the set and else 0."""
    return f"{symbols % (1 << count):0{count}b}"[::-1].encode().translate(_DIGITS)
