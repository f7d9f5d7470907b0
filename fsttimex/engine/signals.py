"""What a cue can tell the resolver."""

from enum import StrEnum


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


# These say how an expression stands in its text, and are sought apart from its tense.
STANDINGS = (Signal.HABIT, Signal.ASIDE, Signal.LOOSE)
