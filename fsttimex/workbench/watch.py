"""Checks again whenever a file is saved, and tells only what has changed."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace

import watchfiles

from fsttimex.errors import FsttimexError
from fsttimex.grammar.problems import Problem
from fsttimex.grammar.sources import GRAMMAR, LEXICONS, built_in_files, built_in_root
from fsttimex.workbench.checkup import Scope, Section, check_up, lines_of

_FIRST_WAIT_MS = 200


def watch(scope: Scope) -> Iterator[list[str]]:
    """The lines of the first check, then those of each later one. It never ends."""
    shown = check_up(scope)
    built_in = [built_in_root() / folder for folder in (GRAMMAR, LEXICONS)]
    folders = [scope.overlay] if scope.overlay else built_in
    # The first turn comes by the timeout, so the watching has begun before anything is shown.
    turns = watchfiles.watch(*folders, rust_timeout=_FIRST_WAIT_MS, yield_on_timeout=True)
    for turn, saved in enumerate(turns):
        if turn and not any(path.lower().endswith((".yaml", ".yml")) for _, path in saved):
            continue
        built_in_files.cache_clear()
        try:
            sections = check_up(scope)
        except FsttimexError as error:
            yield [time.strftime("\n%H:%M:%S"), str(error)]
            continue
        if turn:
            yield [time.strftime("\n%H:%M:%S"), *news(shown, sections)]
        else:
            yield [*(line for s in sections for line in lines_of(s)), "Watching; Ctrl-C stops."]
        shown = sections


def news(before: list[Section], after: list[Section]) -> Iterator[str]:
    old, new = _entries(before), _entries(after)
    for key in (key for key in old if key not in new):
        yield f"gone: {str(old[key]).splitlines()[0]}"

    def fresh(problems: list[Problem]) -> list[Problem]:
        return [problem for problem in problems if _key(problem) not in old]

    for section in after:
        faults, notes, changes = map(fresh, (section.faults, section.notes, section.changes))
        yield from lines_of(replace(section, faults=faults, notes=notes, changes=changes))


def _key(problem: Problem) -> tuple[str, ...]:
    """Without its line, which an edit above it moves."""
    return problem.place.file, problem.message, problem.text


def _entries(sections: list[Section]) -> dict[tuple[str, ...], Problem]:
    return {_key(p): p for s in sections for p in (*s.faults, *s.notes, *s.changes)}
