"""The passes of the cascade: in each, rules rewrite their matches to phrases."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from fsttimex.cascade.memo import Memo
from fsttimex.cascade.rule import VETOED, Candidate, CompiledRule, Item, Phrase, build
from fsttimex.cascade.vocabulary import VARIANTS, Readings
from fsttimex.rules.operators import NoMeaningError

NEEDED_PAIRS = 3


class Needs(NamedTuple):
    """The pairs of neighbours without which a rule is not even tried: one bit for each.

    Rules are numbered through all the stages. Bit `n` is the first pair of rule `n`; their
    second pairs follow, and then their third.
    """

    by_symbol: dict[str, tuple[int, int]]  # the pairs that it can begin, and those it can end
    at_start: int  # the pairs that the start of a window begins


class Loss(NamedTuple):
    """A match that gave no phrase, and why. Positions count tokens."""

    start: int
    end: int
    rule: CompiledRule
    reason: str


# Some rules of one stage, and a bit for each rule of the stages after it.
_Round = tuple[tuple[CompiledRule, ...], int]


class Stages:
    def __init__(
        self, stages: list[list[CompiledRule]], needs: Needs, codes: dict[str, int]
    ) -> None:
        self._needs = needs
        self._codes = codes  # the first symbol of each class of phrases
        self._count = sum(map(len, stages))
        self._productive = sum(1 << r.order for rules in stages for r in rules if r.makes != VETOED)
        self._rounds: Memo[int, list[_Round]] = Memo(partial(_rounds, stages), 10_000)

    def parse(
        self,
        symbols: str,
        items: list[Item],
        first: int,
        readings: Mapping[str, Readings],
        losses: list[Loss] | None,
    ) -> list[Item]:
        """What remains of a window's tokens, the `first` of the text, after the last stage."""
        (needs, at_start), count = self._needs, self._count
        bounds: list[int] = []
        remaining = -1
        while remaining:
            present, begun = 0, at_start
            for symbol in symbols:
                begins, ends = needs[symbol]
                present |= begun & ends
                begun = begins
            possible = present >> 2 * count & present >> count & present & remaining
            if not possible & self._productive and losses is None:
                break
            remaining = 0
            for rules, later in self._rounds[possible]:
                candidates: list[Candidate] = []
                for rule in rules:
                    candidates += rule.candidates[symbols.translate(rule.alphabet)]
                if not candidates:
                    continue
                bounds = bounds or list(range(first, first + len(items) + 1))
                for start, end, phrase in _winners(candidates, items, bounds, readings, losses):
                    code = self._codes[phrase.kind] + ord(symbols[start]) % VARIANTS
                    symbols = symbols[:start] + chr(code) + symbols[end:]
                    items[start:end] = (phrase,)
                    del bounds[start + 1 : end]
                    remaining = later
                if remaining:
                    break
        return items


def _rounds(stages: list[list[CompiledRule]], possible: int) -> list[_Round]:
    rounds = []
    for stage in stages:
        last = stage[-1].order
        if possible & (2 << last) - (1 << stage[0].order):
            rules = tuple([rule for rule in stage if possible >> rule.order & 1])
            rounds.append((rules, -2 << last))
    return rounds


def _winners(
    candidates: list[Candidate],
    items: list[Item],
    bounds: list[int],
    readings: Mapping[str, Readings],
    losses: list[Loss] | None,
) -> list[tuple[int, int, Phrase]]:
    """The longest matches that have a meaning and do not overlap, from right to left."""
    candidates.sort()
    taken: list[CompiledRule | None] = [None] * len(items)
    winners = []
    for candidate in candidates:
        _, _, start, end, rule, _ = candidate
        # Longer matches come first, so one that overlaps this covers an end of it.
        if rival := taken[start] or taken[end - 1]:
            if losses is not None and rival is not rule:
                reason = f"lost to {rival.name}, which is longer or comes first"
                losses.append(Loss(bounds[start], bounds[end], rule, reason))
            continue
        try:
            winners.append((start, end, build(candidate, items, bounds, readings)))
        except NoMeaningError as error:
            if losses is not None:
                losses.append(Loss(bounds[start], bounds[end], rule, str(error)))
        else:
            taken[start:end] = [rule] * (end - start)
    winners.sort(reverse=True)
    return winners
