"""`fsttimex explain`."""

from __future__ import annotations

import argparse

from fsttimex.cli.input_options import add_date_option, anchors_from, date_from
from fsttimex.cli.main import typed_text
from fsttimex.cli.options import add_tagger_options, tagger_from
from fsttimex.formats.terminal import printable
from fsttimex.workbench.explain import explain

EXAMPLE = 'fsttimex explain "Tornerà lunedì sera." --date 2019-03-14'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", type=typed_text, metavar="TEXT", help="a sentence or a few")
    add_date_option(parser)
    add_tagger_options(parser)


def run(args: argparse.Namespace) -> int:
    lines = explain(tagger_from(args), args.text, date_from(args), anchors_from(args))
    print(printable("\n".join(lines)))
    return 0
