"""Tells which rules and cues a text gives a chance to match."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.cues import CueFinder, Cues
from fsttimex.engine.stage import Stages


class _Watched(dict[str, Any]):
    """Stays empty, so that each look-up is noticed."""

    def __init__(self, results: Mapping[str, Any], name: str, note: Callable[[str], None]) -> None:
        self._results, self._name, self._note = results, name, note

    def __missing__(self, letters: str) -> Any:
        self._note(self._name)
        return self._results[letters]


def watched(cascade: Cascade, note: Callable[[str], None]) -> Cascade:
    """The same cascade, which calls `note` with each rule and cue whose pattern it tries.

    Guards have no say in what is tried, so where a rule is not, its guards make no difference.
    """

    def stages(old: Stages) -> Stages:
        new = [
            stage._replace(
                rules=[replace(r, matches=_Watched(r.matches, r.name, note)) for r in stage.rules]
            )
            for stage in old.stages
        ]
        return old._replace(stages=new)

    def finder(old: CueFinder) -> CueFinder:
        cues = [cue._replace(spans=_Watched(cue.spans, cue.cue.name, note)) for cue in old.cues]
        return old._replace(cues=cues)

    return replace(
        cascade,
        stages=stages(cascade.stages),
        answer_stages=stages(cascade.answer_stages),
        cues=Cues(*map(finder, cascade.cues)),
    )
