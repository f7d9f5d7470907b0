"""CSV and TSV as spreadsheets save them: one document a row."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document, Unparsed
from fsttimex.formats.readers.files import lines
from fsttimex.formats.readers.rows import ONE_COLUMN, Row, TextLine, rows, text_line
from fsttimex.formats.settings import FILE_FIELD, ReadSettings
from fsttimex.grammar.languages import Grammar
from fsttimex.limits import MAX_SOURCE_BYTES
from fsttimex.settings import DOMAINS

_DELIMITERS = ",;\t|"
_LINES_TO_THE_HEADER = 50


class _Header(NamedTuple):
    delimiter: str
    row: Row

    @property
    def names(self) -> list[str]:
        return [" ".join(cell.split()) for cell in self.row.cells]

    def positions(self, name: str) -> list[int]:
        """Case counts only where it tells two columns apart."""
        name = " ".join(name.split())
        alike = {n: cell for n, cell in enumerate(self.names) if cell.lower() == name.lower()}
        return [n for n, cell in alike.items() if cell == name] or list(alike)


class _Columns(NamedTuple):
    roles: dict[str, int]  # text, date, id, lang and domain, as far as the table has them
    carried: dict[str, int]
    width: int
    languages: tuple[str, ...]


def records(path: Path, settings: ReadSettings) -> Iterator[Unparsed | FsttimexError]:
    csv.field_size_limit(MAX_SOURCE_BYTES)
    file = str(path)
    rest = map(text_line, lines(path, settings.encoding))
    head = list(islice(rest, _LINES_TO_THE_HEADER))
    header = _header(head, file, settings)
    columns = _columns(header, file, settings)
    for row in rows(chain(head, rest), header.delimiter, file):
        if row.line <= header.row.line:
            continue
        if row.error:
            yield row.error
        elif any(map(str.strip, row.cells)) and row.cells != header.row.cells:
            yield Unparsed(sum(map(len, row.cells)), partial(_document, row, columns, file))


def _header(head: list[TextLine], file: str, settings: ReadSettings) -> _Header:
    """The row and the delimiter that give most of the names asked for; above it is a title."""
    wanted = [*_names(settings).values(), *settings.carry]

    def merit(header: _Header) -> tuple[bool, int, bool, int, int]:
        found = [bool(header.positions(name)) for name in wanted]
        width = sum(map(bool, header.names))
        return found[0], sum(found), width > 1, -header.row.line, width

    candidates = [
        _Header(delimiter, row)
        for delimiter in _DELIMITERS
        for row in rows(head, delimiter, file)
        if any(row.cells)
    ]
    if not candidates:
        errors = (line.error for line in head if line.error)
        raise next(errors, FsttimexError(f"{file}: the table is empty"))
    best = max(candidates, key=merit)
    return best if best.row.cells[1:] else best._replace(delimiter=ONE_COLUMN)


def _names(settings: ReadSettings) -> dict[str, str]:
    return {
        "text": settings.text_field or "text",
        "date": settings.date_field or "date",
        "id": settings.id_field or "id",
        "lang": "lang",
        "domain": "domain",
    }


def _columns(header: _Header, file: str, settings: ReadSettings) -> _Columns:
    def position(name: str, option: str) -> int:
        found = header.positions(name)
        if not found:
            listed = ", ".join(filter(None, header.names))[:300]
            raise FsttimexError(f'{file}: no column "{name}" among {listed} (see {option})')
        if found[1:]:
            raise FsttimexError(f'{file}:{header.row.line}: two columns are named "{name}"')
        return found[0]

    needed = {"text": True, "date": settings.date_field, "id": settings.id_field}
    roles = {
        role: position(name, f"--{role}-field")
        for role, name in _names(settings).items()
        if needed.get(role) or header.positions(name)
    }
    return _Columns(
        roles,
        {name: position(name, "--keep-field") for name in settings.carry if name != FILE_FIELD},
        len(header.names),
        Grammar(settings.grammar).languages if "lang" in roles else (),
    )


def _document(row: Row, columns: _Columns, file: str, settings: ReadSettings) -> Document:
    """A row without an id is named by its number, as a spreadsheet shows it."""
    place = f"{file}:{row.line}"
    if any(map(str.strip, row.cells[columns.width :])):
        raise FsttimexError(
            f"{place}: {len(row.cells)} cells under {columns.width} column names;"
            " a cell that holds the delimiter needs double quotes"
        )
    cells = row.cells + [""] * (columns.width - len(row.cells))
    given = {role: cells[position] for role, position in columns.roles.items()}
    try:
        date = settings.date or parse_document_date(
            given.get("date"), settings.date_order, settings.zone
        )
    except FsttimexError as error:
        raise FsttimexError(f"{place}: {error}") from None
    identifier = given.get("id", "").strip() or row.number
    return Document(
        id=str(identifier),
        json_id=identifier,
        text=given["text"],
        date=date,
        lang=_among(given.get("lang", ""), columns.languages),
        domain=_among(given.get("domain", ""), DOMAINS),
        carried={name: cells[position] for name, position in columns.carried.items()},
        guessed_encoding=row.guessed_encoding,
        file=file,
        line=row.line,
        format="csv",
    )


def _among(cell: str, choices: Iterable[str]) -> str | None:
    """A table was not made for this program: its "domain" may well be a web site."""
    return choice if (choice := cell.strip().lower()) in choices else None
