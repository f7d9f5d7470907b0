"""Compiles the patterns of one rule or cue. An edit of anything else leaves the result valid."""

from __future__ import annotations

from functools import partial, reduce
from operator import or_
from typing import NamedTuple

import regex

from fsttimex.engine.cues import span_in
from fsttimex.engine.matching import matches_in
from fsttimex.engine.memo import Deferred
from fsttimex.engine.rule import Window
from fsttimex.grammar.cache import remembered
from fsttimex.grammar.compile.alphabet import Alphabet
from fsttimex.grammar.compile.lowering import Lowering, OneOf
from fsttimex.grammar.compile.spelling import Spelling
from fsttimex.grammar.compile.symbols import Symbols
from fsttimex.grammar.compile.triggers import BACKWARD, UNKNOWN, TriggerFinder
from fsttimex.grammar.syntax.trees import (
    EMPTY,
    Choice,
    Glue,
    Pattern,
    Sequence,
    captures_in,
    longest,
    overhang,
    shortest,
)

CODE = ("grammar/compile", "grammar/syntax", "engine")  # all that a result depends on
_POSITIVE = ("left", "match", "right")
# How patterns are sought: around a trigger, or as a cue whose match starts or ends at a place.
AROUND, STARTING, ENDING = "around", "starting", "ending"


class Source(NamedTuple):
    patterns: dict[str, Pattern]
    slots: tuple[str, ...]
    spellings: dict[tuple[str, bool], Spelling]
    sought: str


class Compiled(NamedTuple):
    search: Deferred  # of a run of letters
    window: Window
    letters: str  # by symbol
    allowed: bytes


@remembered(*CODE)
def compile_patterns(source: Source, kinds: list[list[str]]) -> Compiled:
    """`kinds` are the sets of readings that occur, cut down to those that the patterns test."""
    symbols = Symbols(kinds)
    patterns = _lowered(source, Lowering(source.spellings, symbols))
    left, match, right = (patterns.get(key, EMPTY) for key in _POSITIVE)
    finder = TriggerFinder(symbols.share)
    ways = finder.behind(match, UNKNOWN, BACKWARD)
    opening = OneOf("", symbols=reduce(or_, (way[0] for way in ways)))
    alphabet = Alphabet(symbols.count, [opening] * (source.sought == AROUND) + [*patterns.values()])
    written = alphabet.written
    # What must be there fails sooner than what must not.
    before = written(patterns.get("left"), "(?<={})") + written(patterns.get("not_left"), "(?<!{})")
    middle = written(match)
    after = written(patterns.get("right"), "(?={})") + written(patterns.get("not_right"), "(?!{})")

    if source.sought == AROUND:
        found = finder.in_each((left, match, right), UNKNOWN, UNKNOWN)
        _, branches, least, most = best = min(found)
        starts = [
            range(1, longest(left) - least + 1),
            range(-most, -least + 1),
            range(-most - longest(match), -least - shortest(match) + 1),
        ][found.index(best)]
        if before:  # a test of the first item mostly spares the look behind
            before = written(opening, "(?={})") + before
        pattern = regex.compile(f"{before}(?:{middle}){after}", regex.POSIX, cache_pattern=False)
        search = Deferred(partial(matches_in, pattern, alphabet.groups))
        window = _window(patterns, starts)
    else:
        ending = source.sought == ENDING
        sides = _sides(left, match, right, ending=ending)
        branches = [branch for side in sides for branch in finder.between(*side)]
        window = _window(
            patterns, range(-longest(match), 1 - shortest(match)) if ending else range(1)
        )
        start = f"(?<={before}({middle}))" if ending else f"{before}({middle})"
        pattern = regex.compile(start + after, cache_pattern=False)
        search = Deferred(partial(span_in, pattern, window.back))

    return Compiled(
        search, window, alphabet.by_symbol, finder.allowed_bytes(branches, symbols.count)
    )


def _lowered(source: Source, lowering: Lowering) -> dict[str, Pattern]:
    """A name gets its value in the match if it stands there, else in `left` or `right`."""
    in_match = {part.name for part in captures_in(source.patterns.get("match", EMPTY))}
    in_context = tuple("" if name in in_match else name for name in source.slots)
    slots = {"match": source.slots, "left": in_context, "right": in_context}
    trees = dict(source.patterns)
    left = trees.get("left")
    if "match" in trees and isinstance(left, Sequence) and left.parts[-1] == Glue():
        # It tests the first item of the match, and there it narrows the trigger.
        trees |= {"left": Sequence(left.parts[:-1]), "match": Sequence((Glue(), trees["match"]))}
    return {key: lowering.lower(tree, slots.get(key, ())) for key, tree in trees.items()}


def _sides(
    left: Pattern, match: Pattern, right: Pattern, *, ending: bool
) -> list[tuple[Pattern, Pattern]]:
    """What each alternative of a cue needs before the place where it is sought, and after it."""
    if match == EMPTY:
        return [(first, second) for first in _options(left) for second in _options(right)]
    if ending:
        return [(Sequence((left, option)), right) for option in _options(match)]
    return [(left, Sequence((option, right))) for option in _options(match)]


def _options(pattern: Pattern) -> tuple[Pattern, ...]:
    return pattern.parts if isinstance(pattern, Choice) else (pattern,)


def _window(patterns: dict[str, Pattern], starts: range) -> Window:
    """Wide enough that no match from these starts can tell it from the whole text."""
    left, right = (
        Choice(tuple(patterns.get(key, EMPTY) for key in (side, f"not_{side}")))
        for side in ("left", "right")
    )
    onward = Sequence((patterns.get("match", EMPTY), right))
    seen_ahead = max(longest(onward) + overhang(onward), overhang(left))
    return Window(
        starts, max(longest(left) - starts.start, 0), max(starts.stop - 1 + seen_ahead, 1)
    )
