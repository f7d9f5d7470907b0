"""Cuts a mailbox into messages.

The standard library's `mailbox` reads neither a stream nor a zipped file, and it starts a new
message at every line that starts with "From ", such as "From Monday on, ...".
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from itertools import chain, dropwhile, pairwise
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.formats.readers.files import Line, lines, too_large
from fsttimex.limits import MAX_SOURCE_BYTES

_ENVELOPE = re.compile(rb"From (?:\S*\s*$|.{0,200}\d:\d\d)")
_HEADER = re.compile(rb"[\w-]+:")
_ESCAPED_FROM = re.compile(rb">+From ")


def messages(
    path: Path, encoding: str | None, *, several: bool
) -> Iterator[tuple[int, bytes] | FsttimexError]:
    """Each with the line on which it starts. Unless there are `several`, the file is one."""
    numbered = ((line.number, _bytes(line)) for line in lines(path, encoding))
    filled = dropwhile(lambda line: line[1] is not None and not line[1].strip(), numbered)
    start, size, parts = 0, 0, list[bytes]()

    def message() -> tuple[int, bytes] | FsttimexError:
        return too_large(f"{path}:{start}") if size > MAX_SOURCE_BYTES else (start, b"".join(parts))

    for (number, line), (_, following) in pairwise(chain(filled, [(0, b"")])):
        if several and line and _ENVELOPE.match(line) and _HEADER.match(following or b""):
            if start:
                yield message()
            start, size, parts = number, 0, []
            continue
        start = start or number
        size += MAX_SOURCE_BYTES + 1 if line is None else len(line)
        if line and size <= MAX_SOURCE_BYTES:
            parts.append(line[1:] if several and _ESCAPED_FROM.match(line) else line)
        elif not several:
            break
    if start:
        yield message()
    elif not several:
        raise FsttimexError(f"{path}: no mail: the file is empty")


def _bytes(line: Line) -> bytes | None:
    data = line.data.encode() if isinstance(line.data, str) else line.data
    return data.removeprefix(codecs.BOM_UTF8) if data and line.number == 1 else data
