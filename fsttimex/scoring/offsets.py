"""Making sure that offsets mean the same on both sides, since a wrong one is scored silently."""

from __future__ import annotations

import html
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate

from fsttimex.errors import FsttimexError
from fsttimex.scoring.annotation import Annotation, Source, Tag
from fsttimex.scoring.matching import overlapping

CHARACTERS = "characters"
_ADVICE = "give the source texts with --source, so that the offsets can be checked and converted"


def fit(annotation: Annotation, document: Source) -> tuple[Annotation, str]:
    """The annotation with character offsets into the document, and what its own counted."""
    if annotation.document:
        return _moved(annotation, annotation.document, document), CHARACTERS
    misfits = []
    for unit, convert in _conversions(document):
        tags = [replace(t, start=convert(t.start), end=convert(t.end)) for t in annotation.tags]
        misfits.append([tag for tag in tags if not _fits(tag, document.text)])
        if not misfits[-1]:
            return replace(annotation, tags=tuple(tags), document=document), unit
    tag = misfits[0][0]
    raise FsttimexError(
        f"{annotation.place}: the offsets do not fit the source: it has"
        f" {document.text[tag.start : tag.end]!r} at {tag.start}, not {tag.text!r}"
    )


def check_without_source(first: Annotation, second: Annotation) -> None:
    """Refuse what the tags' own words show to be counted differently."""
    for annotation in (first, second):
        for tag in annotation.tags:
            if len(tag.text) < tag.end - tag.start == _utf8_length(tag.text):
                raise FsttimexError(
                    f"{annotation.place}: the offsets of {tag.text!r} count bytes: {_ADVICE}"
                )
    for row, column in overlapping(first.tags, second.tags):
        if _contradict(first.tags[row], second.tags[column]):
            ours, theirs = first.tags[row], second.tags[column]
            raise FsttimexError(
                f"{first.place} has {ours.text!r} at {ours.start}, but {second.path} has"
                f" {theirs.text!r} at {theirs.start}: {_ADVICE}"
            )


def _moved(annotation: Annotation, own: Source, other: Source) -> Annotation:
    """Inline tags carried over to another copy of the text, whose header may differ."""
    if own.text == other.text:
        return annotation
    if own.body.strip() != other.body.strip():
        same = zip(own.body.strip(), other.body.strip(), strict=False)
        at = next((index for index, (a, b) in enumerate(same) if a != b), None)
        cause = "in length" if at is None else f"at {own.body.strip()[at : at + 30]!r}"
        raise FsttimexError(f"{annotation.place}: the text differs from the other side's {cause}")
    shift = _first_word(other) - _first_word(own)
    tags = (replace(t, start=t.start + shift, end=t.end + shift) for t in annotation.in_body().tags)
    return replace(annotation, tags=tuple(tags), document=other)


def _first_word(document: Source) -> int:
    return document.body_end - len(document.body.lstrip())


def _conversions(document: Source) -> Iterator[tuple[str, Callable[[int], int]]]:
    def counting(width: Callable[[str], int]) -> Callable[[int], int]:
        return partial(bisect_left, list(accumulate(map(width, document.text), initial=0)))

    yield CHARACTERS, int
    yield "UTF-8 bytes", counting(_utf8_length)
    yield "line ends as two characters", counting(lambda character: 1 + (character == "\n"))
    for start in (document.body_start, _first_word(document)):
        yield "from the start of the body", start.__add__


def _utf8_length(text: str) -> int:
    return len(text.encode(errors="replace"))


def _fits(tag: Tag, text: str) -> bool:
    # XML reading decodes entities and mends line ends in the tag's words; the source keeps them.
    def plain(words: str) -> str:
        return " ".join(html.unescape(words).split())

    if tag.end > len(text):
        return False
    return not tag.text or plain(tag.text) == plain(text[tag.start : tag.end])


def _contradict(first: Tag, second: Tag) -> bool:
    if any(len(tag.text) != tag.end - tag.start for tag in (first, second)):
        return False
    start, end = max(first.start, second.start), min(first.end, second.end)
    ours, theirs = (tag.text[start - tag.start : end - tag.start] for tag in (first, second))
    return ours.split() != theirs.split()
