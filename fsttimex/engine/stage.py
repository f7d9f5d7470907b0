"""The passes of the cascade: in each, rules rewrite their matches to phrases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from fsttimex.engine.lexicon import Values
from fsttimex.engine.matching import UNTESTED
from fsttimex.engine.neighbours import BRANCHES_PER_RULE, Allowed
from fsttimex.engine.rule import CompiledRule, Item, Phrase
from fsttimex.engine.scan import Scan
from fsttimex.engine.vocabulary import VARIANTS
from fsttimex.engine.winners import Candidate, Loss, Winner, choose

# A symbol's mark is a byte with a bit for each stage that it triggers. Further stages share bits.
MARK_BITS = 8
_HAS_BIT = [bytes(mark >> bit & 1 for mark in range(256)) for bit in range(MARK_BITS)]


class Stage(NamedTuple):
    rules: list[CompiledRule]  # the first stands last
    allowed: list[Allowed]  # by symbol

    def candidates(self, symbols: str, triggers: bytes) -> list[Candidate]:
        """Every match holds one of its rule's triggers, so only windows around these are read."""
        rules, allowed = self
        found = []
        place, padded = -1, symbols + "\0\0"  # no match needs what lies beyond either end
        while (place := triggers.find(1, place + 1)) >= 0:
            possible = allowed[ord(padded[place])].at & allowed[ord(padded[place + 1])].after
            if possible and (possible := possible & allowed[ord(padded[place - 1])].before):
                possible &= allowed[ord(padded[place - 2])].two_before
                possible &= allowed[ord(padded[place + 2])].two_after
            while possible:
                index = (possible.bit_length() - 1) // BRANCHES_PER_RULE
                possible &= (1 << index * BRANCHES_PER_RULE) - 1
                rule = rules[index]
                starts, back, forth = rule.window
                first = place - back if place > back else 0
                letters = symbols[first : place + forth].translate(rule.alphabet)
                cut = letters.rfind(UNTESTED, 0, place - first) + 1
                for match in rule.matches[letters[cut:].partition(UNTESTED)[0]]:
                    if (start := first + cut + match.start) - place in starts:
                        found.append((-match.length, -index, start, match))
        return found


class _Row(NamedTuple):
    """The text between two stages. Each field has one entry for each item."""

    items: list[Item]
    symbols: str
    marks: bytes
    bounds: list[int]  # the token at which each item starts, and then the end


class Stages(NamedTuple):
    stages: list[Stage]
    codes: dict[str, int]  # the first symbol of each class of phrases
    marks: bytes  # by symbol

    def phrases(
        self,
        scan: Scan,
        given: list[Phrase],
        words: Mapping[str, Values],
        losses: list[Loss] | None,
    ) -> list[Phrase]:
        """What the last stage leaves of a text in which the `given` phrases stand already."""
        marks = scan.symbols.translate(self.marks).encode("latin-1")
        row = _Row([*scan.tokens], scan.symbols, marks, [*range(len(marks) + 1)])
        if given:
            row = self._rewritten(row, [(phrase.start, phrase.end, phrase) for phrase in given])
        for number, stage in enumerate(self.stages):
            triggers = row.marks.translate(_HAS_BIT[number % MARK_BITS])
            if candidates := stage.candidates(row.symbols, triggers):
                winners = choose(candidates, stage.rules, row.items, row.bounds, words, losses)
                row = self._rewritten(row, winners)
        return [item for item in row.items if type(item) is Phrase]

    def _rewritten(self, row: _Row, winners: list[Winner]) -> _Row:
        old_items, old_symbols, old_marks, old_bounds = row
        items: list[Item] = []
        bounds: list[int] = []
        symbols: list[str] = []
        marks, done = bytearray(), 0
        for start, end, phrase in winners:
            code = self.codes[phrase.kind] + ord(old_symbols[start]) % VARIANTS
            items += old_items[done:start]
            items.append(phrase)
            symbols += old_symbols[done:start], chr(code)
            marks += old_marks[done:start]
            marks.append(self.marks[code])
            bounds += old_bounds[done : start + 1]
            done = end
        items += old_items[done:]
        symbols.append(old_symbols[done:])
        bounds += old_bounds[done:]
        return _Row(items, "".join(symbols), bytes(marks) + old_marks[done:], bounds)
