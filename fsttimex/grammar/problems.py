"""Faults in a grammar, gathered so that all are reported at once."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from fsttimex.errors import FsttimexError

_SHOWN_CHARACTERS = 100


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(NamedTuple):
    place: Place
    message: str
    text: str = ""

    def __str__(self) -> str:
        text = " ".join(self.text.split())
        if len(text) > _SHOWN_CHARACTERS:
            text = text[:_SHOWN_CHARACTERS] + "…"
        return f"{self.place}: {self.message}" + (f"\n    {text}" if text else "")


class GrammarError(FsttimexError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))  # as they were found: causes come first
        super().__init__(self.problems)

    def __str__(self) -> str:
        place, message, _ = self.problems[0]
        more = f", and {len(self.problems) - 1} more" if self.problems[1:] else ""
        return f"{place}: {message}{more} (see `fsttimex check`)"


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {other.lower(): other for other in sorted(known)}
    close = difflib.get_close_matches(name.lower(), by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """A message for a name that does not exist, with the nearest one that does."""
    other = nearest(name, known)
    return f"unknown {kind} `{name}`" + (f"; did you mean `{other}`?" if other else "")
