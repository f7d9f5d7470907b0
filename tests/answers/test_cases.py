"""Whole answers in sentences as people write them: each line of the two files beside this one."""

from pathlib import Path

import pytest

from bench.whens import failures, records
from fsttimex import Tagger
from fsttimex.results.answer_notation import attributes_of


def cases(lang):
    date, settings = None, {}
    for line in Path(__file__).with_name(f"{lang}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            date, *pairs = line[1:].split()
            settings = {k: int(v) if v.isdigit() else v for k, v in (p.split("=") for p in pairs)}
        elif line and not line.startswith("#"):
            text, _, expected = line.partition(" =>")
            yield text.replace("\\n", "\n"), date, settings, expected.strip()


def in_short(whens):
    return " | ".join(" ".join(filter(None, (attributes_of(w)[0], w.role))) for w in whens)


@pytest.mark.parametrize("scheme", ["timex2", "timex3"])
@pytest.mark.parametrize("lang", ["en", "it"])
def test_each_text_has_its_answers(lang, scheme):
    wrong = []
    for text, date, settings, expected in cases(lang):
        found = in_short(Tagger(lang, scheme=scheme, **settings).extract(text, date))
        untagged = scheme == "timex3" and " age" in expected  # TIMEX3 leaves most ages out
        wrong += [f"{text} => {found}"] * (found != expected and not untagged)
    assert wrong == []


@pytest.mark.parametrize("lang", ["en", "it"])
def test_answers_are_in_order_and_hold_their_tags(lang):
    tagger = Tagger(lang)
    for text, date, _, _ in cases(lang):
        whens, timexes = tagger.extract(text, date), tagger.annotate(text, date)
        assert [when.start for when in whens] == sorted(when.start for when in whens), text
        for when in whens:
            assert text[when.start : when.end] == when.text
            assert when.text in when.sentence, text
            assert when.timexes, text
            assert all(t in timexes and t.start < when.end for t in when.timexes), text
            assert not (when.earliest and when.latest) or when.earliest <= when.latest, text


def test_the_shared_cases_are_right(shared):
    assert failures(records(shared / "whens.jsonl")) == []


def test_the_table_in_the_manual_is_true():
    page = (Path(__file__).parents[2] / "docs" / "extract.md").read_text(encoding="utf-8")
    table = page.partition("| Answer |\n|---|---|---|---|\n")[2].partition("\n\n")[0]
    rows = [[cell.strip() for cell in row.split("|")[2:5]] for row in table.splitlines()]
    assert rows
    for english, italian, answers in rows:
        for lang, text in (("en", english), ("it", italian)):
            found = in_short(Tagger(lang, prefer="future").extract(text, "2019-03-14"))
            assert found == answers.replace("`", "").replace(";", " |"), text
