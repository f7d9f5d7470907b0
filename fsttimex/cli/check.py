"""`fsttimex check`."""

from __future__ import annotations

import argparse

from fsttimex.cli.options import add_grammar_option
from fsttimex.grammar.languages import Grammar
from fsttimex.workbench.check import check

EXAMPLE = "fsttimex check --grammar my-grammar --lang it"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help="check this language only")
    add_grammar_option(parser)


def run(args: argparse.Namespace) -> int:
    grammar = Grammar(args.grammar)
    faults = 0
    for language in [args.lang] if args.lang else grammar.languages:
        report = check(language, grammar.files(language))
        for problem in report.problems:
            print(problem)
        for note in report.notes:
            print(f"note: {note}")
        print(
            f"{language}: {report.rules} rules, {report.examples} examples, "
            f"{report.gaps} known gaps, {len(report.problems)} faults"
        )
        faults += len(report.problems)
    return 1 if faults else 0
