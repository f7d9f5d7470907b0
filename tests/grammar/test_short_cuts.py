"""Windows, filters and caches are only for speed: they must change no result."""

import datetime
import random
import sys

import pytest

from fsttimex.engine import matching, vocabulary
from fsttimex.engine.matching import Outline
from fsttimex.engine.tokens import cut
from fsttimex.grammar.compile import cues as cue_compiler
from fsttimex.grammar.compile import pair_filter as needs
from fsttimex.grammar.compile.alphabet import Alphabet
from fsttimex.grammar.compile.cascade import compile_files
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.load.language import load_language
from fsttimex.results.analysis import analyse
from fsttimex.settings import Options
from fsttimex.workbench.examples import read_example


def example_texts(lang):
    language = load_language(lang, Grammar().files(lang), [])
    examples = (example for rule in language.rules + language.cues for example in rule.examples)
    return [read_example(example.text)[0] for example in examples]


def outline(phrases, tags):
    return [(p.start, p.end, p.value, p.link) for p in phrases if getattr(p, "kind", "") in tags]


@pytest.mark.parametrize("scheme", ["timex2", "timex3"])
@pytest.mark.parametrize("lang", ["it", "en"])
def test_windows_find_what_parsing_the_whole_text_finds(lang, scheme):
    cascade = Grammar().cascade(lang, scheme)
    texts = example_texts(lang)
    pairs = [f"{first} {second}" for first, second in zip(texts, reversed(texts), strict=True)]
    for text in [*pairs, *spliced(texts)]:
        scan = cascade.scan(text)
        everything = [(0, len(scan.tokens))]
        whole = cascade.stages.phrases(scan, everything, cascade.vocabulary.values, [])
        assert outline(cascade.find(scan), cascade.tags) == outline(whole, cascade.tags), text


def compiled_without_filters(lang, monkeypatch):
    """It tries every rule on whole runs, and every cue at every place."""
    anything = (needs._Pair(-1, -1),)
    whole_runs = Outline(0, "", "", sys.maxsize, sys.maxsize)
    monkeypatch.setattr(needs, "_pairs_of_branches", lambda *_: [anything])
    monkeypatch.setattr(Alphabet, "outline", lambda *_: whole_runs)
    monkeypatch.setattr(cue_compiler, "outermost", lambda _, __, count: [-1] * count)
    monkeypatch.setattr(cue_compiler, "needed", lambda *_: [])
    return compile_files(lang, Grammar().files(lang), "timex2")


def spliced(texts):
    """The start of each text before the end of another, which puts words in new company."""
    chance = random.Random(0)
    for text in texts:
        first, second = cut(text), cut(" " + chance.choice(texts))
        yield "".join(first[: chance.randrange(len(first))] + second[chance.randrange(4) :])


def decisions(cascade, text):
    analysis = analyse(cascade, text, datetime.date(2019, 3, 14), Options(), explain=True)
    return analysis.timexes, [mention.reasons for mention in analysis.mentions]


@pytest.mark.parametrize("lang", ["it", "en"])
def test_filters_leave_out_no_rule_and_no_cue_that_matches(lang, monkeypatch):
    filtered = Grammar().cascade(lang, "timex2")
    plain = compiled_without_filters(lang, monkeypatch)
    texts = example_texts(lang)
    for text in [*texts, *spliced(texts)]:
        assert decisions(filtered, text) == decisions(plain, text), text


def test_caches_that_overflow_are_emptied_and_change_no_result(monkeypatch):
    texts = example_texts("it")
    expected = [decisions(Grammar().cascade("it", "timex2"), text) for text in texts]
    monkeypatch.setattr(vocabulary, "_KNOWN_BYTES", 2_000)
    monkeypatch.setattr(matching, "_REMEMBERED_RUNS", 2)
    cramped = compile_files("it", Grammar().files("it"), "timex2")
    assert [decisions(cramped, text) for text in texts] == expected
    cramped.scan("z" * 2_000)
    assert not cramped.vocabulary._known
