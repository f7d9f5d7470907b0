"""Tells from the symbols around a place which rules or cues are worth trying there."""

from __future__ import annotations

from typing import NamedTuple

# Each rule of a group has one byte in a set of branches, and the first rule has the highest.
BRANCHES_PER_RULE = 8


class Allowed(NamedTuple):
    """The branches that can match with one symbol at each distance from a place."""

    two_before: int
    before: int
    at: int
    after: int
    two_after: int


def possible_at(allowed: list[Allowed], symbols: str, place: int) -> int:
    # Beyond either end, these indexes wrap around. No match needs a symbol there.
    from_end = place - len(symbols)
    possible = allowed[ord(symbols[place - 1])].before & allowed[ord(symbols[from_end])].at
    if possible and (possible := possible & allowed[ord(symbols[from_end + 1])].after):
        possible &= allowed[ord(symbols[(place - 2) % len(symbols)])].two_before
        possible &= allowed[ord(symbols[(place + 2) % len(symbols)])].two_after
    return possible
