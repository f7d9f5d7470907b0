"""Compiles a checked language into the cascade that runs."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

import regex

from fsttimex.engine.cascade import Cascade
from fsttimex.engine.lexicon import ANY, LITERAL, MAX_DIGITS, Lexicon, NumberClass, Readings
from fsttimex.engine.matching import Group, Matcher
from fsttimex.engine.numerals import NUMERAL, NUMERAL_STEM, Compounds
from fsttimex.engine.rule import VETOED, CompiledRule, Table
from fsttimex.engine.scan import NO_TRIGGER, TRIGGER
from fsttimex.engine.stage import Stages
from fsttimex.engine.vocabulary import VARIANTS, Vocabulary
from fsttimex.grammar.check.rules import Action, Checked, check_language
from fsttimex.grammar.compile.alphabet import Alphabet, compiled
from fsttimex.grammar.compile.cues import compile_cues
from fsttimex.grammar.compile.lowering import Lowering, without_long_entries
from fsttimex.grammar.compile.open_words import with_gaps_spelled_out
from fsttimex.grammar.compile.pair_filter import needs
from fsttimex.grammar.compile.reach import windows
from fsttimex.grammar.compile.symbols import Symbols
from fsttimex.grammar.compile.triggers import triggers
from fsttimex.grammar.load.language import load_language
from fsttimex.grammar.model import HEAD, Language, Rule
from fsttimex.grammar.problems import GrammarError, Problem
from fsttimex.grammar.sources import SourceFile
from fsttimex.grammar.syntax.trees import atoms
from fsttimex.settings import DOMAINS


def compile_files(name: str, files: tuple[SourceFile, ...], scheme: str) -> Cascade:
    problems: list[Problem] = []
    language = load_language(name, files, problems)
    checked = check_language(language, problems)
    if problems:
        raise GrammarError(problems)
    return compile_language(language, checked, scheme)


def compile_language(language: Language, checked: Checked, scheme: str) -> Cascade:
    lowering = Lowering(language, checked.valued)
    stages = [
        [
            lowering.lower(r, checked.actions[r.name].slots)
            for r in rules
            if r.scheme in (None, scheme)
        ]
        for rules in language.stages.values()
    ]
    rules = [rule for stage in stages for rule in stage]
    cues = [lowering.lower(cue, ()) for cue in language.cues]
    lexicon = _lexicon(language, rules + cues, lowering.accented)
    token_kinds = sorted(set(lexicon.all_readings()), key=sorted)
    made = sorted({VETOED, *(rule.makes for rule in rules if rule.makes)})
    symbols = Symbols(token_kinds + [frozenset({name, ANY}) for name in made])
    codes = {name: (len(token_kinds) + index) * VARIANTS for index, name in enumerate(made)}
    tokens = Symbols(token_kinds)
    cue_patterns, cue_tables = compile_cues(cues, tokens)
    reaching = with_gaps_spelled_out(language, stages)
    letters = _letters(triggers(language, reaching, tokens), cue_tables)
    return Cascade(
        Vocabulary(lexicon, token_kinds, letters),
        windows(language, reaching, tokens),
        _stages(stages, checked.actions, symbols, codes),
        cue_patterns,
        frozenset(map(str, language.tags)),
        frozenset(name for name, spec in language.classes.items() if spec.trigger),
        language.date_order,
        {d: {p.name: p.strengths[d] for p in language.preferences.values()} for d in DOMAINS},
    )


def _letters(starts: int, cue_tables: list[Table]) -> list[str]:
    """Each symbol's letters, in the order of a scan's fields."""
    return [
        chr(code) + (TRIGGER if starts >> code & 1 else NO_TRIGGER) + "".join(map(chr, row))
        for code, row in enumerate(zip(*cue_tables, strict=True))
    ]


def _lexicon(language: Language, rules: list[Rule], accented: set[str]) -> Lexicon:
    words: dict[str, Readings] = defaultdict(dict)
    endings: dict[str, set[str]] = defaultdict(set)
    exceptions: dict[str, set[str]] = defaultdict(set)
    for name, word_class in language.classes.items():
        for keys, value in word_class.words.items():
            if len(keys) == 1 and name != NUMERAL_STEM:
                words[keys[0]][name] = value
        for ending in word_class.endings:
            endings[ending].add(name)
        for key in word_class.exceptions:
            exceptions[key].add(name)
    for atom in (a for rule in rules for p in rule.patterns.values() for a in atoms(p)):
        if atom.literal:
            words[atom.name.removeprefix(LITERAL)][atom.name] = None
    for key in accented & words.keys():  # typed without its accent
        words.setdefault(key.removesuffix("'"), words[key])

    classes = language.classes
    pieces = {
        keys[0].removesuffix("'"): value
        for name in (NUMERAL, NUMERAL_STEM)
        if NUMERAL_STEM in classes and name in classes
        for keys, value in classes[name].words.items()
        if len(keys) == 1 and isinstance(value, int)
    }
    any_width = range(1, MAX_DIGITS + 1)
    return Lexicon(
        dict(words),
        endings,
        dict(exceptions),
        [NumberClass(n, c.digits, c.width or any_width) for n, c in classes.items() if c.digits],
        [NumberClass(n, c.spelled, any_width) for n, c in classes.items() if c.spelled],
        Compounds(pieces),
    )


def _stages(
    stages: list[list[Rule]], actions: dict[str, Action], symbols: Symbols, codes: dict[str, int]
) -> Stages:
    variants = [(n, v) for n, stage in enumerate(stages) for r in stage for v in _variants(r)]
    rules = [
        (rule, _rule(rule, order, stage, actions[rule.name], symbols))
        for order, (stage, rule) in enumerate(variants)
    ]
    return Stages(needs(rules, symbols), codes)


def _variants(rule: Rule) -> list[Rule]:
    """Entries of several words are rare, and a rule is much faster without them."""
    plain = {key: without_long_entries(pattern) for key, pattern in rule.patterns.items()}
    return [rule] if plain == rule.patterns else [rule, replace(rule, patterns=plain)]


def _rule(rule: Rule, order: int, stage: int, action: Action, symbols: Symbols) -> CompiledRule:
    alphabet = Alphabet(symbols, [rule])
    groups: list[Group] = []
    pattern = compiled(alphabet.rule_regex(rule, groups), regex.POSIX)
    slots, when, means = action
    return CompiledRule(
        rule.name,
        str(rule.place),
        order,
        stage,
        alphabet.table,
        Matcher(pattern, groups, alphabet.outline(rule)),
        len(slots),
        when,
        means,
        VETOED if rule.veto else rule.makes,
        slots[:1] == (HEAD,),
        tuple(slots.index(name) for name in rule.nested),
        rule.link,
    )
