"""The committed figures, and how a run differs from them.

The corpora may not be redistributed, so an error is kept as its offsets and a digest.
"""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bench.accuracy import Result, error_line
from bench.corpora import Part
from bench.pitfalls import Pitfalls
from fsttimex.scoring.annotation import Tag
from fsttimex.scoring.differences import Difference
from fsttimex.scoring.headline import FIGURES
from fsttimex.scoring.listing import surroundings

BASELINE = Path(__file__).with_name("baseline.json")


class Baseline:
    def __init__(self, path: Path) -> None:
        self._path = path
        saved = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        self._corpora: dict[str, Any] = saved.get("corpora", {})
        self._failed_pitfalls: list[int] = saved.get("failed_pitfalls", [])

    def update(self, results: Sequence[Result], pitfalls: Pitfalls | None) -> None:
        """Record these results, and keep those of corpora that were not run."""
        for result in results:
            errors = {name: " ".join(marks) for name, marks in _errors_by_document(result).items()}
            self._corpora[result.name] = {"figures": _rounded(result), "errors": errors}
        if pitfalls:
            self._failed_pitfalls = list(pitfalls.failures)
        saved = {"corpora": self._corpora, "failed_pitfalls": self._failed_pitfalls}
        self._path.write_text(json.dumps(saved, indent=1, sort_keys=True) + "\n", encoding="utf-8")

    def drops(self, results: Sequence[Result], pitfalls: Pitfalls | None) -> Iterator[str]:
        for result in results:
            if result.name not in self._corpora:
                yield f"{result.name} is not in {self._path.name}: add it with --update"
                continue
            figures = _rounded(result)
            for key, before in self._corpora[result.name]["figures"].items():
                if figures[key] < before:
                    yield f"{result.name}: {FIGURES[key]} fell from {before} to {figures[key]}"
        for number, failure in pitfalls.failures.items() if pitfalls else ():
            if number not in self._failed_pitfalls:
                yield failure

    def changes(self, result: Result, shown: Part) -> Iterator[str]:
        """A line for each error that has come or gone in the part shown; a count for the rest."""
        if result.name not in self._corpora:
            return
        errors, hidden = _errors_by_document(result), 0
        for gold in result.gold:
            document = gold.reference
            before = self._corpora[result.name]["errors"].get(document.id, "").split()
            now = errors.get(document.id, {})
            lines = [f"new: {error_line(now[mark])}" for mark in now if mark not in before]
            still_wrong = {_span(mark) for mark in now}
            for start, end in map(_span, before):
                if (start, end) not in still_wrong:
                    context = surroundings(document, Tag(start, end, "", {}), reach=40)
                    lines.append("mended: {} | {}[{}]{}".format(document.id, *context))
            if gold.is_in(shown):
                yield from (f"{result.name} {line}" for line in lines)
            else:
                hidden += len(lines)
        if hidden:
            yield f"{result.name}: {hidden} changed outside the {shown} part (see --part)"


def _rounded(result: Result) -> dict[str, float]:
    return {key: round(figure, 2) for key, figure in result.figures.items()}


def _errors_by_document(result: Result) -> dict[str, dict[str, Difference]]:
    errors: defaultdict[str, dict[str, Difference]] = defaultdict(dict)
    for error in result.errors:
        errors[error.document.id][_mark(error)] = error
    return errors


def _mark(error: Difference) -> str:
    first, system = error.pair.tags[0], error.pair.system
    answer = system and [system.position, system.type, sorted(system.attributes.items())]
    digest = hashlib.sha256(json.dumps(answer).encode()).hexdigest()[:4]
    return f"{first.start}-{first.end}:{digest}"


def _span(mark: str) -> tuple[int, int]:
    start, end = mark.partition(":")[0].split("-")
    return int(start), int(end)
