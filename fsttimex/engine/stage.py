"""The passes of the cascade: in each, rules rewrite their matches to phrases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias, cast

from fsttimex.engine.lexicon import Values
from fsttimex.engine.rule import VETOED, Candidate, CompiledRule, Item, Phrase
from fsttimex.engine.scan import Scan
from fsttimex.engine.vocabulary import VARIANTS
from fsttimex.engine.winners import Loss, Winner, choose

NEEDED_PAIRS = 3
# The pairs that a symbol can begin, and those that it can end.
Pairs: TypeAlias = tuple[int, int]


class Needs(NamedTuple):
    """The pairs of neighbours without which a rule is not even tried.

    A rule stands in `rules` once for each of its branches, and the first rule stands last. Bit `n`
    is the first pair of entry `n`; the second pairs of all entries follow, and then the third.
    """

    rules: list[CompiledRule]
    by_symbol: list[Pairs]
    at_start: int  # the pairs that the start of a window begins


class Stages:
    def __init__(self, needs: Needs, codes: dict[str, int]) -> None:
        rules, self._pairs, self._at_start = needs
        self._codes = codes  # the first symbol of each class of phrases
        self._productive = sum(1 << n for n, rule in enumerate(rules) if rule.makes != VETOED)
        # The bits of all that comes after a stage, or after a rule and its plain variant.
        below = [(rule, (1 << n) - 1) for n, rule in enumerate(rules)][::-1]
        after_stage = {rule.stage: bits for rule, bits in below}
        after_rule = {rule.name: bits for rule, bits in below}
        self._later_stages = [after_stage[rule.stage] for rule in rules]
        self._turns = [(r, r.alphabet, r.matcher.known, after_rule[r.name]) for r in rules]

    def phrases(
        self,
        scan: Scan,
        windows: list[tuple[int, int]],
        words: Mapping[str, Values],
        losses: list[Loss] | None,
    ) -> list[Phrase]:
        """What the last stage leaves of each window."""
        tokens = cast(list[Item], scan.tokens)
        count, wanted = len(self._turns), self._productive if losses is None else -1
        phrases = []
        for first, last in windows:
            symbols = scan.symbols[first:last]
            present = self._pairs_in(symbols)
            possible = present >> 2 * count & present & present >> count
            if not possible & wanted:
                continue
            items, bounds = tokens[first:last], [*range(first, last + 1)]
            while possible & wanted:
                later = self._later_stages[possible.bit_length() - 1]
                found, possible = self._candidates(symbols, possible, later)
                if not (found and (winners := choose(found, items, bounds, words, losses))):
                    continue
                if len(winners) > 1:
                    symbols, items, bounds = self._rewritten(symbols, items, bounds, winners)
                    present = self._pairs_in(symbols)
                else:
                    symbols, new_pairs = self._splice(symbols, items, bounds, winners[0])
                    present |= new_pairs  # those that are gone may stay: they only cost a try
                possible = present >> 2 * count & later & present & present >> count
            for item in items:
                if type(item) is Phrase:
                    phrases.append(item)
        return phrases

    def _candidates(self, symbols: str, possible: int, later: int) -> tuple[list[Candidate], int]:
        """The matches of one stage's possible rules, and the rules that are possible after it."""
        found = []
        while possible > later:
            rule, alphabet, known, others = self._turns[possible.bit_length() - 1]
            possible &= others
            letters, at = symbols.translate(alphabet), 0
            for run in letters.split():
                at = letters.index(run, at)
                if (matches := known.get(run)) is None:
                    matches = rule.matcher.matches(run)
                for start, end, captures in matches:
                    found.append((start - end, rule.order, at + start, at + end, rule, captures))
                at += len(run)
        return found, possible

    def _pairs_in(self, symbols: str) -> int:
        by_symbol, present, begun = self._pairs, 0, self._at_start
        for symbol in symbols:
            begins, ends = by_symbol[ord(symbol)]
            present |= begun & ends
            begun = begins
        return present

    def _splice(
        self, symbols: str, items: list[Item], bounds: list[int], winner: Winner
    ) -> tuple[str, int]:
        """Put a lone winner into `items` and `bounds`; give the new symbols and the pairs it adds.

        Cheaper than building the window anew and counting all its pairs again.
        """
        start, end, phrase = winner
        code = self._codes[phrase.kind] + ord(symbols[start]) % VARIANTS
        items[start] = phrase
        del items[start + 1 : end], bounds[start + 1 : end]
        begins, ends = self._pairs[code]
        pairs = ends & (self._pairs[ord(symbols[start - 1])][0] if start else self._at_start)
        if end < len(symbols):
            pairs |= begins & self._pairs[ord(symbols[end])][1]
        return f"{symbols[:start]}{chr(code)}{symbols[end:]}", pairs

    def _rewritten(
        self, symbols: str, items: list[Item], bounds: list[int], winners: list[Winner]
    ) -> tuple[str, list[Item], list[int]]:
        """Built anew, since splicing many winners into a long window would take quadratic time."""
        new_symbols, done = "", 0
        new_items: list[Item] = []
        new_bounds: list[int] = []
        for start, end, phrase in winners:
            code = self._codes[phrase.kind] + ord(symbols[start]) % VARIANTS
            new_symbols += symbols[done:start] + chr(code)
            new_items += items[done:start]
            new_items.append(phrase)
            new_bounds += bounds[done : start + 1]
            done = end
        return new_symbols + symbols[done:], new_items + items[done:], new_bounds + bounds[done:]
