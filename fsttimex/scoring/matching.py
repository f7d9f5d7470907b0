"""One-to-one pairing of reference tags with system tags."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from munkres import Munkres  # type: ignore[import-untyped]

from fsttimex.scoring.annotation import Tag

Link = tuple[int, int]


class Pair(NamedTuple):
    """Two tags for one expression. A miss has no `system`, a false alarm no `reference`."""

    reference: Tag | None
    system: Tag | None

    @property
    def tags(self) -> list[Tag]:
        return [tag for tag in self if tag is not None]


def shared_length(first: Tag, second: Tag) -> int:
    return min(first.end, second.end) - max(first.start, second.start)


def overlapping(reference: Sequence[Tag], system: Sequence[Tag]) -> Iterator[Link]:
    """The indices of every two tags that share a character. Both sides are in text order."""
    first_open = 0
    for row, wanted in enumerate(reference):
        while first_open < len(system) and system[first_open].end <= wanted.start:
            first_open += 1
        for column in range(first_open, len(system)):
            if system[column].start >= wanted.end:
                break
            if shared_length(wanted, system[column]) > 0:
                yield row, column


def best_pairs(
    reference: Sequence[Tag], system: Sequence[Tag], gain: Callable[[Tag, Tag], float]
) -> list[Pair]:
    """The pairing of overlapping tags with the largest total gain. A gain of 0 forbids a pair."""
    gains = {
        (row, column): worth
        for row, column in overlapping(reference, system)
        if (worth := gain(reference[row], system[column])) > 0
    }
    links = [link for group in _groups(list(gains)) for link in _assign(group, gains)]
    return pairs_of(reference, system, dict(links))


def pairs_of(
    reference: Sequence[Tag], system: Sequence[Tag], links: Mapping[int, int]
) -> list[Pair]:
    """Every tag of both sides in text order, with its partner where `links` gives one."""
    taken = set(links.values())
    pairs = [
        Pair(tag, system[links[row]] if row in links else None) for row, tag in enumerate(reference)
    ]
    pairs += [Pair(None, tag) for column, tag in enumerate(system) if column not in taken]
    return sorted(pairs, key=lambda pair: pair.tags[0].position)


def _groups(links: Sequence[Link]) -> list[list[Link]]:
    """Links, ordered by row, cut into runs that share no tag: assignment takes cubic time."""
    groups: list[tuple[int, list[Link]]] = []
    for row, column in links:
        last_column, members = column, [(row, column)]
        while groups and (groups[-1][0] >= column or groups[-1][1][-1][0] == row):
            earlier_last, earlier = groups.pop()
            earlier.extend(members)
            last_column, members = max(last_column, earlier_last), earlier
        groups.append((last_column, members))
    return [members for _, members in groups]


def _assign(group: list[Link], gains: Mapping[Link, float]) -> list[Link]:
    if len(group) == 1:
        return group
    rows = sorted({row for row, _ in group})
    columns = sorted({column for _, column in group})
    # Whole numbers keep the solver exact, and this scale keeps TERN's tie-breaking terms.
    costs = [[-round(gains.get((row, column), 0) * 1e14) for column in columns] for row in rows]
    chosen = ((rows[row], columns[column]) for row, column in Munkres().compute(costs))
    return [link for link in chosen if link in gains]
