"""Puts a run's results on standard output or, file by file and atomically, into a folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeAlias

from fsttimex.batch.work import Outcome, Source
from fsttimex.errors import FsttimexError
from fsttimex.formats.writing import Rendered

# Makes one HTML page of many tagged documents.
Page: TypeAlias = Callable[[list[Any]], str]


def write_all(outcomes: Iterable[Outcome], stream: TextIO, page: Page) -> None:
    """The documents as one file."""
    closing, for_page = None, []
    for outcome in outcomes:
        if isinstance(outcome.result, Rendered):
            if closing is None:
                stream.write(outcome.result.opening)
            stream.write(outcome.result.content)
            closing = outcome.result.closing
        elif outcome.result:
            for_page.append(outcome.result)
    stream.write(closing or "")
    if for_page:
        stream.write(page(for_page))


@contextmanager
def atomic_file(path: Path) -> Iterator[TextIO]:
    """The file appears whole or not at all."""
    partial = path.with_name(f".fsttimex-{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
            yield stream
        partial.replace(path)
    except OSError as error:
        raise FsttimexError(f"{path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


class Claims:
    """Keeps two outputs from having one name, and any output from replacing an input."""

    def __init__(self, folder: Path, sources: Sequence[Source]) -> None:
        self._folder = folder
        self._inputs = {source.path.resolve() for source in sources}
        self._owners: dict[str, str] = {}

    def claim(self, name: str, owner: str) -> Path:
        path = self._folder / name
        if path.resolve() in self._inputs:
            raise FsttimexError(f"{owner}: its output would overwrite the input {path}")
        # Some file systems ignore case.
        if (first := self._owners.setdefault(name.casefold(), owner)) != owner:
            raise FsttimexError(f"{first} and {owner} would both be written to {path}")
        return path
