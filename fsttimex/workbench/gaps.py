"""Counts the trigger words that end up in no tag."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from fsttimex.engine.rule import VETOED
from fsttimex.engine.tokens import bare
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.tagger import Tagger

_CONTEXT_TOKENS = 8


class Gaps:
    """What a veto has set aside on purpose is no gap."""

    def __init__(self, tagger: Tagger, contexts: int) -> None:
        self._tagger = tagger
        self._kept = contexts
        self._counts: Counter[str] = Counter()
        self._contexts: dict[str, list[str]] = defaultdict(list)

    def add(self, document: Document) -> None:
        try:
            cascade = self._tagger._cascade_for(document.text, document.lang)
        except FsttimexError as error:
            raise FsttimexError(f"{document.place}: {error}") from None
        scan = cascade.scan(document.text)
        settled = {
            index
            for phrase in cascade.phrases(scan, losses=[])
            if phrase.kind in cascade.tags or phrase.kind == VETOED
            for index in range(phrase.start, phrase.end)
        }
        for index in cascade.triggers(scan):
            if index not in settled:
                self._count(scan.tokens, index, document.id)

    def _count(self, tokens: list[str], index: int, name: str) -> None:
        token, word = tokens[index], bare(tokens[index])
        key = re.sub(r"\d", "9", word.lower())  # numbers are told apart by their length only
        self._counts[key] += 1
        if len(self._contexts[key]) < self._kept:
            before = "".join(tokens[max(index - _CONTEXT_TOKENS, 0) : index]) + token[: -len(word)]
            after = "".join(tokens[index + 1 : index + 1 + _CONTEXT_TOKENS])
            self._contexts[key].append(" ".join(f"{name}: {before}[{word}]{after}".split()))

    def lines(self, top: int) -> Iterator[str]:
        if not self._counts:
            yield "no gaps: every trigger word is in a tag"
        # Bare numbers are seldom times, so they come after the words.
        ranked = sorted(
            self._counts.items(), key=lambda pair: (pair[0].isdigit(), -pair[1], pair[0])
        )
        for key, count in ranked[:top]:
            yield f"{count:6}  {f'(numbers of {len(key)} digits)' if key.isdigit() else key}"
            yield from (f"        {context}" for context in self._contexts[key])
