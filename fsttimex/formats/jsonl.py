"""JSON Lines: one document a line, with `text` and optional `id`, `date`, `lang` and `domain`."""

from __future__ import annotations

import json
from typing import Any

from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.formats.settings import ReadSettings


def parse_line(line: str, place: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        if line.strip() == "[":
            raise FsttimexError(f"{place}: an array; JSON Lines has one object a line") from None
        raise FsttimexError(f"{place}: broken JSON: {error.msg} (column {error.colno})") from None
    except (ValueError, RecursionError):
        raise FsttimexError(
            f"{place}: the JSON nests too deeply or has too long a number"
        ) from None
    if not isinstance(record, dict):
        raise FsttimexError(f"{place}: each line must be one JSON object")
    return record


def read_record(record: dict[str, Any], file: str, line: int, settings: ReadSettings) -> Document:
    """A line without an id is named by its number."""
    place = f"{file}:{line}"
    if "text" not in record:
        raise FsttimexError(f'{place}: no "text" among the keys {", ".join(record)[:200]}')
    for key in ("text", "lang", "domain"):
        if not isinstance(record.get(key), str) and (key == "text" or record.get(key) is not None):
            raise FsttimexError(f'{place}: "{key}" must be a string')
    stated = record.get("date")
    try:
        date = settings.date or (
            parse_document_date(str(stated), settings.date_order) if stated else None
        )
    except FsttimexError as error:
        raise FsttimexError(f"{place}: {error}") from None
    identifier = line if record.get("id") is None else record["id"]
    return Document(
        id=str(identifier),
        json_id=identifier,
        text=record["text"],
        date=date,
        lang=(record.get("lang") or "").strip().lower() or None,
        domain=(record.get("domain") or "").strip().lower() or None,
        file=file,
        line=line,
        format="jsonl",
    )
