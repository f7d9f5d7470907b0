"""Score fsttimex on gold corpora."""

from __future__ import annotations

import argparse
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from bench.accuracy import Result, error_line, evaluate, results_table
from bench.baseline import BASELINE, Baseline
from bench.corpora import SHARED, Corpus, Part, find_corpus, known_corpora
from bench.pitfalls import Pitfalls, check_pitfalls
from fsttimex import FsttimexError
from fsttimex.formats.terminal import printable
from fsttimex.settings import DOMAINS
from fsttimex.workbench.evidence import PASSAGES, Evidence
from fsttimex.workbench.evidence_tables import evidence_lines

_PITFALLS = "pitfalls"


def main(arguments: list[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        return _run(args)
    except FsttimexError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    add = parser.add_argument
    add(
        "corpora",
        nargs="*",
        metavar="NAME_OR_FOLDER",
        help=f"a known gold set, '{_PITFALLS}', or any annotated folder (default: all known)",
    )
    add(
        "--part",
        choices=get_args(Part),
        help="the documents to score (default: all, but dev where their text is shown);"
        " with --check, those whose changes are shown (default: dev)",
    )
    add("--grammar", type=Path, metavar="DIR", help="an overlay on the built-in grammar")
    add("--lang", help="the language of the corpora (default: known, or found by the tagger)")
    add("--domain", choices=DOMAINS, help="their domain (default: auto)")
    add("--shared", type=Path, default=SHARED, metavar="DIR", help="the folder that holds corpora/")
    add("--baseline", type=Path, default=BASELINE, metavar="FILE", help="another baseline file")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--errors", action="store_true", help="list each error on one line")
    add(
        "--evidence",
        nargs="*",
        metavar="NAME",
        help="how often each rule and cue fired and was right; with names, their passages too",
    )
    add("--check", action="store_true", help="fail if a figure is below the baseline")
    add("--update", action="store_true", help="make this run the baseline")
    return parser


def _run(args: argparse.Namespace) -> int:
    names = args.corpora or [*known_corpora(args.shared), _PITFALLS]
    part: Part = args.part or ("dev" if args.errors or args.evidence else "all")
    if args.check or args.update:
        part = "all"
    corpora = [find_corpus(name, args.shared) for name in names if name != _PITFALLS]
    evidence = None
    if args.evidence is not None:
        evidence = Evidence(PASSAGES if args.evidence else 0, args.evidence)
    results = [result for corpus in corpora if (result := _result(corpus, part, args, evidence))]
    pitfalls = _pitfalls(args) if _PITFALLS in names else None

    if args.errors:
        for result in results:
            print(f"# {result.name}", *map(error_line, result.errors), "", sep="\n")
        if pitfalls:
            print(f"# {_PITFALLS}", *pitfalls.failures.values(), "", sep="\n")
    if evidence:
        print(*map(printable, evidence_lines(evidence.records())), "", sep="\n")
    if results:
        print(results_table(results) + ("" if part == "all" else f"\n(the {part} part)"))
    if pitfalls:
        print(f"Pitfalls: {pitfalls.right} of {pitfalls.total} right")
    if args.update:
        Baseline(args.baseline).update(results, pitfalls)
    if args.check:
        return _check(Baseline(args.baseline), results, pitfalls, args.part or "dev")
    return 0


def _result(
    corpus: Corpus, part: Part, args: argparse.Namespace, evidence: Evidence | None
) -> Result | None:
    if not corpus.present:
        print(f"{corpus.name}: skipped, {corpus.gold} is absent")
        return None
    gold = [each for each in corpus.read() if each.is_in(part)]
    if not gold:
        print(f"{corpus.name}: skipped, none of its documents is in the {part} part")
        return None
    corpus = replace(corpus, lang=args.lang or corpus.lang, domain=args.domain or corpus.domain)
    return evaluate(corpus, gold, args.grammar, evidence)


def _pitfalls(args: argparse.Namespace) -> Pitfalls | None:
    path = args.shared / "pitfalls.jsonl"
    if not path.exists():
        print(f"{_PITFALLS}: skipped, {path} is absent")
        return None
    faults = path.with_name("faults.jsonl")
    return check_pitfalls([path, faults] if faults.exists() else [path], args.grammar)


def _check(
    baseline: Baseline, results: Sequence[Result], pitfalls: Pitfalls | None, shown: Part
) -> int:
    for result in results:
        for change in baseline.changes(result, shown):
            print(change)
    drops = list(baseline.drops(results, pitfalls))
    for drop in drops:
        print(f"FAILED {drop}")
    if not drops:
        print("No figure is below the baseline." if results or pitfalls else "Nothing to check.")
    return 1 if drops else 0


if __name__ == "__main__":
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `--errors | head` ends quietly
    sys.exit(main())
