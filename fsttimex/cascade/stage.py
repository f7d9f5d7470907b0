"""One pass of the cascade: its rules rewrite their matches to phrases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

import regex

from fsttimex.cascade.vocabulary import VARIANTS, Memo, Readings
from fsttimex.rules.formula import Formula
from fsttimex.rules.operators import NoMeaningError

# The class of what a veto has matched.
VETOED = "vetoed"


class Group(NamedTuple):
    """A regex group around one word class that fills a slot of the rule's formulas."""

    number: int
    slot: int
    reading: str | None  # the class whose value is read; None where `constant` is the value
    constant: object


class CompiledRule(NamedTuple):
    name: str
    place: str
    pattern: regex.Pattern[str]
    groups: tuple[Group, ...]
    slots: int
    when: Formula | None
    means: Formula | None
    makes: str | None
    has_head: bool  # the head is slot 0
    nested: tuple[int, ...]
    link: str | None


class Phrase(NamedTuple):
    """A rule's result. Positions count tokens from the start of the window."""

    start: int
    end: int
    core: int  # where the head starts, behind the articles and prepositions added to it
    kind: str
    value: object
    rule: CompiledRule
    origin: str  # the name of the last rule that did more than widen its head
    parts: list[Item]
    nested: tuple[Phrase, ...]
    link: str | None


Item: TypeAlias = Phrase | str


class Candidate(NamedTuple):
    start: int
    end: int
    rule: CompiledRule
    captures: tuple[tuple[int, int, str | None, object], ...]  # slot, item index, as in Group


class Loss(NamedTuple):
    """A match that gave no phrase, and why."""

    start: int
    end: int
    rule: CompiledRule
    reason: str


class Window:
    """The state of a stretch of text on its way through the stages."""

    __slots__ = ("bounds", "items", "losses", "symbols")

    def __init__(self, symbols: str, tokens: list[str], losses: list[Loss] | None = None) -> None:
        self.symbols = symbols
        self.items: list[Item] = list(tokens)
        self.bounds = list(range(len(tokens) + 1))  # the token at which each item starts
        self.losses = losses


class Stage:
    """`alphabet` maps each symbol to the coarser one that this stage's rules tell apart.

    `needs` gives, for such a symbol, three rows of one bit per rule: the rules whose first,
    second and third mandatory part it can be. Only rules that have all three are tried.
    """

    def __init__(self, rules: list[CompiledRule], alphabet: str, needs: dict[str, int]) -> None:
        self.rules = rules
        self.alphabet = alphabet
        self.needs = needs
        # Stages see few distinct strings, so most windows are answered without a regex.
        self.candidates = Memo(self._candidates, 20_000)

    def __reduce__(self) -> tuple[type[Stage], tuple[object, ...]]:
        return Stage, (self.rules, self.alphabet, self.needs)

    def _candidates(self, symbols: str) -> tuple[Candidate, ...]:
        """All matches, the longest first and then in rule order."""
        present = 0
        for symbol in set(symbols):
            present |= self.needs[symbol]
        count = len(self.rules)
        possible = present & present >> count & present >> 2 * count
        found = []
        while possible:
            lowest = possible & -possible
            possible ^= lowest
            rule = self.rules[lowest.bit_length() - 1]
            for match in rule.pattern.finditer(symbols, overlapped=True):
                spans = match.regs
                captures = [
                    (slot, index, reading, constant)
                    for number, slot, reading, constant in rule.groups
                    if (index := spans[number][0]) >= 0
                ]
                found.append(Candidate(*spans[0], rule, tuple(captures)))
        found.sort(key=lambda candidate: candidate.start - candidate.end)
        return tuple(found)


def rewrite(
    window: Window,
    candidates: tuple[Candidate, ...],
    readings: Mapping[str, Readings],
    phrase_codes: Mapping[str, int],
) -> None:
    """Replace each winning candidate with one phrase."""
    items, bounds, losses = window.items, window.bounds, window.losses
    taken: list[Phrase | None] = [None] * len(items)
    winners = []
    for candidate in candidates:
        start, end, rule, _ = candidate
        # Longer matches come first, so one that overlaps this covers an end of it.
        if rival := taken[start] or taken[end - 1]:
            if losses is not None and rival.rule is not rule:
                reason = f"lost to {rival.rule.name}, which is longer or comes first"
                losses.append(Loss(bounds[start], bounds[end], rule, reason))
            continue
        try:
            phrase = _build(candidate, items, bounds, readings)
        except NoMeaningError as error:
            if losses is not None:
                losses.append(Loss(bounds[start], bounds[end], rule, str(error)))
            continue
        taken[start:end] = [phrase] * (end - start)
        winners.append((start, end, phrase))
    if len(winners) == 1:
        start, end, phrase = winners[0]
        symbols = window.symbols
        symbol = chr(phrase_codes[phrase.kind] + ord(symbols[start]) % VARIANTS)
        window.symbols = symbols[:start] + symbol + symbols[end:]
        items[start:end] = [phrase]
        del bounds[start + 1 : end]
    elif winners:
        _splice(window, sorted(winners), phrase_codes)


def _splice(
    window: Window, winners: list[tuple[int, int, Phrase]], phrase_codes: Mapping[str, int]
) -> None:
    symbols = ""
    items: list[Item] = []
    bounds: list[int] = []
    done = 0
    for start, end, phrase in winners:
        symbols += window.symbols[done:start]
        symbols += chr(phrase_codes[phrase.kind] + ord(window.symbols[start]) % VARIANTS)
        items += window.items[done:start]
        items.append(phrase)
        bounds += window.bounds[done : start + 1]
        done = end
    window.symbols = symbols + window.symbols[done:]
    window.items = items + window.items[done:]
    window.bounds = bounds + window.bounds[done:]


def _build(
    candidate: Candidate, items: list[Item], bounds: list[int], readings: Mapping[str, Readings]
) -> Phrase:
    start, end, rule, captures = candidate
    values: list[object] = [None] * rule.slots
    for slot, index, reading, constant in captures:
        if reading is None:
            values[slot] = constant
        else:
            item = items[index]
            values[slot] = readings[item][reading] if isinstance(item, str) else item.value
    if rule.when and ((holds := rule.when.evaluate(values)) is None or holds is False):
        raise NoMeaningError("its condition does not hold")
    value = None
    if rule.means and (value := rule.means.evaluate(values)) is None:
        raise NoMeaningError("a part that its meaning needs is absent")

    parts = items[start:end]
    nested: tuple[Phrase, ...] = ()
    for part in parts:
        if not isinstance(part, str):
            nested += part.nested
    core, kind, origin, link = bounds[start], rule.makes, rule.name, rule.link
    if rule.has_head or rule.nested:
        for slot, index, _, _ in captures:
            if isinstance(part := items[index], str):
                continue
            if slot == 0 and rule.has_head:
                kind, link = kind or part.kind, link or part.link
                if value is part.value:
                    core, origin = part.core, part.origin
            if slot in rule.nested and start <= index < end:
                nested += (part._replace(nested=()),)
    if kind is None:
        raise NoMeaningError("its head is a plain word, and it does not say what it makes")
    return Phrase(bounds[start], bounds[end], core, kind, value, rule, origin, parts, nested, link)
