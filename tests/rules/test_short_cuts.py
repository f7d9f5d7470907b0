"""Windows and the filter by pairs are only for speed: they must change no result."""

import pytest

from fsttimex.rules.examples import read_example
from fsttimex.rules.grammar import Grammar
from fsttimex.rules.loading import load_language


def outline(phrases, tags):
    return [(p.start, p.end, p.value, p.link) for p in phrases if getattr(p, "kind", "") in tags]


@pytest.mark.parametrize("scheme", ["timex2", "timex3"])
@pytest.mark.parametrize("lang", ["it", "en"])
def test_windows_find_what_parsing_the_whole_text_finds(lang, scheme):
    grammar = Grammar()
    cascade = grammar.cascade(lang, scheme)
    rules = load_language(lang, grammar.files(lang), []).rules
    texts = [read_example(example.text)[0] for rule in rules for example in rule.examples]
    for first, second in zip(texts, reversed(texts), strict=True):
        scan = cascade.scan(f"{first} {second}")
        whole = cascade.stages.parse(
            scan.symbols, list(scan.tokens), 0, cascade.vocabulary.values, []
        )
        assert outline(cascade.find(scan), cascade.tags) == outline(whole, cascade.tags), first
