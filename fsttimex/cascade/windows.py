"""Finds the stretches of a text that are worth parsing."""

from __future__ import annotations

from functools import partial, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from fsttimex.cascade.memo import Memo
from fsttimex.cascade.scan import TRIGGER

# What a symbol does in a window. Each set of symbols that matters has one bit: these are the sets
# that it is in, and those of its possible neighbours on the left and on the right.
Roles: TypeAlias = list[tuple[int, int, int]]


class WideView(NamedTuple):
    """How many tokens of any kind a rule must see on each side, if it is more than one."""

    needs: int  # a bit for each set of symbols of which its core must hold one
    left: int
    right: int


class Windows:
    """A core grows from a trigger for as long as its tokens can be neighbours in some rule."""

    def __init__(self, roles: Roles, views: list[WideView]) -> None:
        self._roles = roles
        self._needed = reduce(or_, (view.needs for view in views), 0)
        self._margins: Memo[int, tuple[int, int]] = Memo(partial(_margins, views), 10_000)

    def spans(self, symbols: str, triggers: str) -> list[tuple[int, int]]:
        """Token ranges: cores with their margins. The first and last token are only context."""
        roles = self._roles
        spans: list[tuple[int, int]] = []
        last = end = 0
        while (trigger := triggers.find(TRIGGER, last + 1)) > 0:
            first = trigger
            met, before, after = roles[ord(symbols[trigger])]
            while first > last and (role := roles[ord(symbols[first - 1])])[0] & before:
                first, met, before = first - 1, met | role[0], role[1]
            last = trigger
            while (role := roles[ord(symbols[last + 1])])[0] & after:
                last, met, after = last + 1, met | role[0], role[2]
            left, right = self._margins[met & self._needed]
            start = first - left if first > left else 0
            while spans and start < spans[-1][1] - 1:
                start = min(start, spans.pop()[0])
            if end <= last + right:
                end = last + right + 1
            spans.append((start, end))
        return spans


def _margins(views: list[WideView], met: int) -> tuple[int, int]:
    left = right = 1
    for needs, view_left, view_right in views:
        if needs & met == needs:
            left, right = max(left, view_left), max(right, view_right)
    return left, right
