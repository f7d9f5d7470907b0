"""Making sure that offsets mean the same on both sides, since a wrong one is scored silently."""

from __future__ import annotations

import html
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate

from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.formats.markup import without_tags
from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.matching import overlapping

CHARACTERS = "characters"
_Conversion = Callable[[int, int], tuple[int, int]]
_ADVICE = "give the source texts with --source, so that the offsets can be checked and converted"


def fit(annotation: Annotation, document: Document) -> tuple[Annotation, str]:
    """The annotation with character offsets into the document, and what its own counted."""
    if annotation.document:
        return _moved(annotation, annotation.document, document), CHARACTERS
    misfits = []
    for unit, convert in _conversions(document):
        tags = [_at(tag, *convert(tag.start, tag.end)) for tag in annotation.tags]
        misfits.append([tag for tag in tags if not _fits(tag, document)])
        if not misfits[-1]:
            return replace(annotation, tags=tuple(tags), document=document), unit
    tag = misfits[0][0]
    raise FsttimexError(
        f"{annotation.place}: the offsets do not fit the source: it has"
        f" {document.text[tag.start : tag.end]!r} where {tag.text!r} should be"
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


def _moved(annotation: Annotation, own: Document, other: Document) -> Annotation:
    """Inline tags carried over to another copy of the text, whose header may differ."""
    if own.text == other.text:
        return annotation
    if own.body_text.strip() != other.body_text.strip():
        same = zip(own.body_text.strip(), other.body_text.strip(), strict=False)
        at = next((index for index, (a, b) in enumerate(same) if a != b), None)
        cause = "in length" if at is None else f"at {own.body_text.strip()[at : at + 30]!r}"
        raise FsttimexError(f"{annotation.place}: the text differs from the other side's {cause}")
    shift = _first_word(other) - _first_word(own)
    tags = (replace(t, start=t.start + shift, end=t.end + shift) for t in annotation.in_body().tags)
    return replace(annotation, tags=tuple(tags), document=other)


def _first_word(document: Document) -> int:
    return document.body_end - len(document.body_text.lstrip())


def _at(tag: Tag, start: int, end: int) -> Tag:
    return replace(tag, start=start, end=end)


def _conversions(document: Document) -> Iterator[tuple[str, _Conversion]]:
    def counting(width: Callable[[str], int]) -> _Conversion:
        counted = without_tags(document.raw).replace("\r", "") if document.raw else document.text
        ends = list(accumulate(map(width, counted), initial=0))
        return lambda *span: document.span_from_ace(*(bisect_left(ends, at) for at in span))

    def shifted(by: int, convert: _Conversion) -> _Conversion:
        return lambda start, end: convert(start + by, end + by)

    yield CHARACTERS, document.span_from_ace
    yield CHARACTERS, shifted(-document.raw_offset, document.span_from_raw)  # as in JSON Lines
    yield "UTF-8 bytes", counting(_utf8_length)
    yield "line ends as two characters", counting(lambda character: 1 + (character == "\n"))
    for first in (document.body_start, _first_word(document)):
        before = document.ace_span(first, first + 1)[0]
        yield "from the start of the body", shifted(before, document.span_from_ace)


def _utf8_length(text: str) -> int:
    return len(text.encode(errors="replace"))


def _fits(tag: Tag, document: Document) -> bool:
    # XML reading decodes entities and mends line ends in the tag's words; the source keeps them.
    def plain(words: str) -> str:
        return " ".join(html.unescape(words).split())

    if not tag.start < tag.end <= len(document.text):
        return False
    spellings = document.text[tag.start : tag.end], document.as_written(tag.start, tag.end)
    return not tag.text or plain(tag.text) in map(plain, spellings)


def _contradict(first: Tag, second: Tag) -> bool:
    if any(len(tag.text) != tag.end - tag.start for tag in (first, second)):
        return False
    start, end = max(first.start, second.start), min(first.end, second.end)
    ours, theirs = (tag.text[start - tag.start : end - tag.start] for tag in (first, second))
    return ours.split() != theirs.split()
