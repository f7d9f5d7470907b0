"""Tags a document, and tells which rules and cues had a part in each result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.rule import VETOED, Item, Phrase
from fsttimex.engine.tokens import bare
from fsttimex.results.analysis import Analysis


class Firing(NamedTuple):
    """A tag, a veto or a whole answer. Positions count characters."""

    kind: str
    start: int
    end: int
    names: frozenset[str]


TAG, VETO, ANSWER = "tag", "veto", "answer"


def rules_in(items: Sequence[Item]) -> Iterator[str]:
    """The names of the rules that built these phrases, inner ones too."""
    for item in items:
        if not isinstance(item, str) and item.parts:  # without parts, it is a tag in an answer
            yield item.rule.name
            yield from rules_in(item.parts)


def firings(cascade: Cascade, analysis: Analysis) -> Iterator[Firing]:
    """A piece that ends up in none of these does not count. The analysis must explain."""
    tokens = analysis.scan.tokens
    ends = list(accumulate(map(len, tokens)))

    def firing(kind: str, phrase: Phrase) -> Firing:
        start = ends[phrase.start] - len(bare(tokens[phrase.start]))
        return Firing(kind, start, ends[phrase.end - 1], frozenset(rules_in([phrase])))

    written = (timex for timex in analysis.timexes if timex.text)
    for timex, mention in zip(written, analysis.mentions, strict=True):
        names = frozenset((*rules_in([mention.phrase]), *(getattr(mention, "cues", None) or ())))
        yield Firing(TAG, timex.start, timex.end, names)
    for phrase in cascade.phrases(analysis.scan):
        if phrase.kind == VETOED:
            yield firing(VETO, phrase)
