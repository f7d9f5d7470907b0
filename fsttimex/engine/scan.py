"""A text as tokens, and as strings with one letter for each token."""

from __future__ import annotations

from typing import NamedTuple

# Beyond Latin-1, so that the letters of all tokens are equally wide and join by plain copying.
TRIGGER, NO_TRIGGER = "●", "○"


class Scan(NamedTuple):
    """All fields start and end with a BREAK.

    Each group of cues has an alphabet of its own, in which its classes are few short ranges.
    """

    tokens: list[str]
    symbols: str
    triggers: str
    verbs: str
    sentence_ends: str
    tense_before: str
    tense_after: str
    standing_before: str
    standing_after: str


_TRACKS = len(Scan._fields) - 1


def deal(tokens: list[str], letters: str) -> Scan:
    """`letters` has each token's letter for every field in turn."""
    return Scan(tokens, *[letters[track::_TRACKS] for track in range(_TRACKS)])
