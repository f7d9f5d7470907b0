"""`fsttimex extract`."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from functools import partial

from fsttimex.batch.work import Writer
from fsttimex.cli.options import tagger_from
from fsttimex.cli.running import add_run_options, run_over_inputs
from fsttimex.formats.answer_writing import (
    ANSWER_FORMATS,
    DEFAULT_FOR_INPUT,
    answer_lines,
    answer_rows,
    answer_table,
    under_csv_header,
)
from fsttimex.formats.document import Document
from fsttimex.formats.settings import ReadSettings
from fsttimex.formats.tagging import over_document
from fsttimex.formats.writing import OutputFormat
from fsttimex.results.when import When
from fsttimex.tagger import Tagger

EXAMPLE = "fsttimex extract notices.csv --text-field body --date-field sent > deadlines.csv"


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_options(parser, ANSWER_FORMATS)


def run(args: argparse.Namespace) -> int:
    return run_over_inputs(
        args,
        lambda kind: ANSWER_FORMATS[args.format or DEFAULT_FOR_INPUT.get(kind, "table")],
        partial(_writer, tagger_from(args)),
        if_undated="answers that count from it have no bounds",
    )


def _writer(tagger: Tagger, output: OutputFormat, settings: ReadSettings) -> Writer:
    if output.name == "html":
        from fsttimex.report.answers import ANSWERS, answer_passage
        from fsttimex.report.passages import pages

        return Writer(partial(_part, tagger, answer_passage), partial(pages, ANSWERS))
    if output.name == "csv":
        return Writer(
            partial(_part, tagger, answer_rows), partial(under_csv_header, settings.carry)
        )
    return Writer(partial(_part, tagger, answer_lines if output.name == "jsonl" else answer_table))


def _part(
    tagger: Tagger, write: Callable[[Document, Sequence[When]], object], document: Document
) -> object:
    return write(document, over_document(tagger.extract, document))
