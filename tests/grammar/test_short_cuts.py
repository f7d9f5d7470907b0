"""Triggers, windows, filters and memos are only for speed: they must change no result."""

import datetime
import json
import os
import random
from collections import Counter

import pytest

from fsttimex.engine import vocabulary
from fsttimex.engine.cues import span_in
from fsttimex.engine.rule import VETOED
from fsttimex.engine.stage import Stage
from fsttimex.engine.tokens import cut
from fsttimex.grammar.compile import cascade as compiler
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.load.language import load_language
from fsttimex.grammar.sources import SourceFile
from fsttimex.results.analysis import analyse
from fsttimex.settings import Options
from fsttimex.workbench.examples import read_example

GRAMMARS = int(os.environ.get("FSTTIMEX_RANDOM_GRAMMARS", "60"))


class WholeTextStage(Stage):
    """It tries every rule on all of the text."""

    def candidates(self, symbols, _triggers):
        return [
            (-match.length, -index, match.start, match)
            for index, rule in enumerate(self.rules)
            for match in rule.matches[symbols.translate(rule.alphabet)]
        ]


def first_cue_in_whole_text(finder, symbols, place):
    for cue in reversed(finder.cues):
        pattern = cue.spans.function.loaded.args[0]
        if span := span_in(pattern, place, symbols.translate(cue.alphabet)):
            return cue.cue, place + span[0], place + span[1]
    return None


def assert_as_in_whole_text(cascade, text):
    """Gives the phrases and the cues that were found."""
    scan, losses, all_losses = cascade.scan(text), [], []
    whole = cascade.stages._replace(stages=[WholeTextStage(*s) for s in cascade.stages.stages])
    phrases = whole.phrases(scan, [], cascade.vocabulary.values, all_losses)
    assert cascade.phrases(scan) == cascade.phrases(scan, losses) == phrases, text
    assert losses == all_losses, text
    places = [(finder, place) for finder in cascade.cues for place in range(len(scan.tokens) + 1)]
    cues = [first_cue_in_whole_text(finder, scan.symbols, place) for finder, place in places]
    assert [finder.at(scan.symbols, place) for finder, place in places] == cues, text
    return phrases, list(filter(None, cues))


class RandomLanguage:
    """Few words, so that long rules, open classes, chains of phrases and vetoes all meet."""

    WORDS = ("a", "b", "c", "d", "the", "walked", "other", "7", "12", ",")
    CLASSES = ("AB", "LONG", "DIGITS", "VERB", "FUNCTION_WORD", "ANY", "WORD", "BREAK")

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.phrases = []

    def atom(self):
        choose = self.chance.choice
        word = choose([f'"{choose(self.WORDS)}"', choose(self.CLASSES)])
        case = choose([""] * 9 + [":title"])
        return choose([word + case, word, choose(self.phrases or [word])])

    def part(self, depth):
        if not depth:
            return self.atom()
        inner, most = self.pattern(depth - 1), self.chance.choice([2, 3, 9, 20])
        forms = [
            f"({inner} | {self.pattern(depth - 1)})",
            f"({inner})? {self.atom()}",
            f"{self.atom()} ({inner})?",
            f"({inner}){{1,3}}",
            f"{self.atom()} ANY{{{most}}}",
            f"{self.atom()} ANY{{0,{most}}} {self.atom()}",
            f"!({inner}) {self.atom()}",
            f"{self.atom()} &({inner})",
            f"{self.atom()} ~ {self.atom()}",
            f"{self.atom()} ~",
        ]
        return self.chance.choice([*forms, *(self.atom() for _ in forms)])

    def pattern(self, depth=2):
        return " ".join(self.part(depth) for _ in range(self.chance.choice([1, 1, 1, 2])))

    def contexts(self):
        keys = ("left", "right", "not_left", "not_right")
        return {key: self.pattern(1) for key in keys if self.chance.random() < 0.2}

    def rule(self, name):
        made = {"makes": self.chance.choice(["DATE", "PIECE", "OTHER"]), "means": "year(2000)"}
        result = self.chance.choice([made, made, made, {"veto": "true"}])
        return {"name": name, "match": self.pattern(), **self.contexts(), **result}

    def cue(self, name):
        key = self.chance.choice(["match", "left", "right"])
        return {"name": name, "signals": "past", key: self.pattern(), **self.contexts()}

    def files(self):
        classes = {
            "AB": {"words": "a, b"},
            "LONG": {"words": "c, a b, d the c"},
            "DIGITS": {"digits": "1..9"},
            "VERB": {"endings": "ed"},
            "FUNCTION_WORD": {"words": "the"},
        }
        stages = [f"stage{n}" for n in range(self.chance.choice([1, 2, 3, 4, 10]))]
        contents = {"cues": {"cues": [self.cue(f"cue-{n}") for n in range(3)]}}
        for stage in stages:
            rules = [self.rule(f"{stage}-{n}") for n in range(self.chance.randint(1, 3))]
            contents[stage] = {"rules": rules}
            self.phrases += [rule["makes"] for rule in rules if "makes" in rule]
        rules.append({"name": "tag", "match": "d d", "makes": "DATE", "means": "year(2000)"})
        contents["manifest"] = {"stages": stages, "tags": ["DATE"]}
        named = [("lexicons", "words", {"classes": classes})]
        named += [("grammar", name, content) for name, content in contents.items()]
        return tuple(
            SourceFile("xx", folder, name, name, json.dumps({"format": 1} | tree).encode(), False)
            for folder, name, tree in named
        )

    def text(self):
        words = [*self.WORDS, "A", "Other", *["other"] * self.chance.choice([0, 5, 40])]
        blanks = [" "] * 20 + ["", "\n\n"]
        choose = self.chance.choice
        return "".join(choose(words) + choose(blanks) for _ in range(choose([1, 5, 60])))


