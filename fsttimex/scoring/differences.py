"""Where a system differs from its reference, and where one run differs from another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.fscores import span_pairs
from fsttimex.scoring.matching import Pair
from fsttimex.scoring.tern import WEIGHTED_ATTRIBUTES

Pairing = Callable[[Annotation, Annotation], list[Pair]]


@dataclass(frozen=True)
class Difference:
    """One expression on which two annotations disagree.

    The pair is (reference, system) for an error and (old, new) for a change. `aspects` names
    what differs when both have a tag. `verdict` is for a change that a reference has judged.
    """

    document: Annotation
    pair: Pair
    kind: str
    aspects: tuple[str, ...] = ()
    verdict: str | None = None

    @property
    def aspects_to_name(self) -> tuple[str, ...]:
        """The aspects, unless the kind already says them all."""
        return () if self.kind == f"wrong {' '.join(self.aspects)}" else self.aspects


def find_errors(
    documents: Iterable[tuple[Annotation, Annotation]], pairing: Pairing
) -> Iterator[Difference]:
    """Every miss, false alarm, and wrong value, extent or attribute, in text order."""
    for reference, system in documents:
        for pair in pairing(reference, system):
            if pair.system is None:
                yield Difference(reference, pair, "miss")
            elif pair.reference is None:
                yield Difference(reference, pair, "false alarm")
            elif aspects := _faults(pair.reference, pair.system):
                worst = aspects[0] if aspects[0] in ("value", "extent") else "attribute"
                yield Difference(reference, pair, f"wrong {worst}", aspects)


def find_changes(
    old: Annotation, new: Annotation, reference: Annotation | None = None
) -> Iterator[Difference]:
    """Every tag that was gained, lost or changed, judged by the reference if there is one."""
    document = old if old.document else new
    merits = _merits(reference, old) | _merits(reference, new) if reference else {}
    for pair in span_pairs(old, new):
        before, after = pair
        if before is None:
            change = Difference(document, pair, "gained")
        elif after is None:
            change = Difference(document, pair, "lost")
        elif aspects := _aspects(before, after, {*before.attributes, *after.attributes}):
            change = Difference(document, pair, "changed", aspects)
        else:
            continue
        if reference:
            progress = merits.get(id(after), 0) - merits.get(id(before), 0)
            verdict = "better" if progress > 0 else "worse" if progress < 0 else "neutral"
            change = replace(change, verdict=verdict)
        yield change


def _faults(reference: Tag, system: Tag) -> tuple[str, ...]:
    # TIMEX3 scores look at no attribute but the value and the type.
    timex3 = reference.type and "ANCHOR_VAL" not in reference.attributes
    return _aspects(reference, system, () if timex3 else WEIGHTED_ATTRIBUTES)


def _aspects(first: Tag, second: Tag, attributes: Iterable[str]) -> tuple[str, ...]:
    """What differs between two tags, the gravest first."""
    differs = {
        "value": first.value != second.value,
        "extent": first.position != second.position,
        "type": bool(first.type and second.type and first.type != second.type),
    }
    for name in sorted(set(attributes) - {"VAL"}):
        implied = "NO" if name == "SET" else None
        ours, theirs = first.attributes.get(name, implied), second.attributes.get(name, implied)
        differs[name.lower()] = ours != theirs
    return tuple(aspect for aspect, differing in differs.items() if differing)


def _merits(reference: Annotation, run: Annotation) -> dict[int, float]:
    """Each tag's merit, by identity: a false alarm is worse than no tag, any match is better."""
    merits: dict[int, float] = {}
    for wanted, given in span_pairs(reference, run):
        if given and wanted:
            faults = _faults(wanted, given)
            # The value outweighs all the other aspects together.
            merits[id(given)] = 20 - sum(10 if fault == "value" else 1 for fault in faults)
        elif given:
            merits[id(given)] = -1
    return merits
