"""JSON lines and tables, whatever they list."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fsttimex.formats.document import Document
from fsttimex.formats.terminal import printable

_STRICT_JSON = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def with_file_offsets(document: Document, entry: dict[str, Any]) -> dict[str, Any]:
    if document.pieces:
        entry["start"], entry["end"] = document.file_span(entry["start"], entry["end"])
    return entry


def json_line(document: Document, entries: Mapping[str, Any]) -> str:
    """The entries, between the document's id and the fields that it carries."""
    line = {"id": document.id if document.json_id is None else document.json_id, **entries}
    if document.carried:
        line["fields"] = document.carried
    return _STRICT_JSON.encode(line) + "\n"


def as_text(value: object) -> str:
    """A value of JSON for a cell."""
    if value is None:
        return ""
    return value if isinstance(value, str) else _STRICT_JSON.encode(value)


def table(
    document: Document, header: Sequence[str], rows: Sequence[Sequence[str]], if_empty: str
) -> str:
    heading = [f"# {_on_one_line(document.id)} ({document.date or 'no date'})"]
    heading += [_on_one_line(f"# {k}: {as_text(v)}") for k, v in document.carried.items()]
    cells = [header, *([_on_one_line(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    return "\n".join([*heading, *(lines if rows else [if_empty]), ""])


def _on_one_line(text: str) -> str:
    return printable(" ".join(text.split()))