def test_windows_give_what_the_whole_text_gives_for_any_grammar():
    seen = Counter()
    for seed in range(GRAMMARS):
        language = RandomLanguage(seed)
        cascade = compiler.compile_files("xx", language.files(), "timex2")
        for _ in range(12):
            phrases, cues = assert_as_in_whole_text(cascade, language.text())
            seen["cues"] += len(cues)
            seen["vetoes"] += sum(phrase.kind == VETOED for phrase in phrases)
            seen["long"] += sum(phrase.end - phrase.start > 9 for phrase in phrases)
            seen["chains"] += sum(len(p.parts) < p.end - p.start for p in phrases)
    assert min(seen.values()) > GRAMMARS / 2, seen


def example_texts(lang):
    language = load_language(lang, Grammar().files(lang), [])
    examples = (example for rule in language.rules + language.cues for example in rule.examples)
    return [read_example(example.text)[0] for example in examples]


def spliced(texts):
    """The start of each text before the end of another, which puts words in new company."""
    chance = random.Random(0)
    for text in texts:
        first, second = cut(text), cut(" " + chance.choice(texts))
        yield "".join(first[: chance.randrange(len(first))] + second[chance.randrange(4) :])


@pytest.mark.parametrize(("lang", "scheme"), [("it", "timex2"), ("en", "timex3")])
def test_windows_give_what_the_whole_text_gives_for_the_built_in_grammar(lang, scheme):
    cascade, texts = Grammar().cascade(lang, scheme), example_texts(lang)
    for text in [*texts[::2], *spliced(texts[1::2])]:
        assert_as_in_whole_text(cascade, text)


def test_a_veto_takes_effect_after_the_last_rule_that_makes_anything(tmp_path):
    (folder := tmp_path / "grammar" / "en").mkdir(parents=True)
    veto = {"name": "band-name", "left": "band", "match": "DATE", "veto": "true"}
    (folder / "links.yaml").write_text(json.dumps({"format": 1, "rules": [veto]}))
    cascade = Grammar(tmp_path).cascade("en", "timex2")
    assert cascade.find(cascade.scan("The choir next Tuesday played"))
    assert not cascade.find(cascade.scan("The band next Tuesday played"))


def decisions(cascade, text):
    return analyse(cascade, text, datetime.date(2019, 3, 14), Options()).timexes


def test_memos_that_overflow_are_emptied_and_change_no_result(monkeypatch):
    texts = example_texts("it")
    expected = [decisions(Grammar().cascade("it", "timex2"), text) for text in texts]
    monkeypatch.setattr(vocabulary, "_KNOWN_BYTES", 2_000)
    monkeypatch.setattr(compiler, "REMEMBERED_RUNS", 2)
    cramped = compiler.compile_files("it", Grammar().files("it"), "timex2")
    assert [decisions(cramped, text) for text in texts] == expected
    assert max(len(rule.matches) for stage in cramped.stages.stages for rule in stage.rules) == 2
    cramped.scan("z" * 2_000)
    assert not cramped.vocabulary._known
