"""`fsttimex evidence`."""

from __future__ import annotations

import argparse
import json
from functools import partial

from fsttimex.cli.browsing import add_browsing_options, browse
from fsttimex.cli.options import positive_integer, tagger_from
from fsttimex.formats.terminal import printable
from fsttimex.workbench.evidence import PASSAGES, Evidence
from fsttimex.workbench.evidence_tables import evidence_lines, evidence_objects

EXAMPLE = "fsttimex evidence archive/ --grammar my-grammar --rule my-rule"
_PASSAGES_OF_ALL = 2


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rule", action="append", default=[], metavar="NAME", help="only this rule or cue")
    add(
        "--contexts",
        type=positive_integer,
        metavar="N",
        help=f"passages for each (default: {_PASSAGES_OF_ALL}, or {PASSAGES} with --rule)",
    )
    add("--json", action="store_true", help="print one JSON object")
    add_browsing_options(parser)


def run(args: argparse.Namespace) -> int:
    evidence = Evidence(args.contexts or (PASSAGES if args.rule else _PASSAGES_OF_ALL), args.rule)
    status = browse(args, partial(evidence.add, tagger_from(args)))
    records = evidence.records()
    if args.json:
        print(json.dumps({"evidence": evidence_objects(records)}, indent=2))
    else:
        print(printable("\n".join(evidence_lines(records))))
    return status
