"""Narrows a check to the rules, cues and preferences that a user names, or to their files."""

from __future__ import annotations

from collections.abc import Sequence

from fsttimex.grammar.load.language import load_lexicons
from fsttimex.grammar.model import Preference, Rule
from fsttimex.grammar.sources import LEXICONS
from fsttimex.grammar.syntax.trees import atoms
from fsttimex.workbench.trials import Bench


def selected(bench: Bench, names: Sequence[str], paths: Sequence[str]) -> list[Rule | Preference]:
    """A lexicon has no examples, so it stands for the rules that use its classes."""
    lexicons = tuple(f for f in bench.files if f.path in paths and f.folder == LEXICONS)
    classes = load_lexicons(bench.language.name, lexicons, []).classes

    def is_wanted(owner: Rule | Preference) -> bool:
        places = [owner.place, *(example.text.place for example in owner.examples)]
        patterns = owner.patterns.values() if classes and isinstance(owner, Rule) else ()
        return (
            owner.name in names
            or any(place.file in paths for place in places)
            or any(atom.name in classes for pattern in patterns for atom in atoms(pattern))
        )

    return list(filter(is_wanted, bench.owners))
