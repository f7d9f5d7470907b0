"""Compiles a checked language into the cascade that runs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import regex

from fsttimex.cascade.cascade import Cascade
from fsttimex.cascade.cues import Cue, CuePattern, Cues, Signal
from fsttimex.cascade.numerals import NUMERAL, NUMERAL_STEM, Compounds
from fsttimex.cascade.stage import VETOED, CompiledRule, Group, Stage
from fsttimex.cascade.vocabulary import (
    LITERAL,
    MAX_DIGITS,
    VARIANTS,
    Lexicon,
    NumberClass,
    Readings,
    Vocabulary,
)
from fsttimex.rules.alphabet import Alphabet, Symbols, character_class
from fsttimex.rules.checking import Action, Checked, check_language
from fsttimex.rules.loading import load_language
from fsttimex.rules.lowering import Lowering
from fsttimex.rules.model import HEAD, Language, Rule
from fsttimex.rules.problems import GrammarError, Problem
from fsttimex.rules.reach import Reach
from fsttimex.rules.sources import SourceFile
from fsttimex.rules.syntax import ANY, BREAK, atoms

_STANDING = (Signal.HABIT, Signal.ASIDE)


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
    reach = Reach(language, rules)

    # Sorted, so that the tokens which stay in a window are one range of symbols, as are triggers.
    token_kinds = sorted(
        set(lexicon.all_readings()),
        key=lambda kind: (bool(kind & reach.triggers), bool(kind & reach.connecting), sorted(kind)),
    )
    made = sorted({VETOED, *(rule.makes for rule in rules if rule.makes)})
    symbols = Symbols(token_kinds + [frozenset({name, ANY}) for name in made])
    window_end, window_start = _window_patterns(Symbols(token_kinds), reach, set(made))
    return Cascade(
        Vocabulary(lexicon, {kind: index for index, kind in enumerate(token_kinds)}),
        [_stage(stage, checked.actions, symbols) for stage in stages if stage],
        _cues(cues, symbols),
        {name: (len(token_kinds) + index) * VARIANTS for index, name in enumerate(made)},
        frozenset(map(str, language.tags)),
        frozenset(name for name, spec in language.classes.items() if spec.trigger),
        window_end,
        window_start,
        language.date_order,
    )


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
        {
            ending: frozenset().union(*(endings.get(ending[n:], ()) for n in range(len(ending))))
            for ending in endings
        },
        {key: frozenset(names) for key, names in exceptions.items()},
        [NumberClass(n, c.digits, c.width or any_width) for n, c in classes.items() if c.digits],
        [NumberClass(n, c.spelled, any_width) for n, c in classes.items() if c.spelled],
        Compounds(pieces),
    )


def _window_patterns(
    tokens: Symbols, reach: Reach, made: set[str]
) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    breaks = set(tokens.having(BREAK))

    def codes(readings: Iterable[str]) -> set[int]:
        return {code for reading in readings for code in tokens.having(reading)} - breaks

    inner = codes(reach.connecting | reach.triggers)
    unlisted = character_class(set(range(tokens.count)) - inner - breaks)

    def beside(readings: frozenset[str], form: str) -> str:
        found = inner if readings & made else codes(readings)
        return form.format(character_class(found)) if readings else ""

    steps = [f"{character_class(inner)}+"]
    steps += sorted(
        f"{beside(before, '(?<={})')}{unlisted}{{1,{width}}}{beside(after, '(?={})')}"
        for before, width, after in reach.bridges
    )
    run = f"(?:{'|'.join(steps)})*+"
    return regex.compile(character_class(codes(reach.triggers)) + run), regex.compile(f"(?r){run}")


def _stage(rules: list[Rule], actions: dict[str, Action], symbols: Symbols) -> Stage:
    alphabet = Alphabet(symbols, rules)
    needs = [0] * alphabet.size
    compiled = []
    for index, rule in enumerate(rules):
        mandatory = alphabet.mandatory(rule.positive)
        for row in range(3):
            for letter in mandatory[min(row, len(mandatory) - 1)]:
                needs[letter] |= 1 << (row * len(rules) + index)
        groups: list[Group] = []
        pattern = regex.compile(alphabet.rule_regex(rule, groups), regex.POSIX)
        slots, when, means = actions[rule.name]
        compiled.append(
            CompiledRule(
                rule.name,
                str(rule.place),
                pattern,
                tuple(groups),
                len(slots),
                when,
                means,
                VETOED if rule.veto else rule.makes,
                slots[:1] == (HEAD,),
                tuple(slots.index(name) for name in rule.nested),
                rule.link,
            )
        )
    return Stage(compiled, alphabet.table, {chr(letter): bits for letter, bits in enumerate(needs)})


def _cues(cues: list[Rule], symbols: Symbols) -> Cues:
    alphabet = Alphabet(symbols, cues)

    def pattern(chosen: list[Rule], flags: str = "") -> CuePattern:
        options = "|".join(f"({alphabet.rule_regex(cue, [])})" for cue in chosen) or "(?!)"
        described = (Cue(cue.name, str(cue.place), Signal(str(cue.signals))) for cue in chosen)
        return CuePattern(regex.compile(flags + options), tuple(described))

    anywhere = [cue for cue in cues if "match" in cue.patterns]
    before = [cue for cue in cues if cue not in anywhere and "left" in cue.patterns]
    after = [cue for cue in cues if cue not in anywhere and cue not in before]
    return Cues(
        alphabet.table,
        backward=pattern(anywhere, "(?r)"),
        forward=pattern(anywhere),
        sentence_ends=pattern([cue for cue in anywhere if cue.signals == Signal.SENTENCE]),
        tense_before=pattern([cue for cue in before if cue.signals not in _STANDING]),
        tense_after=pattern([cue for cue in after if cue.signals not in _STANDING]),
        standing_before=pattern([cue for cue in before if cue.signals in _STANDING]),
        standing_after=pattern([cue for cue in after if cue.signals in _STANDING]),
    )
