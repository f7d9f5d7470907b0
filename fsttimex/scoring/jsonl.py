"""Reading the JSON Lines that `annotate` writes, and gold sets in the same shape."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.scoring.annotation import Annotation, Source, Tag
from fsttimex.scoring.inline import date_of


def read_jsonl(content: str, path: Path) -> Iterator[Annotation]:
    # Not splitlines(): a JSON string may hold U+2028 as it is.
    for number, line in enumerate(content.split("\n"), 1):
        if line.strip():
            yield _annotation(line, path, f"{path}:{number}")


def _annotation(line: str, path: Path, place: str) -> Annotation:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise FsttimexError(f"{place}: not JSON: {error.msg} at column {error.colno}") from None
    if not isinstance(record, dict) or "id" not in record:
        raise FsttimexError(f'{place}: each line must be an object with an "id"')
    timexes, text = record.get("timexes", []), record.get("text")
    if not isinstance(timexes, list) or not isinstance(text, str | None):
        raise FsttimexError(f'{place}: "timexes" must be a list, and "text" a string')
    tags = tuple(_tag(fields, text, place) for fields in timexes)
    if text is None:
        return Annotation(str(record["id"]), tags, path=path)
    date = date_of(str(record.get("date") or ""), place)
    settings = record.get("lang"), record.get("domain")
    return Annotation.of(Source(str(record["id"]), text, 0, len(text), date, *settings), tags, path)


def _tag(fields: object, text: str | None, place: str) -> Tag:
    match fields:
        case {"start": int(start), "end": int(end), **others} if 0 <= start <= end:
            words = str(others.get("text", ""))
        case _:
            raise FsttimexError(f'{place}: each expression needs a "start", and an "end" after it')
    if text is not None:
        if end > len(text) or words not in ("", text[start:end]):
            raise FsttimexError(
                f"{place}: the text has {text[start:end]!r} at {start}, not {words!r}"
            )
        words = text[start:end]
    return Tag.from_fields(start, end, words, others)
