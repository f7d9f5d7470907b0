"""Tagging a gold corpus, and its figures and errors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.corpora import Corpus, Gold
from fsttimex import Tagger
from fsttimex.scoring.annotation import Annotation, scheme_of
from fsttimex.scoring.differences import Difference, find_errors
from fsttimex.scoring.fscores import tempeval3_pairs
from fsttimex.scoring.headline import FIGURES, headline_figures
from fsttimex.scoring.listing import describe, surroundings
from fsttimex.scoring.runs import tagged
from fsttimex.scoring.tables import table
from fsttimex.workbench.evidence import Evidence, Judge

_CONTEXT = 70


@dataclass(frozen=True)
class Result:
    name: str
    gold: Sequence[Gold]
    figures: dict[str, float]
    errors: list[Difference]


def evaluate(
    corpus: Corpus, gold: Sequence[Gold], grammar: Path | None, evidence: Evidence | None = None
) -> Result:
    scheme = scheme_of(each.reference for each in gold)
    tagger = Tagger(corpus.lang, scheme=scheme, domain=corpus.domain, grammar=grammar)
    pairs = [(each.reference, tagged(each.document, tagger).in_body()) for each in gold]
    if evidence:
        for each in gold:
            judge = Judge(each.reference, tempeval3_pairs, Annotation.in_body)
            evidence.add(tagger, each.document, judge)
    figures = headline_figures(pairs)
    return Result(corpus.name, gold, figures, list(find_errors(pairs, tempeval3_pairs)))


def results_table(results: Sequence[Result]) -> str:
    rows = [["Corpus", "Documents", "Tags", *FIGURES.values()]]
    for result in results:
        tags = sum(len(each.reference.tags) for each in result.gold)
        cells = [f"{result.figures[key]:.1f}" if key in result.figures else "-" for key in FIGURES]
        rows.append([result.name, str(len(result.gold)), str(tags), *cells])
    return table(rows)


def error_line(error: Difference) -> str:
    """Brackets mark the gold tag, or a false alarm. Another extent stands by the system's value."""
    document = error.document
    gold, system = error.pair
    before, inside, after = surroundings(document, error.pair.tags[0], _CONTEXT)
    label = "+".join(error.aspects) or error.kind.replace(" ", "-")
    line = f"{label.upper()} {document.id} {document.date or '-'} | {before}[{inside}]{after}"
    if gold:
        line += f" | gold {describe(gold)}"
    if system:
        extent = f"[{surroundings(document, system, 0)[1]}] " if "extent" in error.aspects else ""
        line += f" | sys {extent}{describe(system)} <{system.rule}>"
    return line
