"""Texts with the whole answers that `extract` must give, and what they cost beside the tags."""

from __future__ import annotations

import argparse
import json
import time
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from bench.corpora import SHARED
from fsttimex import Tagger, When

_ROUNDS = 5


def is_right(case: dict[str, Any], found: Sequence[When]) -> bool:
    """Whether there is one answer for each that is expected, with the fields that it lists."""
    return len(found) == len(case["expect"]) and all(map(_agrees, case["expect"], found))


def _agrees(expected: dict[str, Any], when: When) -> bool:
    if "occurrences" in expected:
        # One more is asked for where there must be no more.
        count = len(expected["occurrences"]) + expected.get("ends", False)
        pairs = [[a.isoformat(), b.isoformat()] for a, b in islice(when.occurrences(), count)]
        return bool(pairs == expected["occurrences"])
    given = when.to_dict()
    return all(given[name] == value for name, value in expected.items())


def failures(cases: Sequence[dict[str, Any]]) -> list[str]:
    lines = []
    for case in cases:
        found = Tagger(case["lang"], **case.get("settings", {})).extract(case["text"], case["date"])
        if not is_right(case, found):
            lines.append(f"{case['kind']} | {case['text']} | gold {case['expect']} | sys {found}")
    return lines


def time_against_annotate(lang: str, documents: Sequence[dict[str, Any]]) -> float:
    """The ratio of the least CPU times, in rounds that take turns."""
    tagger = Tagger(lang)

    def seconds(method: Callable[[str, str | None], object]) -> float:
        start = time.process_time()
        for document in documents:
            method(document["text"], document.get("date"))
        return time.process_time() - start

    rounds = [(seconds(tagger.annotate), seconds(tagger.extract)) for _ in range(_ROUNDS)]
    return min(answers for _, answers in rounds) / min(tags for tags, _ in rounds)


def records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.whens", description=__doc__)
    parser.add_argument("--shared", type=Path, default=SHARED, help="where the material is")
    parser.add_argument("--speed", action="store_true", help="also time the genre texts")
    arguments = parser.parse_args()
    path = arguments.shared / "whens.jsonl"
    if not path.exists():
        print(f"skipped: {path} is absent")
        return 0
    cases = records(path)
    wrong = failures(cases)
    print(*wrong, f"{len(cases) - len(wrong)} of {len(cases)} right", sep="\n")
    for lang in ("en", "it") if arguments.speed else ():
        files = sorted((arguments.shared / "corpora" / f"{lang}-genres").glob("*.jsonl"))
        ratio = time_against_annotate(lang, [each for file in files for each in records(file)])
        print(f"{lang}-genres: extract takes {ratio:.2f} times as long as annotate")
    return bool(wrong)


if __name__ == "__main__":
    raise SystemExit(main())
