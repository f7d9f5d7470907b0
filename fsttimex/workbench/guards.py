"""Finds the guards and preferences that no example needs, by trying the examples without each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from fsttimex.engine.cascade import Cascade
from fsttimex.errors import FsttimexError
from fsttimex.grammar.compile.cascade import variants
from fsttimex.grammar.model import Preference, Rule
from fsttimex.grammar.problems import Problem
from fsttimex.workbench.trials import Bench, Trial


class Guards:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._variants = cache(partial(variants, bench.language, bench.checked))
        self._trials = [trial for owner in bench.owners for trial in bench.trials(owner)]

    def idle(self, rule: Rule) -> Iterator[Problem]:
        """Any rule's example will do, but its own are the likeliest to fail and come first."""
        trials = [trial for trial in self._trials if rule.scheme in (None, trial.scheme)]
        trials.sort(key=lambda trial: trial.owner != rule.name)
        for guard in rule.guards:
            if not self._breaks_one(trials, partial(self._variant, rule.without(guard))):
                message = f"{rule.name}: no example needs this `{guard.key}`"
                yield Problem(guard.text.place, message, guard.text)

    def is_needed(self, preference: Preference) -> bool:
        """Whether one of its own examples fails at strength 0."""
        return self._breaks_one(self._bench.trials(preference), partial(self._off, preference.name))

    def _variant(self, rule: Rule, scheme: str) -> Cascade:
        return self._variants(scheme)(rule)

    def _off(self, preference: str, scheme: str) -> Cascade:
        cascade = self._bench.cascade(scheme)
        strengths = {name: {**row, preference: 0} for name, row in cascade.strengths.items()}
        return replace(cascade, strengths=strengths)

    def _breaks_one(self, trials: Iterable[Trial], changed: Callable[[str], Cascade]) -> bool:
        changed, run = cache(changed), self._bench.run
        for trial in trials:
            try:
                if not run(trial, changed(trial.scheme)).passed and run(trial).passed:
                    return True
            except FsttimexError:  # the example cannot be read, which is a fault of its own
                continue
        return False
