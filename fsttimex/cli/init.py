"""`fsttimex init`."""

from __future__ import annotations

import argparse
from pathlib import Path

from fsttimex.cli.options import add_grammar_option
from fsttimex.workbench.starter import write_starter

EXAMPLE = "fsttimex init my-grammar"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    add_grammar_option(parser, "start from a copy of this overlay")


def run(args: argparse.Namespace) -> int:
    for path in write_starter(args.folder, args.grammar):
        print(f"wrote {path}")
    print(f"next: fsttimex check --grammar {args.folder}")
    return 0
