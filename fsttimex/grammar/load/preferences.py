"""Reads the strengths of the resolver's preferences, which all languages share."""

from __future__ import annotations

from typing import Any

from fsttimex.grammar.load.rules import read_example
from fsttimex.grammar.model import Language, Preference
from fsttimex.grammar.problems import Problem, unknown
from fsttimex.settings import DOMAINS


def add_preferences(tree: Any, language: Language, problems: list[Problem], *, own: bool) -> None:
    """A user's `own` file can only change the preferences that are built in."""
    for name, spec in tree["preferences"].items():
        if own and name not in language.preferences:
            message = unknown("preference", name, language.preferences)
            problems.append(Problem(name.place, message, name))
            continue
        preference = language.preferences.setdefault(str(name), Preference(str(name), name.place))
        for domain in DOMAINS:
            if strength := spec.get(domain, spec.get("strength")):
                preference.strengths[domain] = float(strength)
        preference.examples += map(read_example, spec.get("examples", {}).get(language.name, ()))
