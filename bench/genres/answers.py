"""The answers for a passage, and how tags are scored against them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from bench.genres.passages import Passage
from fsttimex import FsttimexError, Timex

_CONTEXT = 50


class Answer(NamedTuple):
    """The core of an expression, with every defensible value; none if it is disputed."""

    start: int
    end: int
    values: Sequence[str]


class Verdict(NamedTuple):
    right: bool
    line: str


def parse_answers(line: str, passage: Passage) -> Iterator[Answer]:
    """Reads `core = value | value ; core = ? ; 1998`, whose cores stand in the text's order."""
    position = 0
    for entry in filter(str.strip, line.split(";")):
        core, _, values = map(str.strip, entry.partition(" = "))
        words = r"\s+".join(map(re.escape, core.split()))
        found = re.compile(rf"(?<![^\W_]){words}(?![^\W_])").search(passage.text, position)
        found = found or re.compile(words).search(passage.text, position)
        if not found:
            raise FsttimexError(f"{passage.id}: `{core}` is not in the rest of the passage")
        position = found.end()
        accepted = [] if values == "?" else [each.strip() for each in (values or core).split("|")]
        yield Answer(*found.span(), accepted)


def judge(passage: Passage, answers: Sequence[Answer], tags: Sequence[Timex]) -> Iterator[Verdict]:
    """One verdict for each undisputed answer and each false tag."""
    tags = [tag for tag in tags if tag.text]
    for answer in answers:
        if answer.values:
            found = [tag for tag in tags if _overlap(tag, answer)]
            right = any(fnmatchcase(t.value or "", value) for t in found for value in answer.values)
            wanted = f"{_shown(passage, answer)} | gold {' or '.join(answer.values)}"
            given = "; ".join(map(_described, found))
            yield Verdict(right, f"VALUE {wanted} | sys {given}" if found else f"MISSED {wanted}")
    for tag in tags:
        is_reference = (tag.value or "").endswith("_REF")
        if not is_reference and not any(_overlap(tag, answer) for answer in answers):
            yield Verdict(False, f"FALSE {_shown(passage, tag)} | sys {_described(tag)}")


def _overlap(tag: Timex, answer: Answer) -> bool:
    return tag.start < answer.end and answer.start < tag.end


def _described(tag: Timex) -> str:
    return " ".join(f"[{tag.text}] {tag.value} <{tag.rule}>".split())


def _shown(passage: Passage, span: Answer | Timex) -> str:
    text, start, end = passage.text, span.start, span.end
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    return " ".join(f"{passage.id} {passage.date} | {before}[{text[start:end]}]{after}".split())
