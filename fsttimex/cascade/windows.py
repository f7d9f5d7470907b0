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

    def spans(self, symbols: str) -> list[tuple[int, int]]:
        """Token ranges. The first and last token of each are only context."""
        search = self.trigger.search
        (left_links, left_margins), (right_links, right_margins) = self.left, self.right
        spans: list[tuple[int, int]] = []
        last = done = 0
        while match := search(symbols, last + 1):
            first = match.start()
            while first > last and symbols[first - 1] in left_links[symbols[first]]:
                first -= 1
            last = match.start()
            while symbols[last + 1] in right_links[symbols[last]]:
                last += 1
            start = first - left_margins[symbols[first]]
            end = last + 1 + right_margins[symbols[last]]
            if spans and start < done - 1:
                start, end = min(start, spans.pop()[0]), max(end, done)
            done = min(end, len(symbols))
            spans.append((max(start, 0), done))
        return spans
