"""Cuts a table's lines into rows, so that a broken row loses no other."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from fsttimex.errors import FsttimexError
from fsttimex.formats.readers.files import Line

# No text holds it. A table of one column has no delimiter, so its commas need no quotes.
ONE_COLUMN = "\0"


class TextLine(NamedTuple):
    number: int
    text: str
    guessed_encoding: str | None = None
    error: FsttimexError | None = None


class Row(NamedTuple):
    number: int
    line: int  # where it starts
    cells: list[str]
    guessed_encoding: str | None = None
    error: FsttimexError | None = None


def text_line(line: Line) -> TextLine:
    try:
        return TextLine(line.number, *line.decoded())
    except FsttimexError as error:
        # Its quotes may open or close a cell that spans lines.
        outline = line.data.decode("latin-1") if isinstance(line.data, bytes) else "\n"
        return TextLine(line.number, outline, error=error)


def rows(lines: Iterable[TextLine], delimiter: str, file: str) -> Iterator[Row]:
    taken: list[TextLine] = []

    def texts() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line.text

    numbers = count(1)
    reader = _reader(texts(), delimiter)
    while True:
        taken.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:  # a stray quote may have swallowed several rows
            yield from (_alone(next(numbers), line, delimiter, file) for line in taken)
        else:
            yield _row(next(numbers), taken, cells)


def _reader(texts: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)


def _row(number: int, lines: list[TextLine], cells: list[str]) -> Row:
    guessed = next((line.guessed_encoding for line in lines if line.guessed_encoding), None)
    error = next((line.error for line in lines if line.error), None)
    return Row(number, lines[0].number, [] if error else cells, guessed, error)


def _alone(number: int, line: TextLine, delimiter: str, file: str) -> Row:
    try:
        return _row(number, [line], next(_reader([line.text], delimiter)))
    except csv.Error:
        if delimiter in ("\t", ONE_COLUMN):  # often written with no quoting at all
            return _row(number, [line], line.text.rstrip("\r\n").split(delimiter))
    cause = "a quoted cell is never closed, or a double quote inside it is not doubled"
    return Row(number, line.number, [], error=FsttimexError(f"{file}:{line.number}: {cause}"))
