"""The TERN value of ACE 2007 and EVALITA 2007, as NIST's `ace07-eval-v01.pl` computes it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.matching import Pair, best_pairs, shared_length

Weights = Mapping[str, float]

_ACE07 = {"TYPE": 0.1, "VAL": 1.0, "MOD": 0.1, "SET": 0.1, "ANCHOR_VAL": 0.5, "ANCHOR_DIR": 0.25}
WEIGHTS: Mapping[str, Weights] = {"evalita": _ACE07 | {"ANCHOR_DIR": 0.5}, "ace07": _ACE07}
WEIGHTED_ATTRIBUTES = ("VAL", "MOD", "SET", "ANCHOR_VAL", "ANCHOR_DIR")
# The last two weigh nothing, yet a difference in them makes a pair count as an error.
_COMPARED = (*WEIGHTED_ATTRIBUTES, "NON_SPECIFIC", "COMMENT")
_IMPLIED = {"TYPE": "TIMEX2", "SET": "NO", "NON_SPECIFIC": "NO"}
_FALSE_ALARM_COST = 0.75
# The official program's tie-breaker. It also decides last digits, so it cannot be dropped.
_EPSILON = 1e-8


@dataclass
class Tally:
    """Counts and costs, summed over documents."""

    correct: int = 0
    errors: int = 0
    misses: int = 0
    false_alarms: int = 0
    worth: float = 0.0
    error_cost: float = 0.0
    miss_cost: float = 0.0
    false_alarm_cost: float = 0.0

    def add(self, pair: Pair, weights: Weights) -> None:
        reference, system = pair
        if reference:
            self.worth += _worth(reference, weights)
        if reference and system:
            cost = _worth(reference, weights) - _pair_worth(reference, system, weights)
            if _scored(reference) == _scored(system):
                self.correct += 1
            else:
                self.errors += 1
            self.error_cost += cost if cost >= _EPSILON else 0
        elif reference:
            self.misses += 1
            self.miss_cost += _worth(reference, weights)
        elif system:
            self.false_alarms += 1
            self.false_alarm_cost += _FALSE_ALARM_COST * _worth(system, weights)


@dataclass
class AttributeTally:
    """How one attribute fared on paired tags."""

    ref: int = 0
    fa: int = 0
    miss: int = 0
    sub: int = 0

    @property
    def err(self) -> int:
        return self.fa + self.miss + self.sub

    def add(self, wanted: str | None, given: str | None) -> None:
        if wanted is None:
            self.fa += given is not None
            return
        self.ref += 1
        self.miss += given is None
        self.sub += given not in (None, wanted)


@dataclass
class TernScore:
    total: Tally = field(default_factory=Tally)
    by_source: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    attributes: dict[str, AttributeTally] = field(
        default_factory=lambda: {name: AttributeTally() for name in WEIGHTED_ATTRIBUTES}
    )

    @property
    def value(self) -> float:
        return self.columns(self.total)["value"]

    def columns(self, row: Tally) -> dict[str, float]:
        """The 21 figures of one row of the report, unrounded."""
        references = row.correct + row.errors + row.misses
        earned = row.worth - row.miss_cost - row.error_cost
        precision = percent(row.correct, row.correct + row.errors + row.false_alarms)
        recall = percent(row.correct, references)
        value_precision = percent(max(earned, 0), row.worth - row.miss_cost + row.false_alarm_cost)
        value_recall = percent(max(earned, 0), row.worth)
        return {
            "tot": references,
            "fa": row.false_alarms,
            "miss": row.misses,
            "err": row.errors,
            "fa_pct": min(percent(row.false_alarms, references), 999.9),
            "miss_pct": percent(row.misses, references),
            "err_pct": percent(row.errors, references),
            "precision": precision,
            "recall": recall,
            "f": _harmonic_mean(precision, recall),
            "cost_fa": min(percent(row.false_alarm_cost, row.worth), 999.9),
            "cost_miss": percent(row.miss_cost, row.worth),
            "cost_err": percent(row.error_cost, row.worth),
            "value": max(percent(earned - row.false_alarm_cost, row.worth), -999.9),
            "value_precision": value_precision,
            "value_recall": value_recall,
            "value_f": _harmonic_mean(value_precision, value_recall),
            "max_value": percent(row.worth, self.total.worth),
            "uncond_fa": min(percent(row.false_alarm_cost, self.total.worth), 999.99),
            "uncond_miss": percent(row.miss_cost, self.total.worth),
            "uncond_err": percent(row.error_cost, self.total.worth),
        }


def score_tern(
    documents: Iterable[tuple[Annotation, Annotation]], weights: Weights = WEIGHTS["evalita"]
) -> TernScore:
    """Score each (reference, system) annotation of one document."""
    score = TernScore()
    for reference, system in documents:
        for pair in tern_pairs(reference, system, weights):
            score.total.add(pair, weights)
            score.by_source[reference.source or "unknown"].add(pair, weights)
            if pair.reference and pair.system:
                wanted, given = _scored(pair.reference), _scored(pair.system)
                for name, tally in score.attributes.items():
                    tally.add(wanted.get(name), given.get(name))
    return score


def tern_pairs(reference: Annotation, system: Annotation, weights: Weights) -> list[Pair]:
    """The pairing that gives the system its best value."""
    return best_pairs(reference.tags, system.tags, partial(_gain, weights=weights))


def percent(part: float, whole: float) -> float:
    return 100 * part / max(whole, 1e-30)


def _harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / max(first + second, 1e-30)


def _scored(tag: Tag) -> dict[str, str]:
    return _IMPLIED | {name: tag.attributes[name] for name in _COMPARED if name in tag.attributes}


def _agreement(first: Tag, second: Tag, weights: Weights) -> float:
    ours, theirs = _scored(first), _scored(second)
    return _EPSILON + sum(
        weight * (1 if ours[name] == theirs[name] else _EPSILON)
        for name, weight in weights.items()
        if name in ours and name in theirs
    )


def _worth(tag: Tag, weights: Weights) -> float:
    return _agreement(tag, tag, weights) * (1 + _EPSILON)


def _longer(first: Tag, second: Tag) -> int:
    return max(first.end - first.start, second.end - second.start)


def _pair_worth(reference: Tag, system: Tag, weights: Weights) -> float:
    overlap = shared_length(reference, system) / _longer(reference, system)
    return _agreement(reference, system, weights) * (1 + overlap * _EPSILON)


def _gain(reference: Tag, system: Tag, weights: Weights) -> float:
    if 10 * shared_length(reference, system) < 3 * _longer(reference, system):
        return 0
    return _pair_worth(reference, system, weights) + _FALSE_ALARM_COST * _worth(system, weights)
