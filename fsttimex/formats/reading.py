"""Finds source files, and reads the documents in them."""

from __future__ import annotations

import gzip
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from fsttimex.decoding import decode
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.formats.jsonl import parse_line, read_record
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.sgml import read_sgml
from fsttimex.formats.timeml import read_timeml
from fsttimex.limits import MAX_SOURCE_BYTES

STANDARD_INPUT = Path("-")
FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".sgm", ".sgml"), "sgml"),
    **dict.fromkeys((".tml", ".timeml"), "timeml"),
    **dict.fromkeys((".txt", ".text", ".md"), "text"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
}
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_NO_SETTINGS = ReadSettings()


def unzipped_name(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def format_of(path: Path, settings: ReadSettings = _NO_SETTINGS) -> str:
    """Standard input and files without an extension are plain text, unless the user says."""
    suffix = unzipped_name(path).suffix.lower()
    found = settings.input_format or FORMAT_OF_SUFFIX.get(suffix, None if suffix else "text")
    if found is None:
        known = ", ".join(FORMAT_OF_SUFFIX)
        raise FsttimexError(f"{path}: the extension is none of {known}; use --input-format")
    return found


def source_files(path: Path, settings: ReadSettings = _NO_SETTINGS) -> list[Path]:
    """The path itself or, in a folder and those below it, each source file in name order."""
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(path).parts)
        and (settings.input_format or FORMAT_OF_SUFFIX.get(unzipped_name(file).suffix.lower()))
        and file.suffix.lower() != ".md"
        and file.is_file()
    )
    if not files:
        raise FsttimexError(f"{path}: the folder holds no .sgm, .tml, .txt or .jsonl file")
    return files


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        if path == STANDARD_INPUT:
            yield sys.stdin.buffer
        else:
            with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
                yield cast(IO[bytes], stream)
    except (OSError, EOFError, zlib.error) as error:
        raise FsttimexError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _within_limit(data: bytes, place: str) -> bytes:
    if len(data) > MAX_SOURCE_BYTES:
        raise FsttimexError(f"{place}: larger than the limit of {MAX_SOURCE_BYTES:,} bytes")
    return data


def read_bytes(path: Path) -> bytes:
    with _opened(path) as stream:
        return _within_limit(stream.read(MAX_SOURCE_BYTES + 1), str(path))


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def read_lines(path: Path, encoding: str | None = None) -> Iterator[tuple[int, bytes | str]]:
    """The numbered lines that are not blank, streamed, and left for `decoded_line` to decode."""
    with _opened(path) as stream:
        line = stream.readline(MAX_SOURCE_BYTES + 1)
        if line.startswith(_UTF16_MARKS) or b"\0" in line[:4]:  # its lines do not end at a byte
            data = _within_limit(line + stream.read(MAX_SOURCE_BYTES + 1), str(path))
            lines = enumerate(decode(data, str(path), encoding).split("\n"), 1)
            yield from ((number, text) for number, text in lines if text.strip())
            return
        number = 1
        while line:
            if _within_limit(line, f"{path}:{number}").strip():
                yield number, line
            line, number = stream.readline(MAX_SOURCE_BYTES + 1), number + 1


def decoded_line(line: bytes | str, place: str, settings: ReadSettings) -> str:
    return line if isinstance(line, str) else decode(line, place, settings.encoding)


def document_in_line(line: bytes | str, file: str, number: int, settings: ReadSettings) -> Document:
    place = f"{file}:{number}"
    record = parse_line(decoded_line(line, place, settings), place)
    return read_record(record, file, number, settings)


def documents_or_errors(path: Path, settings: ReadSettings) -> Iterator[Document | FsttimexError]:
    """One file's documents. A bad one is an error in its place, and those after it follow."""
    file = str(path)
    try:
        kind = format_of(path, settings)
        if kind == "jsonl":
            for number, line in read_lines(path, settings.encoding):
                try:
                    yield document_in_line(line, file, number, settings)
                except FsttimexError as error:
                    yield error
        elif kind == "sgml":
            yield from read_sgml(read_text(path, settings.encoding), file, settings)
        elif kind == "timeml":
            yield read_timeml(read_text(path, settings.encoding), file, settings)
        else:
            name = "stdin" if path == STANDARD_INPUT else unzipped_name(path).stem
            yield Document(
                id=name, text=read_text(path, settings.encoding), date=settings.date, file=file
            )
    except FsttimexError as error:
        yield error


def read_documents(path: Path, settings: ReadSettings = _NO_SETTINGS) -> Iterator[Document]:
    """The documents of a file or a folder; the first bad one raises."""
    for file in source_files(path, settings):
        for document in documents_or_errors(file, settings):
            if isinstance(document, FsttimexError):
                raise document
            yield document
