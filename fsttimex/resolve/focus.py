"""The times under discussion."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from fsttimex.resolve.mention import Mention
from fsttimex.temporal.occurrences import distance
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import YEAR, Unit

_REMEMBERED = 12


@dataclass(slots=True)
class Focused:
    point: Point
    mention: Mention


class Focus:
    """The latest dated expressions, newest first, from which each granularity takes its own."""

    def __init__(self) -> None:
        self._recent: deque[Focused] = deque(maxlen=_REMEMBERED)

    def move_to(self, point: Point, mention: Mention) -> None:
        self._recent.appendleft(Focused(point, mention))

    def latest(self) -> Focused | None:
        return self._recent[0] if self._recent else None

    def knowing(self, unit: Unit) -> Iterator[Focused]:
        """The times that tell in which `unit` they fall."""
        return (focused for focused in self._recent if focused.point.knows(unit))

    def reached(self, unit: Unit) -> Focused | None:
        """Where a story stands: the latest time, sharpened by earlier ones that lie inside it."""
        best = self.latest()
        for focused in self._recent:
            assert best is not None
            if best.point.knows(unit) or distance(focused.point, best.point):
                break
            if focused.point.unit < best.point.unit:
                best = focused
        return best

    def period(self, finest: Unit | None) -> Focused | None:
        """The latest time; given `finest`, the latest part of a year that is no finer."""
        if finest is None:
            return self.latest()
        for focused in self._recent:
            if finest <= focused.point.unit < YEAR:
                return focused
        return None
