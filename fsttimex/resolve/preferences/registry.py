"""The table of preferences."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from fsttimex.resolve.context import Context
from fsttimex.resolve.frames import Kind, Question, Reading
from fsttimex.resolve.mention import Mention

Fit: TypeAlias = Callable[[Reading, Mention, Context], float]
DATE, HOUR, CENTURY, ORDER, NOW, THEN, TOPIC, SENSE = Question


class Preference(NamedTuple):
    name: str
    fit: Fit
    questions: Collection[Question]
    frames: Collection[Kind]  # whose readings it judges


PREFERENCES: list[Preference] = []


def preference(*questions: Question, of: Collection[Kind] = tuple(Kind)) -> Callable[[Fit], Fit]:
    def register(fit: Fit) -> Fit:
        PREFERENCES.append(Preference(fit.__name__.replace("_", "-"), fit, questions, of))
        return fit

    return register


def sentences_from(reading: Reading, mention: Mention) -> int:
    """How far the expression that names its frame is."""
    assert reading.frame.source is not None
    return abs(mention.sentence - reading.frame.source.sentence)
