"""The passages of a genre, in a fixed random order."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

_SHORTEST = 700
_BOUNDARY = re.compile(r"\n\s*\n|(?<=[a-z]{4}[.!?])\s+(?=[A-Z])|\Z")


@dataclass(frozen=True)
class Passage:
    """A stretch of a document. It is labelled and tagged alone, with the document's date."""

    id: str
    start: int
    date: str
    text: str


def genre_file(shared: Path, genre: str) -> Path:
    """The file of a genre, which is named like `en-mail`."""
    lang, _, name = genre.partition("-")
    return shared / "corpora" / f"{lang}-genres" / f"{name}.jsonl"


def read_passages(path: Path) -> list[Passage]:
    with path.open(encoding="utf-8") as lines:
        passages = [each for line in lines for each in _cut(json.loads(line))]
    return sorted(passages, key=lambda p: hashlib.sha256(f"{p.id} {p.start}".encode()).digest())


def sample(passages: Iterable[Passage], words: int) -> Iterator[Passage]:
    """The first passages that hold so many words."""
    for passage in passages:
        if words <= 0:
            return
        words -= len(passage.text.split())
        yield passage


def _cut(document: dict[str, str]) -> Iterator[Passage]:
    text, start = document["text"], 0
    while boundary := start < len(text) and _BOUNDARY.search(text, start + _SHORTEST):
        yield Passage(document["id"], start, document["date"], text[start : boundary.start()])
        start = boundary.end()
