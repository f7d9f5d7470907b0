"""`fsttimex gaps`."""

from __future__ import annotations

import argparse

from fsttimex.cli.browsing import add_browsing_options, browse
from fsttimex.cli.options import positive_integer, tagger_from
from fsttimex.formats.terminal import printable
from fsttimex.workbench.gaps import Gaps

EXAMPLE = "fsttimex gaps archive/ --top 20"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--top", type=positive_integer, default=30, metavar="N", help="words to list (default: 30)"
    )
    parser.add_argument(
        "--contexts", type=positive_integer, default=3, metavar="N", help="for each (default: 3)"
    )
    add_browsing_options(parser)


def run(args: argparse.Namespace) -> int:
    gaps = Gaps(tagger_from(args), args.contexts)
    status = browse(args, gaps.add)
    print(printable("\n".join(gaps.lines(args.top))))
    return status
