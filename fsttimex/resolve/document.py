"""Resolves a document's expressions in text order, and the members of a list together."""

from __future__ import annotations

from fsttimex.resolve.context import Context
from fsttimex.resolve.mention import Mention
from fsttimex.resolve.resolver import resolve
from fsttimex.temporal.meanings import Offset, Step
from fsttimex.temporal.units import MILLENNIUM, YEAR, Anchor


def resolve_all(context: Context) -> None:
    context.learn_fiscal_year()
    members: list[Mention] = []
    for mention in context.mentions:
        members.append(mention)
        if not mention.linked:
            context.enter(members[0])
            _resolve_list(members, context)
            members = []


def _resolve_list(members: list[Mention], context: Context) -> None:
    """The member that leaves the least open comes first, and the others count from it."""
    pivot = members.index(max(_in_order_of_trust(members), key=_fullness)) if members[1:] else 0
    resolve(members[pivot], context)
    for index in (*range(pivot - 1, -1, -1), *range(pivot + 1, len(members))):
        member = members[index]
        member.neighbour = members[index + 1 if index < pivot else index - 1]
        if index > pivot and not member.stated:  # "in 1975 and the year after"
            context.leave(member.neighbour)
        resolve(member, context)
        member.neighbour = None
    # A history goes on from the start of a range, and any other text from its end.
    from_start = members[0].phrase.link == "range" and context.history > 0.5
    for member in reversed(members) if from_start else members:
        context.leave(member)


def _in_order_of_trust(members: list[Mention]) -> list[Mention]:
    """A range that is not told in the past may have begun already: only its end lies ahead."""
    first = members[0]
    is_yearly = first.phrase.link == "range" and first.stated and first.stated.open_unit is YEAR
    return members[::-1] if is_yearly and first.tense and first.direction >= 0 else members


def _fullness(member: Mention) -> tuple[int, int]:
    point, meaning = member.stated, member.meaning
    if point is None:  # in "on Monday and the day after", the second waits for the first
        waits = isinstance(meaning, Step | Offset) and meaning.anchor is Anchor.THEN
        return (0 if waits else MILLENNIUM), 0
    doubts = bool(point.century_open) * 2 + bool(point.era_open) + bool(point.meridiem_open)
    return (point.open_unit or MILLENNIUM + 1), -doubts
