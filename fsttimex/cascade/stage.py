"""The passes of the cascade: in each, rules rewrite their matches to phrases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from fsttimex.cascade.lexicon import Readings
from fsttimex.cascade.memo import Memo
from fsttimex.cascade.rule import VETOED, Candidate, CompiledRule, Item, Phrase, build
from fsttimex.cascade.vocabulary import VARIANTS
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


# The possible rules of one stage, and a bit for each rule of the stages after it.
_Round = tuple[tuple[CompiledRule, ...], int]


class Stages:
    def __init__(self, rules: list[CompiledRule], needs: Needs, codes: dict[str, int]) -> None:
        self._needs = needs
        self._codes = codes  # the first symbol of each class of phrases
        self._rules = rules
        self._count = len(rules)
        self._productive = sum(1 << rule.order for rule in rules if rule.makes != VETOED)
        self._after_stage = {rule.stage: -2 << rule.order for rule in rules}
        self._rounds: Memo[int, _Round] = Memo(self._first_round, 4_000)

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
        wanted = self._productive if losses is None else -1
        bounds: list[int] = []
        remaining = -1
        while True:
            present, begun = 0, at_start
            for symbol in symbols:
                begins, ends = needs[symbol]
                present |= begun & ends
                begun = begins
            possible = present >> 2 * count & present >> count & present & remaining
            winners = None
            while not winners:
                if not possible & wanted:
                    return items
                rules, remaining = self._rounds[possible]
                possible &= remaining
                if candidates := _matches(rules, symbols):
                    bounds = bounds or list(range(first, first + len(items) + 1))
                    winners = _winners(candidates, items, bounds, readings, losses)
            # Built anew, since splicing each winner into a long window would take quadratic time.
            rewritten, done = "", 0
            new_items: list[Item] = []
            new_bounds: list[int] = []
            for start, end, phrase in winners:
                code = self._codes[phrase.kind] + ord(symbols[start]) % VARIANTS
                rewritten += symbols[done:start] + chr(code)
                new_items += items[done:start]
                new_items.append(phrase)
                new_bounds += bounds[done : start + 1]
                done = end
            symbols = rewritten + symbols[done:]
            items, bounds = new_items + items[done:], new_bounds + bounds[done:]

    def _first_round(self, possible: int) -> _Round:
        later = self._after_stage[self._rules[(possible & -possible).bit_length() - 1].stage]
        possible &= ~later
        rules: dict[str, CompiledRule] = {}
        while possible:
            rule = self._rules[(possible & -possible).bit_length() - 1]
            rules.setdefault(rule.name, rule)  # a full variant comes before its plain one
            possible &= possible - 1
        return tuple(rules.values()), later


def _matches(rules: tuple[CompiledRule, ...], symbols: str) -> list[Candidate]:
    candidates: list[Candidate] = []
    for rule in rules:
        letters, at = symbols.translate(rule.alphabet), 0
        for run in letters.split():
            at = letters.index(run, at)
            for start, end, captures in rule.matches[run]:
                candidates.append((start - end, rule.order, at + start, at + end, rule, captures))
            at += len(run)
    return candidates


def _winners(
    candidates: list[Candidate],
    items: list[Item],
    bounds: list[int],
    readings: Mapping[str, Readings],
    losses: list[Loss] | None,
) -> list[tuple[int, int, Phrase]]:
    """The longest matches that have a meaning and do not overlap, in text order."""
    if len(candidates) == 1 and losses is None:  # a short cut for the usual case
        try:
            (only,) = candidates
            return [(only[2], only[3], build(only, items, bounds, readings))]
        except NoMeaningError:
            return []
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
    winners.sort()
    return winners
