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
    near: int  # a branch needs one such symbol somewhere in its reach
