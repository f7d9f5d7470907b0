"""Tells which rules and cues had a part in each result of a document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from fsttimex.engine.rule import VETOED, Item, Phrase
from fsttimex.engine.tokens import bare
from fsttimex.resolve.mention import Mention
from fsttimex.workbench.documents import Analysed

TAG, VETO, ANSWER = "tag", "veto", "answer"


class Firing(NamedTuple):
    """A tag, a veto or a whole answer. Positions count characters."""

    kind: str
    start: int
    end: int
    names: frozenset[str]


def rules_in(items: Sequence[Item]) -> Iterator[str]:
    """The names of the rules that built these phrases, inner ones too."""
    for item in items:
        if not isinstance(item, str) and item.parts:  # without parts, it is a tag in an answer
            yield item.rule.name
            yield from rules_in(item.parts)


def firings(analysed: Analysed) -> Iterator[Firing]:
    """A piece that ends up in none of these does not count."""
    analysis = analysed.analysis
    tokens = analysis.scan.tokens
    ends = list(accumulate(map(len, tokens)))

    def firing(kind: str, phrase: Phrase) -> Firing:
        start = ends[phrase.start] - len(bare(tokens[phrase.start]))
        return Firing(kind, start, ends[phrase.end - 1], frozenset(rules_in([phrase])))

    for timex, mention in analysed.tags:
        names = frozenset((*rules_in([mention.phrase]), *_cues_of(mention)))
        yield Firing(TAG, timex.start, timex.end, names)
    for phrase in analysed.cascade.phrases(analysis.scan):
        if phrase.kind == VETOED:
            yield firing(VETO, phrase)
    for phrase in analysed.answer_phrases():
        yield firing(ANSWER, phrase)


def _cues_of(mention: Mention) -> set[str]:
    """Those that told it something, and the limits that the search for its verb met."""
    cues = mention.clauses.cues_used = set(mention.cues or ())
    if "verb" in vars(mention):  # the resolver has asked for it
        mention.clauses.verb(mention.start, mention.end)
    return cues
