"""The loop of the runners that are written in Python."""

import json
import sys
import time
from collections.abc import Callable, Iterable
from typing import TypeVar
from urllib.parse import unquote

Result = TypeVar("Result")
Row = tuple[int, int, str, str | None]


def serve(tag: Callable[[str, str], Result], rows: Callable[[str, Result], Iterable[Row]]) -> None:
    """Time `tag(text, date)` on each document; `rows(text, result)` is not timed."""
    for line in sys.stdin:
        date, encoded = line.rstrip("\n").split("\t")
        text = unquote(encoded)
        started = time.perf_counter()
        result = tag(text, date)
        seconds = time.perf_counter() - started
        print(json.dumps({"seconds": seconds, "timexes": list(rows(text, result))}))
