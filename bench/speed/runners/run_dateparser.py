"""dateparser gives phrases and instants, so a value is the instant's day, or its minute."""

import sys
from collections.abc import Iterator
from datetime import datetime, time

from dateparser.search import search_dates  # type: ignore[import-untyped]

from bench.speed.runners.protocol import Row, serve

Found = list[tuple[str, datetime]]


def tag(text: str, date: str) -> Found:
    settings = {"RELATIVE_BASE": datetime.fromisoformat(date)}
    return search_dates(text, languages=[sys.argv[1]], settings=settings) or []


def rows(text: str, found: Found) -> Iterator[Row]:
    end = 0
    for phrase, instant in found:
        if (start := text.find(phrase, end)) >= 0:
            end = start + len(phrase)
            if instant.time() == time():
                yield start, end, "DATE", instant.date().isoformat()
            else:
                yield start, end, "TIME", f"{instant:%Y-%m-%dT%H:%M}"


if __name__ == "__main__":
    serve(tag, rows)
