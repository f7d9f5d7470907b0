"""Finds the stretches of a text that are worth parsing."""

from __future__ import annotations

import re
from typing import NamedTuple


class Reach(NamedTuple):
    """What the rules may need on one side of a token, by its symbol."""

    links: dict[str, str]  # the neighbours that can belong to the same match
    margins: dict[str, int]  # how many tokens of any kind must be in view beyond that


class Windows(NamedTuple):
    """A window grows from a trigger for as long as its tokens can be neighbours in some rule."""

    trigger: re.Pattern[str]
    left: Reach
    right: Reach
    far_seeing: re.Pattern[str]  # the symbols whose margin may reach beyond their neighbour's

    def spans(self, symbols: str) -> list[tuple[int, int]]:
        """Token ranges. The first and last token of each are only context."""
        search, far_seeing = self.trigger.search, self.far_seeing.search
        (left_links, left_margins), (right_links, right_margins) = self.left, self.right
        spans: list[tuple[int, int]] = []
        last = 0
        while match := search(symbols, last + 1):
            first = match.start()
            while first > last and symbols[first - 1] in left_links[symbols[first]]:
                first -= 1
            last = match.start()
            while symbols[last + 1] in right_links[symbols[last]]:
                last += 1
            start = first - left_margins[symbols[first]]
            end = last + 1 + right_margins[symbols[last]]
            inside = first
            while match := far_seeing(symbols, inside, last + 1):
                inside = match.end()
                start = min(start, inside - 1 - left_margins[match[0]])
                end = max(end, inside + right_margins[match[0]])
            while spans and start < spans[-1][1] - 1:
                earlier = spans.pop()
                start, end = min(start, earlier[0]), max(end, earlier[1])
            spans.append((max(start, 0), min(end, len(symbols))))
        return spans
