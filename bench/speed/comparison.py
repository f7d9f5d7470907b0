"""fsttimex and its peers on the same text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from bench.corpora import Gold
from bench.speed.process import Command, Tagged, Text
from bench.speed.taggers import TOKENIZER, Fsttimex, Runner
from bench.speed.texts import count_words
from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.fscores import score_tempeval3
from fsttimex.scoring.tables import table

_TRIES = 3
_TURNS = 15
_HEADINGS = (
    *("", "Words/s", "x tokenizing", "x HeidelTime", "Start-up s", "Peak MB"),
    *("Relaxed F1", "Strict F1", "Value F1"),
)


def compare(
    fsttimex: Fsttimex,
    peers: Mapping[str, Runner],
    language: str,
    texts: Sequence[Text],
    gold: Sequence[Gold],
    scratch: Path,
) -> str:
    """One row for each tagger. `gold` is TIMEX3, the scheme that the peers come nearest to."""
    # In turns, so that a machine whose speed drifts treats both alike.
    own = {"tokenizing": TOKENIZER, "fsttimex": fsttimex.runner(language)}
    turns = [{name: runner.tag(texts) for name, runner in own.items()} for _ in range(_TURNS)]
    runs = {name: _average([turn[name] for turn in turns]) for name in own}
    starts = {"fsttimex": fsttimex.annotate(_sgml_file(texts[0], scratch)).run}
    scored = {"fsttimex": fsttimex.runner(language, "timex3")}
    for name, runner in peers.items():
        scored[name] = peer = runner(language)
        runs[name] = peer.tag(texts, 1 if name == "HeidelTime" else _TRIES)
        starts[name] = partial(peer.run, texts[:1])

    rows: list[Sequence[str]] = [_HEADINGS]
    for name, run in runs.items():
        heideltime, start = runs.get("HeidelTime"), starts.get(name)
        row = [
            name,
            f"{count_words(texts) / run.seconds:,.0f}",
            f"{run.seconds / runs['tokenizing'].seconds:,.1f}",
            f"{heideltime.seconds / run.seconds:,.1f}" if heideltime else "-",
            f"{min(start().seconds for _ in range(_TRIES)):.2f}" if start else "-",
            f"{run.peak_megabytes:.0f}",
        ]
        rows.append(row + (_accuracy(scored[name], gold) if gold and start else ["-"] * 3))
    return table(rows)


def _average(runs: Sequence[Tagged]) -> Tagged:
    """Not the best: a short run fits into a quiet moment of the machine, and a long one cannot."""
    return replace(runs[0], seconds=fmean(run.seconds for run in runs))


def _sgml_file(article: Text, scratch: Path) -> Path:
    path = scratch / "one.sgm"
    header = f'<DOC ID="one" DATE="{article.date.replace("-", "")}">'
    body = article.text.replace("<", " ")
    path.write_text(f"{header}\n<TEXT>\n{body}\n</TEXT>\n</DOC>\n", encoding="utf-8")
    return path


def _accuracy(runner: Command, gold: Sequence[Gold]) -> list[str]:
    tagged = runner.tag([Text(str(each.document.date)[:10], each.document.text) for each in gold])
    pairs = []
    for each, rows in zip(gold, tagged.timexes, strict=True):
        tags = [
            Tag(start, end, "", {"VAL": value or ""}, type_) for start, end, type_, value in rows
        ]
        pairs.append((each.reference, Annotation.of(each.document, tags).in_body()))
    scores = score_tempeval3(pairs)
    return [f"{scores[name].f1:.1f}" for name in ("relaxed", "strict", "value")]
