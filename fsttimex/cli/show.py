"""`fsttimex show`."""

from __future__ import annotations

import argparse

from fsttimex.cli.main import report, typed_text
from fsttimex.cli.options import add_grammar_option
from fsttimex.errors import FsttimexError
from fsttimex.formats.terminal import printable
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.problems import GrammarError, unknown
from fsttimex.workbench.catalogue import KINDS
from fsttimex.workbench.show import LookUp
from fsttimex.workbench.trials import Bench

EXAMPLE = "fsttimex show WEEKDAY --lang en"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "query",
        nargs="?",
        type=typed_text,
        metavar="NAME_OR_WORD",
        help="a name to show, or a word or part of a name to search for (default: list all)",
    )
    add("--search", action="store_true", help="search, even if something has just this name")
    add("--kind", choices=KINDS, action="append", help="only this kind; may be repeated")
    add("--lang", help="only this language")
    add_grammar_option(parser)


def run(args: argparse.Namespace) -> int:
    grammar = Grammar(args.grammar)
    look_ups = []
    for language in [args.lang] if args.lang else grammar.languages:
        bench = Bench(grammar, language)
        if bench.problems:  # one looks things up most while mending a fault
            report(f"warning: {GrammarError(bench.problems)}")
        look_ups.append(LookUp(bench, args.kind or KINDS))
    blocks = [block for look_up in look_ups for block in _blocks(look_up, args)]
    if not blocks and args.query:
        names = (card.name for look_up in look_ups for card in look_up.cards)
        raise FsttimexError(unknown("name or word", args.query, names))
    print(printable("\n\n".join(blocks) or "There is nothing of this kind."))
    return 0


def _blocks(look_up: LookUp, args: argparse.Namespace) -> list[str]:
    query = args.query
    named = [] if args.search or not query else look_up.named(query)
    others = look_up.containing(query) if query else look_up.cards
    if named:  # "month" is a word as well as an operator; MONTH is only a class
        others = [] if query.isupper() else [c for c in others if (query,) in c.words]
    blocks = [look_up.page(card) for card in named] + ([look_up.rows(others)] if others else [])
    return ["\n".join(lines) for lines in blocks]
