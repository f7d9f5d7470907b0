"""Which files are sources, and in which format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fsttimex.errors import FsttimexError
from fsttimex.formats.readers.files import unzipped_name
from fsttimex.formats.settings import ReadSettings

# A folder of these often has notes, tables and pages beside them, which are not meant.
_CORPUS_SUFFIXES = {
    **dict.fromkeys((".sgm", ".sgml"), "sgml"),
    **dict.fromkeys((".tml", ".timeml"), "timeml"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
}
FORMAT_OF_SUFFIX = {
    **_CORPUS_SUFFIXES,
    ".md": "text",
    ".csv": "csv",
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    ".eml": "eml",
    **dict.fromkeys((".mbox", ".mbx"), "mbox"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
}
_WAY_OUT = {
    **dict.fromkeys((".xlsx", ".xls", ".ods"), "save the sheet as CSV"),
    **dict.fromkeys((".pdf", ".docx", ".doc", ".odt", ".rtf"), "save its text as .txt"),
    ".json": "with one object a line, it is --input-format jsonl",
    ".msg": "save the message as .eml",
}
_STAND_OFF = ".apf.xml"  # lies beside the sources of an ACE corpus, and has no text of its own
_SUFFIXES_NAMED = 5
NO_SETTINGS = ReadSettings()


def _suffix(path: Path) -> str:
    return unzipped_name(path).suffix.lower()


def format_of(path: Path, settings: ReadSettings = NO_SETTINGS) -> str:
    """Standard input and files without an extension are plain text, unless the user says."""
    suffix = _suffix(path)
    found = settings.input_format or FORMAT_OF_SUFFIX.get(suffix, None if suffix else "text")
    if found is None:
        known, way_out = ", ".join(FORMAT_OF_SUFFIX), _WAY_OUT.get(suffix, "use --input-format")
        raise FsttimexError(f"{path}: the extension is none of {known}; {way_out}")
    return found


def source_files(
    path: Path, settings: ReadSettings = NO_SETTINGS, passed_over: list[Path] | None = None
) -> list[Path]:
    """The path itself or, in a folder and those below it, each source file in name order.

    The folder's other files, but for the hidden ones, are added to `passed_over`.
    """
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if not any(part.startswith(".") for part in file.relative_to(path).parts) and file.is_file()
    )
    wanted = _wanted({_suffix(file) for file in files}, settings)
    sources = [file for file in files if _suffix(file) in wanted]
    others = [
        file
        for file in files
        if _suffix(file) not in wanted and not file.name.lower().endswith(_STAND_OFF)
    ]
    if not sources:
        advice = f", but {_other_files(others)}" if others else ""
        raise FsttimexError(f"{path}: the folder holds no .sgm, .tml, .txt or .jsonl file{advice}")
    if passed_over is not None:
        passed_over += others
    return sources


def _wanted(present: set[str], settings: ReadSettings) -> set[str]:
    kind = settings.input_format
    if kind is None:
        return set(FORMAT_OF_SUFFIX if settings.all_formats else _CORPUS_SUFFIXES)
    if settings.all_formats:
        return present
    # Saved pages and mail come with their pictures and attachments.
    own = {suffix for suffix in present if FORMAT_OF_SUFFIX.get(suffix) == kind}
    return own if own and kind not in _CORPUS_SUFFIXES.values() else present - {".md"}


def passed_over_warning(files: Sequence[Path]) -> str:
    return f"warning: passed over {_other_files(files)}"


def _other_files(files: Sequence[Path]) -> str:
    counts = Counter(map(_suffix, files))
    named = [f"{n} {suffix or 'without extension'}" for suffix, n in counts.most_common()]
    listed = ", ".join(named[:_SUFFIXES_NAMED] + ["..."] * (len(named) > _SUFFIXES_NAMED))
    known = sum(n for suffix, n in counts.items() if suffix in FORMAT_OF_SUFFIX)
    advice = "--input-format FORMAT reads a folder as one format"
    if known:
        advice = f"--all-formats reads {known} of them by extension, and {advice}"
    return f"{len(files)} {'file' if len(files) == 1 else 'files'} ({listed}): {advice}"
