"""Finds a run's inputs, and tells them from the output of an earlier run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from fsttimex.batch.names import name_of_file
from fsttimex.batch.work import Source
from fsttimex.errors import FsttimexError
from fsttimex.formats.answer_writing import ANSWER_FORMATS
from fsttimex.formats.reading import format_of, source_files
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.writing import OUTPUT_FORMATS, OutputFormat

_SIGNATURE_BYTES = 65_536
_TELLING_SUFFIXES = tuple(
    output.suffix
    for output in (*OUTPUT_FORMATS.values(), *ANSWER_FORMATS.values())
    if output.signature is None
)


@dataclass
class Found:
    sources: list[Source] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)
    errors: list[FsttimexError] = field(default_factory=list)


def find_sources(
    paths: Iterable[Path],
    settings: ReadSettings,
    output_for: Callable[[str], OutputFormat],
    folder: Path | None,
    *,
    resuming: bool,
) -> Found:
    """`output_for` chooses by an input's format, and `folder` is where the output goes."""
    found = Found()
    sources: dict[Path, Source] = {}  # a file that is named twice is read once
    for path in paths:
        passed_over: list[Path] = []
        try:
            for file in source_files(path, settings, passed_over=passed_over):
                if not _in_output_subfolder(file, path, folder):
                    source = Source(file, output_for(format_of(file, settings)))
                    sources.setdefault(file.resolve(), source)
        except FsttimexError as error:
            found.errors.append(error)
        else:
            found.passed_over += (
                f for f in passed_over if not _in_output_subfolder(f, path, folder)
            )
    found.sources = list(sources.values())
    if folder:
        _drop_earlier_output(found, folder.resolve(), resuming=resuming)
    return found


def _in_output_subfolder(file: Path, given: Path, folder: Path | None) -> bool:
    if folder is None or file == given:
        return False
    folder = folder.resolve()
    return file.resolve().is_relative_to(folder) and not given.resolve().is_relative_to(folder)


def _drop_earlier_output(found: Found, folder: Path, *, resuming: bool) -> None:
    files = [*(source.path for source in found.sources), *found.passed_over]
    here = {file for file in files if file.parent.resolve() == folder}
    names = {name_of_file(file, suffix) for file in files if here for suffix in _TELLING_SUFFIXES}
    outputs = {source.output for source in found.sources}

    def is_output(file: Path, signed_as: Iterable[OutputFormat]) -> bool:
        return file in here and (file.name in names or any(_is_signed(file, o) for o in signed_as))

    found.passed_over = [file for file in found.passed_over if not is_output(file, outputs)]
    # A .tml or a .jsonl may have been corrected since, so only a run that replaces nothing
    # takes it for its own. Any other stops at it, as at every input that it would overwrite.
    found.sources = [
        source
        for source in found.sources
        if not is_output(source.path, [source.output] if resuming else [])
    ]


def _is_signed(file: Path, output: OutputFormat) -> bool:
    if not (output.signature and file.name.endswith(output.suffix)):
        return False
    try:
        with file.open("rb") as stream:
            return bool(re.match(output.signature, stream.read(_SIGNATURE_BYTES)))
    except OSError:
        return False  # it is reported when it is read
