"""`fsttimex annotate`."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import Any

from fsttimex.batch.run import Run
from fsttimex.batch.work import Source, Worker
from fsttimex.cli.input_options import add_input_options, read_settings_from
from fsttimex.cli.main import report
from fsttimex.cli.options import (
    add_tagger_options,
    positive_integer,
    tagger_from,
)
from fsttimex.errors import FsttimexError
from fsttimex.formats.reading import format_of, source_files
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.writing import DEFAULT_FOR_INPUT, OUTPUT_FORMATS
from fsttimex.tagger import Tagger

EXAMPLE = "fsttimex annotate corpus/ -o run/ --jobs 2"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="files, folders, or - for standard input",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="write files here")
    parser.add_argument("--format", choices=OUTPUT_FORMATS, help="default: follows the input")
    parser.add_argument("--recognition-only", action="store_true", help="extents without values")
    add_tagger_options(parser)
    add_input_options(parser)
    parser.add_argument(
        "--jobs",
        type=positive_integer,
        default=1,
        metavar="N",
        help="processes to use (default: 1)",
    )
    parser.add_argument("--skip-existing", action="store_true", help="resume a run into -o DIR")


def run(args: argparse.Namespace) -> int:
    if args.skip_existing and not args.output:
        raise FsttimexError("--skip-existing needs -o DIR")
    settings = read_settings_from(args)
    sources, errors = _sources(args, settings)
    kinds = {source.output_format for source in sources}
    if len(kinds) > 1 and not args.output:
        raise FsttimexError(
            "the inputs have different formats: choose one with --format, or use -o"
        )
    worker = Worker(
        {kind: _tagger_for(kind, args) for kind in kinds},
        settings,
        args.recognition_only,
        args.output if args.skip_existing else None,
    )
    batch = Run(worker, min(args.jobs, os.cpu_count() or 1), report, _page)
    for error in errors:
        batch.fail(error)
    if args.output:
        batch.to_folder(sources, args.output, skip_existing=args.skip_existing)
    else:
        batch.to_standard_output(sources)
    return 1 if batch.failures else 0


def _sources(
    args: argparse.Namespace, settings: ReadSettings
) -> tuple[list[Source], list[FsttimexError]]:
    sources: dict[Path, Source] = {}  # a file that is named twice is read once
    errors = []
    for path in args.paths:
        try:
            for file in source_files(path, settings):
                # The output of an earlier run into a subfolder is no input.
                if args.output and file != path and _is_below(file, args.output, path):
                    continue
                kind = args.format or DEFAULT_FOR_INPUT[format_of(file, settings)]
                if not args.format and args.scheme and OUTPUT_FORMATS[kind].scheme:
                    kind = "apf" if args.scheme == "timex2" else "timeml"
                sources.setdefault(file.resolve(), Source(file, kind))
        except FsttimexError as error:
            errors.append(error)
    return list(sources.values()), errors


def _is_below(file: Path, output: Path, folder: Path) -> bool:
    output = output.resolve()
    return file.resolve().is_relative_to(output) and not folder.resolve().is_relative_to(output)


def _tagger_for(kind: str, args: argparse.Namespace) -> tuple[Tagger, bool]:
    scheme = OUTPUT_FORMATS[kind].scheme or args.scheme
    if args.scheme not in (None, scheme):
        raise FsttimexError(f"--format {kind} holds {scheme} only, not --scheme {args.scheme}")
    return tagger_from(args, scheme), scheme == "timex3"


def _page(tagged: list[Any]) -> str:
    from fsttimex.report import annotation_page

    return annotation_page(tagged)
