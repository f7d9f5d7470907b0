"""Settles which of a stage's matches become phrases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from fsttimex.engine.lexicon import Values
from fsttimex.engine.rule import Candidate, CompiledRule, Item, Phrase, build
from fsttimex.temporal.operators import NoMeaningError

# A phrase, behind its start and end among the items of a window.
Winner: TypeAlias = tuple[int, int, Phrase]


class Loss(NamedTuple):
    """A match that gave no phrase, and why. Positions count tokens."""

    start: int
    end: int
    rule: CompiledRule
    reason: str


def choose(
    candidates: list[Candidate],
    items: list[Item],
    bounds: list[int],
    words: Mapping[str, Values],
    losses: list[Loss] | None,
) -> list[Winner]:
    """The longest matches that have a meaning and do not overlap, in text order."""
    if len(candidates) == 1 and losses is None:  # a short cut for the usual case
        try:
            (only,) = candidates
            return [(only[2], only[3], build(only, items, bounds, words))]
        except NoMeaningError:
            return []
    candidates.sort()
    taken: list[CompiledRule | None] = [None] * len(items)
    winners = []
    for candidate in candidates:
        _, _, start, end, rule, _ = candidate
        # Longer matches come first, so one that overlaps this covers an end of it.
        if rival := taken[start] or taken[end - 1]:
            if losses is not None and rival is not rule:
                reason = f"lost to {rival.name}, which is longer or comes first"
                losses.append(Loss(bounds[start], bounds[end], rule, reason))
            continue
        try:
            winners.append((start, end, build(candidate, items, bounds, words)))
        except NoMeaningError as error:
            if losses is not None:
                losses.append(Loss(bounds[start], bounds[end], rule, str(error)))
        else:
            taken[start:end] = [rule] * (end - start)
    winners.sort()
    return winners
