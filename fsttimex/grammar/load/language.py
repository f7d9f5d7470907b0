"""Reads one language's files, built-in first, and lays the overlay over them."""

from __future__ import annotations

import re
from typing import Any

from fsttimex.decoding import decode
from fsttimex.errors import FsttimexError
from fsttimex.grammar.load import schema
from fsttimex.grammar.load.expansion import Expansion
from fsttimex.grammar.load.lexicons import add_lexicon
from fsttimex.grammar.load.preferences import add_preferences
from fsttimex.grammar.load.shapes import Record, conform
from fsttimex.grammar.model import PATTERN_KEYS, Entry, Example, Language, NamedFormula, Rule
from fsttimex.grammar.problems import Place, Problem, unknown
from fsttimex.grammar.sources import GRAMMAR, LEXICONS, SourceFile
from fsttimex.grammar.syntax.parser import RuleSyntaxError, parse_expression, parse_pattern
from fsttimex.grammar.syntax.trees import captures_in
from fsttimex.grammar.syntax.yaml_tree import Entries, Text, read_yaml, text_at

MANIFEST = "manifest"


def read_file(file: SourceFile, shape: Record, problems: list[Problem]) -> Any:
    """The part of the file that fits its schema; None if there is none."""
    try:
        text = decode(file.content, file.path)
    except FsttimexError as error:
        problems.append(Problem(Place(file.path, 1), str(error).removeprefix(f"{file.path}: ")))
        return None
    tree = read_yaml(file.path, text, problems)
    return tree if tree is not None and conform(tree, shape, problems) else None


def load_lexicons(name: str, files: tuple[SourceFile, ...], problems: list[Problem]) -> Language:
    language = Language(name)
    for file in files:
        if file.folder == LEXICONS and (tree := read_file(file, schema.LEXICON, problems)):
            add_lexicon(tree, language.classes, problems)
    return language


def load_language(name: str, files: tuple[SourceFile, ...], problems: list[Problem]) -> Language:
    language = load_lexicons(name, files, problems)
    for file in files:
        if file.language != name and (tree := read_file(file, schema.PREFERENCES, problems)):
            add_preferences(tree, language, problems, own=not file.built_in)
    files = tuple(file for file in files if file.language == name)
    grammar_files = [file for file in files if file.folder == GRAMMAR]
    manifests = [file for file in grammar_files if file.name == MANIFEST]
    stage_files = [file for file in grammar_files if file.name != MANIFEST]
    if not manifests:
        message = f"`{name}` is a new language, so it needs {GRAMMAR}/{name}/{MANIFEST}.yaml"
        problems.append(Problem(Place(files[0].path, 1), message))
        return language
    _read_manifests(manifests, {file.stage for file in stage_files}, language, problems)
    trees = [(file, read_file(file, schema.STAGE, problems)) for file in stage_files]
    trees = [(file, tree) for file, tree in trees if tree]
    for _, tree in trees:
        for defined, lines in tree.get("define", {}).items():
            joined = lines if isinstance(lines, Text) else text_at(" | ".join(lines), lines.place)
            language.definitions[defined] = joined
        for heading, text in tree.get("formulas", {}).items():
            formula, *parameters = re.findall(r"\w+", heading)
            language.formulas[formula] = NamedFormula(heading, tuple(parameters), text)
    _place_stages(trees, language, problems)
    reader = _RuleReader(language, problems)
    for file, tree in trees:
        reader.add_stage_file(file, tree)
    return language


def _read_manifests(
    files: list[SourceFile], present: set[str], language: Language, problems: list[Problem]
) -> None:
    manifest: dict[str, Any] = {}
    for file in files:
        manifest.update(read_file(file, schema.MANIFEST, problems) or {})
    for key in ("stages", "tags"):
        if not manifest.get(key):
            problems.append(Problem(Place(files[-1].path, 1), f"the key `{key}` is missing"))
    for key, stages in (("stages", language.stages), ("answers", language.answer_stages)):
        for stage in manifest.get(key, ()):
            if stage not in present:
                problems.append(Problem(stage.place, unknown("stage file", stage, present), stage))
            stages[str(stage)] = []
    language.answer_tags = manifest.get("answer_tags", [])
    language.tags = manifest.get("tags", [])
    language.date_order = str(manifest.get("date_order", language.date_order))
    language.example_date = manifest.get("example_date")


