"""Validates a language's files and runs all its examples."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fsttimex.document_date import parse_document_date
from fsttimex.engine.cascade import Cascade
from fsttimex.engine.rule import Item
from fsttimex.errors import FsttimexError
from fsttimex.grammar.check.rules import check_language
from fsttimex.grammar.compile.cascade import compile_language
from fsttimex.grammar.load.language import load_language
from fsttimex.grammar.model import Example, Language, Rule
from fsttimex.grammar.problems import Problem
from fsttimex.grammar.sources import SourceFile
from fsttimex.results.analysis import Analysis, analyse
from fsttimex.settings import SCHEMES, Options
from fsttimex.workbench.examples import MarkupError, agrees, read_example, write_example


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)  # no faults: they leave the status alone
    rules: int = 0
    examples: int = 0
    gaps: int = 0


def check(name: str, files: tuple[SourceFile, ...]) -> Report:
    report = Report()
    language = load_language(name, files, report.problems)
    checked = check_language(language, report.problems)
    report.rules = len(language.rules + language.cues)
    # Examples run without the faulty rules. A fault among the built-in ones would fail them all.
    built_in = {file.path for file in files if file.built_in}
    if language.tags and not any(problem.place.file in built_in for problem in report.problems):
        for stage in (*language.stages.values(), language.cues):
            stage[:] = [rule for rule in stage if rule.name not in checked.faulty]
        cascades = {scheme: compile_language(language, checked, scheme) for scheme in SCHEMES}
        for rule in language.rules + language.cues:
            _run_examples(rule, language, cascades, report)
    report.problems = list(dict.fromkeys(report.problems))
    return report


def _run_examples(
    rule: Rule, language: Language, cascades: dict[str, Cascade], report: Report
) -> None:
    exercised = False
    for example in rule.examples:
        report.examples += 1
        options = Options(example.scheme or rule.scheme or SCHEMES[0], example.domain or "auto")
        date = example.date or language.example_date
        try:
            text, expected = read_example(example.text)
            moment = parse_document_date(str(date)) if date else None
        except (MarkupError, FsttimexError) as error:
            report.problems.append(
                Problem(example.text.place, f"{rule.name}: {error}", example.text)
            )
            exercised = True
            continue
        cascade = cascades[options.scheme]
        analysis = analyse(cascade, text, moment, options, explain=True)
        exercised |= rule.name in _rules_used(cascade, analysis)
        passed = agrees(expected, analysis.timexes)
        _record(rule, example, passed, write_example(text, analysis.timexes), report)
    if not exercised:
        cause = "it matches none, or another rule wins" if rule.examples else "it has none"
        message = f"{rule.name}: no example exercises it: {cause}"
        report.problems.append(Problem(rule.place, message))


def _record(rule: Rule, example: Example, passed: bool, found: str, report: Report) -> None:
    place = example.text.place
    if example.gap and passed:
        report.notes.append(Problem(place, f"{rule.name}: this known gap is closed", example.text))
    elif example.gap:
        report.gaps += 1
    elif not passed:
        message = (
            f"{rule.name}: the example fails\n    expected: {example.text}\n    found:    {found}"
        )
        report.problems.append(Problem(place, message))


def _rules_used(cascade: Cascade, analysis: Analysis) -> set[str]:
    return {*_rule_names(cascade.phrases(analysis.scan, losses=[])), *(analysis.cues_used or ())}


def _rule_names(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if not isinstance(item, str):
            yield item.rule.name
            yield from _rule_names(item.parts)
