"""Finds a run's inputs, and tells them from the output of an earlier run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from fsttimex.batch.work import Source
from fsttimex.errors import FsttimexError
from fsttimex.formats.reading import format_of, source_files
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.writing import OutputFormat

_SIGNATURE_BYTES = 65_536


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
    names = {source.output_name for source in found.sources}
    outputs = {source.output for source in found.sources}

    def is_output(file: Path, output: OutputFormat) -> bool:
        if not file.name.endswith(output.suffix) or file.parent.resolve() != folder:
            return False
        return _starts_with(file, output.signature) if output.signature else file.name in names

    found.passed_over = [f for f in found.passed_over if not any(is_output(f, o) for o in outputs)]
    # A .tml or a .jsonl may have been corrected since, so only a run that replaces nothing
    # takes it for its own. Any other stops at it, as at every input that it would overwrite.
    found.sources = [
        source
        for source in found.sources
        if not ((resuming or source.output.signature is None) and is_output(*source))
    ]


def _starts_with(file: Path, signature: bytes) -> bool:
    try:
        with file.open("rb") as stream:
            return bool(re.match(signature, stream.read(_SIGNATURE_BYTES)))
    except OSError:
        return False  # it is reported when it is read
