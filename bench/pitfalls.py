"""Sentences of the kinds that trip up temporal taggers, each with what must be found in it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fsttimex import Tagger, Timex


@dataclass(frozen=True)
class Pitfalls:
    total: int
    failures: dict[int, str]
    """By line, counted through the files: the sentence, what was expected and what was found."""

    @property
    def right(self) -> int:
        return self.total - len(self.failures)


def check_pitfalls(paths: list[Path], grammar: Path | None) -> Pitfalls:
    tagger = Tagger(scheme="timex3", grammar=grammar)
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    cases = list(map(json.loads, lines))
    failures = {}
    for number, case in enumerate(cases, 1):
        tagged = tagger.annotate(case["text"], case["date"], lang=case["lang"])
        found = [timex for timex in tagged if timex.text]
        if not is_right(case, found):
            wanted = "; ".join(f"[{core['text']}] {core['value']}" for core in case["expect"])
            given = "; ".join(f"[{timex.text}] {timex.value} <{timex.rule}>" for timex in found)
            failures[number] = (
                f"pitfall {number} {case['kind']} {case['date']} | {case['text']}"
                f" | gold {wanted or '-'} | sys {given or '-'}"
            )
    return Pitfalls(len(cases), failures)


def is_right(case: dict[str, Any], found: list[Timex]) -> bool:
    """Whether each expected core has its own tag; only a `partial` case may have others."""
    tags = iter(found)
    all_found = all(any(_fits(core, timex) for timex in tags) for core in case["expect"])
    return all_found and (case.get("partial", False) or len(found) == len(case["expect"]))


def _fits(core: dict[str, Any], timex: Timex) -> bool:
    values = core["value"] if isinstance(core["value"], list) else [core["value"]]
    return core["text"] in timex.text and timex.value in values
