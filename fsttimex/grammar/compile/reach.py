"""Works out from the rules how far a window must reach from its trigger."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from fsttimex.engine.windows import NEEDED_SETS, WideView, Windows
from fsttimex.grammar.compile.lowering import Test
from fsttimex.grammar.compile.phrase_tokens import PhraseTokens
from fsttimex.grammar.compile.symbols import ANYTHING, Symbols, members
from fsttimex.grammar.model import Language, Rule
from fsttimex.grammar.syntax.trees import Choice, Pattern, Repeat, Sequence, Unless


class _Ahead(NamedTuple):
    """What can come next in a rule, going outward from a trigger."""

    links: int = 0  # a set of symbols
    margin: int = 0
    length: int = 0

    def either(self, other: _Ahead) -> _Ahead:
        return _Ahead(self.links | other.links, *map(max, self[1:], other[1:]))


def windows(language: Language, stages: list[list[Rule]], tokens: Symbols) -> Windows:
    phrases = PhraseTokens(language, tokens)
    leftward, rightward = (_Walker(language, tokens, phrases, way) for way in (-1, 1))
    views, needs = [], []
    for rules in stages:
        for rule in rules:
            left, right = leftward.follow_rule(rule), rightward.follow_rule(rule)
            if max(left, right) > 1:
                views.append(WideView(left, right))
                rarest = sorted(sorted(phrases.needed_by_core(rule)), key=tokens.commonness)
                needs.append(rarest + [ANYTHING] * NEEDED_SETS)
        phrases.learn(rules)
    meets = tokens.memberships([sets[row] for row in range(NEEDED_SETS) for sets in needs])
    before, after = leftward.links(), rightward.links()
    bits = {symbols: 1 << n for n, symbols in enumerate(dict.fromkeys(before + after))}
    columns = zip(meets, tokens.memberships(list(bits)), before, after, strict=True)
    roles = [(met, sets, bits[left], bits[right]) for met, sets, left, right in columns]
    shared = {role: role for role in roles}
    return Windows([shared[role] for role in roles], views)


class _Walker:
    def __init__(
        self, language: Language, tokens: Symbols, phrases: PhraseTokens, direction: int
    ) -> None:
        self._tokens = tokens
        self._direction = direction
        self._open = language.open_classes
        self._tags = set(language.tags)
        self._phrases = phrases
        self._beyond: dict[int, int] = defaultdict(int)
        self._margin = 0

    def links(self) -> list[int]:
        """For each symbol, those that can follow it in one match."""
        links = [0] * self._tokens.count
        for sources, targets in self._beyond.items():
            for code in members(sources):
                links[code] |= targets
        return links

    def follow_rule(self, rule: Rule) -> int:
        """Learn which tokens it joins, and give the margin that it needs beyond them."""
        self._margin = 0
        behind, beyond = rule.contexts[:: self._direction]
        ahead = self._follow(beyond, _Ahead(), context=True)
        ahead = self._follow(rule.patterns["match"], ahead, context=False)
        margin = self._margin  # no rule is reached from a trigger behind a gap in its context
        self._follow(behind, ahead, context=True)
        return margin

    def _follow(self, pattern: Pattern, ahead: _Ahead, *, context: bool) -> _Ahead:
        """What comes next before the pattern, given what comes next after it."""
        if isinstance(pattern, Test):
            return self._step(pattern, ahead, context=context)
        if isinstance(pattern, Sequence):
            for part in pattern.parts[:: -self._direction]:
                ahead = self._follow(part, ahead, context=context)
            return ahead
        result = _Ahead()
        if isinstance(pattern, Choice):
            for part in pattern.parts:
                result = result.either(self._follow(part, ahead, context=context))
            return result
        if isinstance(pattern, Repeat):
            result = ahead
            for count in range(pattern.most, 0, -1):
                result = self._follow(pattern.part, result, context=context)
                result = result.either(ahead) if count > pattern.least else result
            return result
        if self._direction < 0:  # glue and look-aheads say nothing about the left
            return ahead
        if isinstance(pattern, Unless):
            return ahead.either(self._follow(pattern.part, result, context=True))
        return ahead._replace(links=ahead.links & self._tokens.glued)

    def _step(self, atom: Test, ahead: _Ahead, *, context: bool) -> _Ahead:
        length = ahead.length + 1
        if atom.name in self._open:
            return _Ahead(0, length + (not context), length)
        sources = self._phrases.of(atom, -self._direction)
        self._beyond[sources] |= ahead.links
        self._margin = max(self._margin, ahead.margin)
        # A tag has a window of its own, which joins this one if they touch.
        only_seen = context and not (
            ahead.length or atom.slots or atom.name in self._phrases.classes
        )
        if only_seen or atom.name in self._tags:
            return _Ahead(0, 1, length)
        return _Ahead(self._phrases.of(atom, self._direction), 0, length)
