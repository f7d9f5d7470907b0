"""What `score` and `diff` share: their options, and runs read over the same texts."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.scoring import runs
from fsttimex.scoring.annotation import Annotation
from fsttimex.scoring.reading import read_annotations, read_sources
from fsttimex.settings import DOMAINS, SCHEMES
from fsttimex.tagger import Tagger


def add_comparing_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--html", type=Path, metavar="FILE", help="write the differences as a page")
    add("--source", type=Path, metavar="PATH", help="the texts, if they are not near the APF")
    add("--encoding", metavar="NAME", help="the encoding of the texts (default: detected)")
    add = parser.add_argument_group("when a side is left out and tagged now").add_argument
    add("--grammar", type=Path, metavar="DIR", help="your own YAML, laid over the built-in grammar")
    add("--lang", help="the language (default: decided for each document)")
    add("--scheme", choices=SCHEMES, help="the scheme (default: that of the other side)")
    add("--domain", choices=DOMAINS, default="news", help="the kind of text (default: %(default)s)")


class Runs:
    """Reads runs so that all the annotations of one document point into the same text."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._warned: set[str] = set()
        self._sources: dict[str, Document] = {}
        self._inputs: set[Path] = set()
        if args.source:
            self._sources = runs.texts_of(read_sources(args.source, args.encoding))

    def warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            print(f"fsttimex: warning: {message}", file=sys.stderr)

    def read(self, *paths: Path | None) -> list[list[Annotation]]:
        """A run for each path, empty for None. Any of them may supply another's text."""
        encoding, texts = self._args.encoding, self._sources
        read = []
        for path in paths:
            run = read_annotations(path, encoding) if path else []
            self._inputs.update(each.path.resolve() for each in run if each.path)
            # Offsets are checked against a run's own text before they move to another's.
            own = runs.texts_of(run, encoding) | self._sources
            read.append(runs.with_sources(run, own, self.warn))
            texts = own | texts
        return [runs.with_sources(run, texts, self.warn) for run in read]

    def tag(self, run: Sequence[Annotation], scheme: str, grammar: Path | None) -> list[Annotation]:
        """The run's texts, tagged now. --scheme overrides `scheme`."""
        scheme = self._args.scheme or scheme
        tagger = Tagger(self._args.lang, scheme=scheme, domain=self._args.domain, grammar=grammar)
        fresh = []
        for annotation in run:
            if annotation.document is None:
                raise FsttimexError(f"{annotation.place}: no text to tag: give it with --source")
            if annotation.date is None:
                self.warn(f"{annotation.place} has no date, so its values will have X placeholders")
            fresh.append(runs.tagged(annotation.document, tagger))
        return fresh

    def paired(
        self, reference: Sequence[Annotation], system: Sequence[Annotation]
    ) -> list[tuple[Annotation, Annotation]]:
        return runs.paired(reference, system, self.warn)

    def write_page(self, path: Path, page: str) -> None:
        if path.resolve() in self._inputs:
            raise FsttimexError(f"{path}: the page would overwrite this input")
        try:
            path.write_text(page, encoding="utf-8")
        except OSError as error:
            raise FsttimexError(f"{path}: {error.strerror}") from None
