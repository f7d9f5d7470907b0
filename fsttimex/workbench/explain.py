"""Shows how each expression of a text was built and resolved, and why other words were not."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Mapping

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.lexicon import ANY, LITERAL, WORD
from fsttimex.engine.rule import VETOED, Phrase
from fsttimex.engine.scan import Scan
from fsttimex.engine.tokens import bare
from fsttimex.engine.winners import Loss
from fsttimex.tagger import Tagger
from fsttimex.temporal.meanings import describe
from fsttimex.workbench.examples import attributes_of, write_example

_LOSSES_SHOWN = 3


def explain(
    tagger: Tagger, text: str, date: datetime.date | None, anchors: Mapping[str, datetime.date]
) -> Iterator[str]:
    cascade, analysis = tagger._analysis(text, date, anchors=anchors, explain=True)
    timexes, mentions, scan = analysis.timexes, analysis.mentions, analysis.scan
    yield write_example(text, timexes)
    for timex, mention in zip((t for t in timexes if t.text), mentions, strict=True):
        yield ""
        yield f'"{timex.text}" = {" ".join(attributes_of(timex))} ({timex.type})'
        yield from _tree(mention.phrase, scan.tokens, "  ")
        yield f"  meaning: {describe(mention.phrase.value)}"
        yield from (f"  {reason}" for reason in dict.fromkeys(mention.reasons or ()))
    untagged = list(_untagged(cascade, scan, {i for m in mentions for i in range(m.start, m.end)}))
    if untagged:
        yield from ("", "untagged:", *untagged)


def _words(tokens: list[str], start: int, end: int) -> str:
    return " ".join("".join(tokens[start:end]).split())


def _tree(phrase: Phrase, tokens: list[str], indent: str) -> Iterator[str]:
    words = _words(tokens, phrase.start, phrase.end)
    kind = "vetoed" if phrase.kind == VETOED else phrase.kind
    yield f'{indent}{kind} "{words}" by {phrase.rule.name} ({phrase.rule.place})'
    for part in phrase.parts:
        if not isinstance(part, str):
            yield from _tree(part, tokens, indent + "  ")


def _untagged(cascade: Cascade, scan: Scan, tagged: set[int]) -> Iterator[str]:
    losses: list[Loss] = []
    pieces = {phrase.start: phrase for phrase in cascade.phrases(scan, losses)}
    lost: dict[int, list[str]] = {}
    for start, end, rule, reason in losses:
        words = _words(scan.tokens, start, end)
        line = f'    {rule.name} ({rule.place}) matched "{words}", but {reason}'
        if position := min(set(range(start, end)) - tagged, default=None):
            lost.setdefault(position, []).append(line)
    unknown = []
    for index, token in enumerate(scan.tokens):
        if index in tagged or not any(map(str.isalnum, token)):
            continue
        readings = cascade.vocabulary.readings(token)
        classes = sorted(n for n in readings if n not in (ANY, WORD) and not n.startswith(LITERAL))
        if classes or index in lost:
            yield f"  {bare(token)}: {', '.join(classes) or 'no class'}"
        else:
            unknown.append(bare(token))
        if piece := pieces.get(index):
            top, *rest = _tree(piece, scan.tokens, "    ")
            yield top + ("" if piece.kind == VETOED else ", a piece that no rule made a tag of")
            yield from rest
        yield from lost.get(index, [])[:_LOSSES_SHOWN]
    if unknown:
        yield f"  in no class: {', '.join(dict.fromkeys(unknown))}"
