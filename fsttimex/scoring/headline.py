"""The few figures by which runs are compared."""

from __future__ import annotations

from collections.abc import Sequence

from fsttimex.scoring.annotation import Annotation, scheme_of
from fsttimex.scoring.fscores import score_tempeval3
from fsttimex.scoring.tern import score_tern

FIGURES = {
    "relaxed": "Relaxed F1",
    "strict": "Strict F1",
    "value": "Value F1",
    "tern": "TERN value",
    "tern_recognition": "TERN recognition",
}


def headline_figures(pairs: Sequence[tuple[Annotation, Annotation]]) -> dict[str, float]:
    """By the keys of `FIGURES`. A TIMEX3 reference has no TERN figures."""
    scores = score_tempeval3(pairs)
    figures = {name: scores[name].f1 for name in ("relaxed", "strict", "value")}
    if scheme_of(reference for reference, _ in pairs) == "timex2":
        figures["tern"] = score_tern(pairs).value
        bare = [(reference.bare(), system.bare()) for reference, system in pairs]
        figures["tern_recognition"] = score_tern(bare).value
    return figures