def _place_stages(
    trees: list[tuple[SourceFile, Any]], language: Language, problems: list[Problem]
) -> None:
    """Put each stage that the manifest does not list behind the one that it names."""
    order = list(language.all_stages)
    waiting = [(file, tree) for file, tree in trees if file.stage not in order and "rules" in tree]
    while ready := [pair for pair in waiting if pair[1].get("after") in order]:
        for file, tree in ready:
            order.insert(order.index(tree["after"]) + 1, file.stage)
        waiting = [(file, tree) for file, tree in waiting if file.stage not in order]
    for file, tree in waiting:
        message = unknown("stage", tree.get("after", file.stage), order)
        if "after" not in tree:
            message += f" (name the file after one of {', '.join(order)}, or add `after:`)"
        problems.append(Problem(tree.get("after", tree).place, message))
        order.append(file.stage)
    first = min(map(order.index, language.answer_stages), default=len(order))
    language.stages = {name: [] for name in order[:first]}
    language.answer_stages = {name: [] for name in order[first:]}


class _RuleReader:
    def __init__(self, language: Language, problems: list[Problem]) -> None:
        self._language = language
        self._problems = problems
        for text in language.definitions.values():
            self._parsed("match", text, [])
        for formula in language.formulas.values():
            self._parsed("means", formula.text, [])

    def add_stage_file(self, file: SourceFile, tree: Any) -> None:
        for name in tree.get("disable", ()):
            if found := self._find(name):
                del found[0][found[1]]
            else:
                known = [rule.name for rule in self._language.all_rules]
                self._problems.append(Problem(name.place, unknown("rule", name, known), name))
        for key, rules in (
            ("rules", self._language.all_stages.get(file.stage, [])),
            ("cues", self._language.cues),
        ):
            # A user's rules come before the built-in ones, so that they win ties.
            position = len(rules) if file.built_in else 0
            for spec in tree.get(key, ()):
                if rule := self._rule(spec, file):
                    position += self._insert(rule, rules, position)

    def _find(self, name: str) -> tuple[list[Rule], int] | None:
        for rules in (*self._language.all_stages.values(), self._language.cues):
            for index, rule in enumerate(rules):
                if rule.name == name:
                    return rules, index
        return None

    def _insert(self, rule: Rule, rules: list[Rule], position: int) -> bool:
        if found := self._find(rule.name):
            home, index = found
            if rule.built_in or not home[index].built_in:
                message = f"duplicate rule name `{rule.name}`, also at {home[index].place}"
                self._problems.append(Problem(rule.place, message))
                return False
            if home is rules:
                rules[index] = rule
                return False
            del home[index]
        rules.insert(position, rule)
        return True

    def _rule(self, spec: Any, file: SourceFile) -> Rule | None:
        entries: list[Entry] = []
        source = {str(key): text for key, text in spec.items() if isinstance(text, Text)}
        for key in (*PATTERN_KEYS, "when", "means"):
            lines = [source[key]] if key in source else spec.get(key, [])
            if lines and key not in source:
                sign = " and " if key == "when" else " | "
                source[key] = text_at(sign.join(lines), lines[0].place)
            entries += [Entry(key, line, self._parsed(key, line, entries)) for line in lines]
        if any(entry.tree is None for entry in entries):
            self._language.unread.add(source.get("makes", ""))
            return None
        plain: dict[str, Any] = {
            key: str(source[key]) for key in ("makes", "link", "scheme", "signals") if key in source
        }
        return Rule(
            str(spec["name"]),
            spec.place,
            file.built_in,
            source,
            {},
            [_example(node) for node in spec.get("examples", ())],
            veto=source.get("veto", "").lower() == "true",
            nested=tuple(spec.get("nested", ())),
            **plain,
        ).built_from(entries)

    def _parsed(self, key: str, text: Text, before: list[Entry]) -> Any:
        try:
            if key in PATTERN_KEYS:
                return Expansion(self._language).pattern(parse_pattern(text))
            patterns = (entry.tree for entry in before if entry.key in PATTERN_KEYS and entry.tree)
            captures = {part.name for pattern in patterns for part in captures_in(pattern)}
            return Expansion(self._language, captures).expression(parse_expression(text), {})
        except RuleSyntaxError as error:
            self._problems.append(Problem(text.place, str(error), text))
            return None


def _example(node: Any) -> Example:
    spec: Any = node if isinstance(node, Entries) else {"text": node}
    return Example(*(spec.get(key) for key in Example._fields))
