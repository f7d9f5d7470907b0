"""Loads a language with its faults, and runs single examples against it."""

from __future__ import annotations

import datetime
from functools import cached_property
from typing import NamedTuple

from fsttimex.document_date import parse_document_date
from fsttimex.engine.cascade import Cascade
from fsttimex.grammar.check.rules import check_language
from fsttimex.grammar.compile.cascade import compile_language
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.load.language import load_language
from fsttimex.grammar.model import Example, Preference, Rule
from fsttimex.grammar.problems import Place, Problem
from fsttimex.results.analysis import Analysis, analyse
from fsttimex.results.answers import answer_phrases, answers_of
from fsttimex.settings import SCHEMES, Options
from fsttimex.workbench.examples import agrees, read_example, write_example
from fsttimex.workbench.firings import rules_in


class Trial(NamedTuple):
    owner: str  # the name of the rule, cue or preference
    example: Example
    scheme: str


class Outcome(NamedTuple):
    passed: bool
    found: str  # in the notation of examples
    analysis: Analysis


class Bench:
    """A scheme is compiled only when an example needs it, and without the faulty rules."""

    def __init__(self, grammar: Grammar, name: str) -> None:
        self._grammar = grammar
        self.files = grammar.files(name)
        self.problems: list[Problem] = []
        self.language = load_language(name, self.files, self.problems)
        self.checked = check_language(self.language, self.problems)
        self.all_rules = self.language.all_rules
        for stage in (*self.language.all_stages.values(), self.language.cues):
            stage[:] = [rule for rule in stage if rule.name not in self.checked.faulty]
        self._built_in = {file.path for file in self.files if file.built_in}
        self.overlaid = not all(file.built_in for file in self.files)
        self._of_answers = {rule.name for rule in self.language.answer_rules}
        self._cascades: dict[str, Cascade] = {}

    def is_built_in(self, place: Place) -> bool:
        return place.file in self._built_in

    @property
    def can_run(self) -> bool:
        """A fault among the built-in rules would fail the examples of many others."""
        broken = any(self.is_built_in(problem.place) for problem in self.problems)
        return bool(self.language.tags) and not broken

    @cached_property
    def owners(self) -> list[Rule | Preference]:
        """All that has examples and can run."""
        return [*self.language.all_rules, *self.language.preferences.values()]

    def trials(self, owner: Rule | Preference) -> list[Trial]:
        usual = (owner.scheme if isinstance(owner, Rule) else None) or SCHEMES[0]
        return [Trial(owner.name, each, str(each.scheme or usual)) for each in owner.examples]

    def cascade(self, scheme: str) -> Cascade:
        if not self.problems:
            return self._grammar.cascade(self.language.name, scheme)
        if scheme not in self._cascades:
            self._cascades[scheme] = compile_language(self.language, self.checked, scheme)
        return self._cascades[scheme]

    def run(self, trial: Trial, cascade: Cascade | None = None) -> Outcome:
        """Raises FsttimexError if the example itself cannot be read."""
        example, cascade = trial.example, cascade or self.cascade(trial.scheme)
        date = self._date(example)
        options = Options(trial.scheme, str(example.domain or "auto"), prefer=example.prefer)
        text, expected = read_example(example.text)
        analysis = analyse(cascade, text, date, options, explain=True)
        extracts = trial.owner in self._of_answers
        found = answers_of(cascade, text, analysis, date) if extracts else analysis.timexes
        return Outcome(agrees(expected, found), write_example(text, found), analysis)

    def used(self, trial: Trial, outcome: Outcome) -> set[str]:
        """The rules and cues that had a part in the outcome, vetoes too."""
        cascade, analysis = self.cascade(trial.scheme), outcome.analysis
        phrases = cascade.phrases(analysis.scan)
        if trial.owner in self._of_answers:
            phrases += answer_phrases(cascade, analysis, self._date(trial.example))
        return {*rules_in(phrases), *(analysis.cues_used or ())}

    def _date(self, example: Example) -> datetime.date | None:
        written = example.date or self.language.example_date
        return parse_document_date(str(written)) if written else None
