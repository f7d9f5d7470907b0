"""`fsttimex check`."""

from __future__ import annotations

import argparse

from fsttimex.cli.options import add_grammar_option
from fsttimex.errors import FsttimexError
from fsttimex.formats.terminal import printable
from fsttimex.workbench.checkup import Scope, check_up, lines_of

EXAMPLE = "fsttimex check --grammar my-grammar --lang it --watch"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "targets",
        nargs="*",
        metavar="NAME_OR_FILE",
        help="run only the examples of these rules, cues, preferences or files",
    )
    add("--lang", help="check this language only")
    add_grammar_option(parser)
    add("--guards", action="store_true", help="name each guard and `when` that no example needs")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--watch", action="store_true", help="check on each save, and show what has changed")
    add("--accept", action="store_true", help="accept the overlay's changes to built-in examples")


def run(args: argparse.Namespace) -> int:
    scope = Scope(args.grammar, args.lang, args.targets, args.guards)
    if args.accept and not args.grammar:
        raise FsttimexError("--accept needs --grammar DIR")
    if args.watch:
        from fsttimex.workbench.watch import watch

        for lines in watch(scope):
            print(printable("\n".join(lines)), flush=True)
    sections = check_up(scope, accept=args.accept)
    for section in sections:
        print(printable("\n".join(lines_of(section))))
    return 0 if all(section.passed for section in sections) else 1
