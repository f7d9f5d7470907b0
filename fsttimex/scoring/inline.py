"""Reading tags that stand in the text: TIMEX2 in SGML, and TIMEX3 in TimeML."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.formats import markup
from fsttimex.formats.document import Document
from fsttimex.scoring.annotation import Annotation, Tag


def inline_annotation(document: Document, path: Path) -> Annotation:
    return Annotation.of(document, _tags(document), path)


def _tags(document: Document) -> Iterator[Tag]:
    opened: list[markup.Tag] = []
    for mark in markup.tags(document.raw or ""):
        if mark.name not in ("TIMEX2", "TIMEX3") or mark.empty:
            continue
        if not mark.closing:
            opened.append(mark)
        elif opened:
            opening = opened.pop()
            start, end = document.span_from_raw(opening.end, mark.start)
            yield _tag(opening, start, end, document.text[start:end])
    if opened:
        raise FsttimexError(f"{document.place}: a <{opened[0].name}> is never closed")


def _tag(opening: markup.Tag, start: int, end: int, words: str) -> Tag:
    # The TERN 2004 keys write every attribute, and leave the unused ones empty.
    stated = {name: value.strip() for name, value in opening.attributes().items() if value.strip()}
    if opening.name == "TIMEX2":
        return Tag(start, end, words, stated)
    if stated.get("FUNCTIONINDOCUMENT") == "CREATION_TIME":
        end = start  # so it is dropped, like any empty tag
    return Tag.from_fields(start, end, words, {name.lower(): stated[name] for name in stated})
