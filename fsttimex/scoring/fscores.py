"""Precision, recall and F1: the TempEval-3 scores, and the span matches of the TimeBank papers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.matching import Pair, best_pairs, overlapping, pairs_of, shared_length
from fsttimex.scoring.tern import percent


@dataclass
class FScore:
    reference: int = 0
    system: int = 0
    matched: int = 0

    @property
    def precision(self) -> float:
        return percent(self.matched, self.system)

    @property
    def recall(self) -> float:
        return percent(self.matched, self.reference)

    @property
    def f1(self) -> float:
        tags = self.reference + self.system
        return percent(2 * self.matched, tags) if tags else 100.0

    def add(self, reference: Annotation, system: Annotation, matched: int) -> None:
        self.reference += len(reference.tags)
        self.system += len(system.tags)
        self.matched += matched


def score_tempeval3(documents: Iterable[tuple[Annotation, Annotation]]) -> dict[str, FScore]:
    """Relaxed, strict, value and type scores. TIMEX2 tags have no type, and get no such score."""
    scores = {name: FScore() for name in ("relaxed", "strict", "value", "type")}
    typed = True
    for reference, system in documents:
        found = [(r, s) for r, s in tempeval3_pairs(reference, system) if r and s]
        matched = {
            "relaxed": len(found),
            "strict": sum(_same_string(r, s, reference.text) for r, s in found),
            "value": sum(r.value == s.value for r, s in found),
            "type": sum(r.type == s.type for r, s in found),
        }
        for name, count in matched.items():
            scores[name].add(reference, system, count)
        typed = typed and all(tag.type for tag in (*reference.tags, *system.tags))
    if not typed:
        del scores["type"]
    return scores


def tempeval3_pairs(reference: Annotation, system: Annotation) -> list[Pair]:
    """Give each reference tag, in text order, the first free system tag that shares a token."""
    wanted = [_whole_tokens(tag, reference.text) for tag in reference.tags]
    given = [_whole_tokens(tag, reference.text) for tag in system.tags]
    candidates = list(overlapping(wanted, given))
    if _nests(reference.tags) or _nests(system.tags):
        # TempEval-3 has no nested tags. Without this, an outer tag would take an inner's partner.
        candidates.sort(
            key=lambda link: reference.tags[link[0]].position != system.tags[link[1]].position
        )
    links: dict[int, int] = {}
    taken = set()
    for row, column in candidates:
        if row not in links and column not in taken:
            links[row] = column
            taken.add(column)
    return pairs_of(reference.tags, system.tags, links)


def score_spans(documents: Iterable[tuple[Annotation, Annotation]]) -> dict[str, FScore]:
    """Detection (one shared character), sloppy (same right boundary) and exact scores."""
    scores = {name: FScore() for name in ("detection", "sloppy", "exact")}
    for reference, system in documents:
        matched = {
            "detection": sum(all(pair) for pair in span_pairs(reference, system)),
            "sloppy": _in_common(reference, system, lambda tag: tag.end),
            "exact": _in_common(reference, system, lambda tag: tag.position),
        }
        for name, count in matched.items():
            scores[name].add(reference, system, count)
    return scores


def span_pairs(reference: Annotation, system: Annotation) -> list[Pair]:
    """As many pairs of overlapping tags as there can be, and of those the closest in extent."""

    def gain(first: Tag, second: Tag) -> float:
        union = max(first.end, second.end) - min(first.start, second.start)
        return 1 + shared_length(first, second) / union / 1000

    return best_pairs(reference.tags, system.tags, gain)


def _in_common(reference: Annotation, system: Annotation, key: Callable[[Tag], Hashable]) -> int:
    return (Counter(map(key, reference.tags)) & Counter(map(key, system.tags))).total()


def _same_string(first: Tag, second: Tag, text: str | None) -> bool:
    if text is None:
        return first.position == second.position
    return text[first.start : first.end] == text[second.start : second.end]


def _nests(tags: Sequence[Tag]) -> bool:
    return any(second.start < first.end for first, second in pairwise(tags))


def _whole_tokens(tag: Tag, text: str | None) -> Tag:
    """The tag without blanks at its edges, and with the whole of any word that it cuts."""
    if text is None:
        return tag
    covered = text[tag.start : tag.end]
    start = tag.end - len(covered.lstrip())
    end = tag.start + len(covered.rstrip())
    while 0 < start < end and text[start - 1 : start + 1].isalnum():
        start -= 1
    while start < end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return replace(tag, start=start, end=end)
