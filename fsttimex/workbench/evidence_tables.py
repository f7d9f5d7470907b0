"""The evidence of rules and cues, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from fsttimex.scoring.tables import table
from fsttimex.workbench.evidence import HID_A_TAG, RIGHT, Record

_ERRORS = {
    "false alarm": "False alarm",
    "wrong value": "Value",
    "wrong extent": "Extent",
    "wrong attribute": "Attribute",
    HID_A_TAG: "Hid a tag",
}


def _kind(record: Record) -> str:
    return "cue" if record.rule.signals else "veto" if record.rule.veto else "rule"


def evidence_lines(records: Sequence[Record]) -> Iterator[str]:
    for language, group in groupby(records, lambda record: record.language):
        of_language = list(group)
        fired = [record for record in of_language if record.fired]
        idle = [record for record in of_language if not record.fired]
        yield f"{language}: {len(fired)} of {len(of_language)} rules and cues fired"
        if fired:
            yield from _fired(fired)
        if idle:
            yield f"{language}: never fired:"
            yield from (f"  {_kind(r):4}  {r.rule.name} ({r.rule.place})" for r in idle)


def _fired(records: list[Record]) -> Iterator[str]:
    judged = any(record.verdicts for record in records)
    rows = [["Name", "Kind", "Fired", *(["Right", "%", *_ERRORS.values()] if judged else [])]]
    for record in records:
        rows.append([record.rule.name, _kind(record), str(record.fired)])
        right = record.verdicts[RIGHT]
        if record.verdicts:
            rows[-1] += [str(right), f"{100 * right / record.fired:.0f}"]
            rows[-1] += [str(record.verdicts[kind] or "") for kind in _ERRORS]
        rows[-1] += [""] * (len(rows[0]) - len(rows[-1]))
    heading, *lines = table(rows).splitlines()
    yield heading
    for line, record in zip(lines, records, strict=True):
        yield line
        yield from (f"    {passage}" for passage in record.passages)


def evidence_objects(records: Sequence[Record]) -> list[dict[str, object]]:
    """`right` and `errors` are null where no reference has judged the rule."""
    return [
        {
            "lang": record.language,
            "name": record.rule.name,
            "kind": _kind(record),
            "place": str(record.rule.place),
            "fired": record.fired,
            "right": record.verdicts[RIGHT] if record.verdicts else None,
            "errors": {k: record.verdicts[k] for k in _ERRORS} if record.verdicts else None,
            "passages": record.passages,
        }
        for record in records
    ]
