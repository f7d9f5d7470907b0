"""Finds the words around an expression that tell its tense, its clause and its standing."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

import regex


class Signal(StrEnum):
    PAST = "past"
    FUTURE = "future"
    PRESENT = "present"  # a present tense, which leans towards the future
    NEUTRAL = "neutral"  # a verb that tells nothing, but hides the cues behind it
    REPORT = "report"  # a past verb of saying, whose complement has a tense of its own
    FLASHBACK = "flashback"  # a past before the past, which leaves the focus where it is
    HABIT = "habit"  # no time in particular
    ASIDE = "aside"  # a time mentioned in passing, which leaves the focus where it is
    LOOSE = "loose"  # a time that a past verb does not date: "ordered it for June"
    CLAUSE = "clause"
    SENTENCE = "sentence"
    IGNORE = "ignore"  # words that only look like a later cue


class Cue(NamedTuple):
    name: str
    place: str
    signal: Signal


class CuePattern(NamedTuple):
    """Cues as the alternatives of one regex; group n + 1 marks `cues[n]`."""

    pattern: regex.Pattern[str]
    cues: tuple[Cue, ...]

    def cue_of(self, match: regex.Match[str]) -> Cue:
        assert match.lastindex is not None
        return self.cues[match.lastindex - 1]


class Cues(NamedTuple):
    """The first two read a scan's `verbs`, and the others its field of the same name."""

    backward: CuePattern  # anywhere in the sentence, nearest on the left first
    forward: CuePattern
    sentence_ends: CuePattern
    tense_before: CuePattern  # ending just where the expression starts
    tense_after: CuePattern
    standing_before: CuePattern
    standing_after: CuePattern
