"""The units of a run's work, and what a worker makes of one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.formats.reading import (
    STANDARD_INPUT,
    document_in_line,
    documents_or_errors,
    format_of,
    read_lines,
    unzipped_name,
)
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.tagging import tag_document
from fsttimex.formats.writing import OUTPUT_FORMATS, Rendered, render
from fsttimex.results.timex import Timex
from fsttimex.tagger import Tagger


class Source(NamedTuple):
    path: Path
    output_format: str

    @property
    def output_name(self) -> str:
        stem = "stdin" if self.path == STANDARD_INPUT else unzipped_name(self.path).stem
        return stem + OUTPUT_FORMATS[self.output_format].suffix


class Task(NamedTuple):
    """A document, a JSON line that the worker is left to parse, or what went wrong in reading."""

    source: Source
    item: Document | tuple[int, bytes | str] | FsttimexError

    def size(self) -> int:
        if isinstance(self.item, Document):
            return len(self.item.text)
        return len(self.item[1]) if isinstance(self.item, tuple) else 0


class Outcome(NamedTuple):
    source: Source
    error: str | None = None
    id: str = ""
    place: str = ""
    output_name: str = ""
    undated: bool = False
    # None if the output exists already. A page needs all its documents before it can be drawn.
    result: Rendered | tuple[Document, tuple[Timex, ...]] | None = None


def tasks(sources: Iterable[Source], settings: ReadSettings) -> Iterator[Task]:
    for source in sources:
        try:
            if format_of(source.path, settings) == "jsonl":
                yield from (
                    Task(source, line) for line in read_lines(source.path, settings.encoding)
                )
            else:
                yield from (
                    Task(source, item) for item in documents_or_errors(source.path, settings)
                )
        except FsttimexError as error:
            yield Task(source, error)


@dataclass(frozen=True)
class Worker:
    taggers: dict[str, tuple[Tagger, bool]]  # by output format, with whether it gives TIMEX3
    settings: ReadSettings
    recognition_only: bool
    skip_existing_in: Path | None

    def __call__(self, task: Task) -> Outcome:
        source, item = task
        try:
            if isinstance(item, FsttimexError):
                raise item
            if isinstance(item, tuple):
                item = document_in_line(item[1], str(source.path), item[0], self.settings)
            return self._annotate(source, item)
        except FsttimexError as error:
            return Outcome(source, str(error))

    def _annotate(self, source: Source, document: Document) -> Outcome:
        kind, name = source.output_format, source.output_name
        own_file = OUTPUT_FORMATS[kind].file_per_document
        if own_file and document.line:
            name = re.sub(r"[^\w.-]|^\.", "_", document.id) + OUTPUT_FORMATS[kind].suffix
        outcome = Outcome(source, None, document.id, document.place, name)
        if own_file and self.skip_existing_in and (self.skip_existing_in / name).exists():
            return outcome
        tagger, timex3 = self.taggers[kind]
        timexes = tag_document(tagger, document)
        if self.recognition_only:
            timexes = tuple(_extent_only(timex, timex3) for timex in timexes if timex.text)
        result = (
            (document, timexes)
            if kind == "html"
            else render(kind, document, timexes, timex3=timex3)
        )
        return outcome._replace(undated=not (document.date or self.recognition_only), result=result)


def _extent_only(timex: Timex, timex3: bool) -> Timex:
    bare = Timex(start=timex.start, end=timex.end, text=timex.text, type=timex.type, id=timex.id)
    return replace(bare, value="XXXX-XX-XX") if timex3 else bare  # TimeML demands a value
