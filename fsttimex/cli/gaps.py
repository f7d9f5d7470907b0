"""`fsttimex gaps`."""

from __future__ import annotations

import argparse
from pathlib import Path

from fsttimex.cli.input_options import add_input_options, read_settings_from
from fsttimex.cli.main import report
from fsttimex.cli.options import (
    add_tagger_options,
    positive_integer,
    tagger_from,
)
from fsttimex.errors import FsttimexError
from fsttimex.formats.reading import documents_or_errors, source_files
from fsttimex.workbench.gaps import Gaps

EXAMPLE = "fsttimex gaps archive/ --top 20"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders")
    parser.add_argument(
        "--top", type=positive_integer, default=30, metavar="N", help="words to list (default: 30)"
    )
    parser.add_argument(
        "--contexts", type=positive_integer, default=3, metavar="N", help="for each (default: 3)"
    )
    add_tagger_options(parser)
    add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    settings = read_settings_from(args)
    gaps = Gaps(tagger_from(args), args.contexts)
    status = 0
    for file in [file for path in args.paths for file in source_files(path, settings)]:
        for document in documents_or_errors(file, settings):
            try:
                if isinstance(document, FsttimexError):
                    raise document
                gaps.add(document)
            except FsttimexError as error:
                report(error)
                status = 1
    print("\n".join(gaps.lines(args.top)))
    return status
