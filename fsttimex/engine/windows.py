"""Finds the stretches of a text that are worth parsing."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple, TypeAlias

from fsttimex.engine.memo import Memo
from fsttimex.engine.scan import TRIGGER

NEEDED_SETS = 3


class WideView(NamedTuple):
    """How many tokens of any kind a rule must see on each side, if it is more than one."""

    left: int
    right: int


# What a symbol does in a window. First, the needs that it meets: bit `n` is the first need of view
# `n`, and the second and third needs of all views follow. Then, with a bit for each set of possible
# neighbours: the sets that it is in, and those of its own neighbours on the left and on the right.
Role: TypeAlias = tuple[int, int, int, int]


class Windows:
    """A core grows from a trigger for as long as its tokens can be neighbours in some rule.

    A view widens the margins of a core if all its needs are met in the core or next to it.
    """

    def __init__(self, roles: list[Role], views: list[WideView]) -> None:
        self._roles = roles
        self._count = len(views)
        self._margins: Memo[int, tuple[int, int]] = Memo(partial(_margins, views), 10_000)

    def spans(self, symbols: str, triggers: str) -> list[tuple[int, int]]:
        """Token ranges: cores with their margins. The first and last token are only context."""
        roles, count = self._roles, self._count
        spans: list[tuple[int, int]] = []
        last = end = 0
        while (trigger := triggers.find(TRIGGER, last + 1)) > 0:
            met, _, before, after = roles[ord(symbols[trigger])]
            first = trigger
            while True:
                meets, sets, further, _ = roles[ord(symbols[first - 1])]
                met |= meets
                if not (sets & before and first > last):
                    break
                first, before = first - 1, further
            last = trigger
            while True:
                meets, sets, _, further = roles[ord(symbols[last + 1])]
                met |= meets
                if not sets & after:
                    break
                last, after = last + 1, further
            left, right = self._margins[met >> 2 * count & met >> count & met]
            start = first - left if first > left else 0
            while spans and start < spans[-1][1] - 1:
                start = min(start, spans.pop()[0])
            if end <= last + right:
                end = last + right + 1
            spans.append((start, end))
        return spans


def _margins(views: list[WideView], chosen: int) -> tuple[int, int]:
    lefts, rights = zip((1, 1), *(v for n, v in enumerate(views) if chosen >> n & 1), strict=True)
    return max(lefts), max(rights)
