"""The test phrases of Recognizers-Text, as a checklist of wordings.

Its notation is not TIMEX3, and it gives a range as one result. So a result counts as right if a
tag on it has one of its values or begins at one of its times; a recurrence must be a set.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

from bench.genres.answers import Verdict
from fsttimex import Tagger, Timex


def check_wordings(folder: Path, lang: str) -> Iterator[Verdict]:
    tagger = Tagger(lang, scheme="timex3")
    for path in sorted(folder.glob("*.json")):
        for case in json.loads(path.read_text(encoding="utf-8-sig")):
            text = case["Input"]
            date = case.get("Context", {}).get("ReferenceDateTime", "2016-11-07")[:19]
            yield from _judge(text, date, case["Results"], tagger.annotate(text, date))


def _judge(text: str, date: str, results: list[Any], tags: tuple[Timex, ...]) -> Iterator[Verdict]:
    given = "; ".join(f"[{tag.text}] {tag.value}" for tag in tags) or "-"
    if not results:
        yield Verdict(not tags, f"FALSE {date} | {text} | sys {given}")
    for result in results:
        start = text.lower().find(result["Text"].lower(), max(0, result.get("Start", 0) - 1))
        end = start + len(result["Text"])
        wanted = set(_strings(result.get("Resolution") or result.get("Value")))
        found = [tag for tag in tags if tag.start <= end and start <= tag.end]
        right = any(wanted & set(_readings(tag)) for tag in found)
        values = " ".join(sorted(each for each in wanted if not each.islower()))
        line = f"{date} | {text} | gold [{result['Text']}] {values} | sys {given}"
        yield Verdict(right, f"{'VALUE' if found else 'MISSED'} {line}")


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


def _readings(tag: Timex) -> Iterator[str]:
    yield tag.value or ""
    if tag.type == "SET":
        yield "set"
    if tag.earliest and tag.latest:
        yield f"{tag.earliest:%Y-%m-%d %H:%M:%S}"
        if tag.type == "TIME":
            yield f"{tag.earliest:%H:%M:%S}"
        elif tag.latest - tag.earliest > timedelta(hours=23):
            yield f"{tag.earliest:%Y-%m-%d}"
    if "T" in (tag.value or "")[1:] and tag.type != "DURATION":
        hour = (tag.value or "").partition("T")[2]
        yield from (f"T{hour}", f"T{hour.removesuffix(':00')}")
