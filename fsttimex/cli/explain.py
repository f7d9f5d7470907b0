"""`fsttimex explain`."""

from __future__ import annotations

import argparse

from fsttimex.cli.input_options import add_date_option, date_from
from fsttimex.cli.options import add_tagger_options, tagger_from
from fsttimex.workbench.explain import explain

EXAMPLE = 'fsttimex explain "Tornerà lunedì sera." --date 2019-03-14'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="a sentence or a few")
    add_date_option(parser)
    add_tagger_options(parser)


def run(args: argparse.Namespace) -> int:
    # Under an ASCII locale, accented letters arrive as escaped bytes.
    text = args.text.encode(errors="surrogateescape").decode(errors="replace")
    print("\n".join(explain(tagger_from(args), text, date_from(args))))
    return 0
