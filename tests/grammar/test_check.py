import pytest

from fsttimex import FsttimexError, Tagger

SOUND = {
    "name": "just-now",
    "match": "ahora mismo",
    "makes": "DATE",
    "means": "reference(0)",
    "examples": '["Sale <ahora mismo = PRESENT_REF>."]',
}


def rule(**changes):
    lines = [f"{key}: {text}" for key, text in (SOUND | changes).items() if text is not None]
    return "- " + "\n  ".join(lines) + "\n"


def test_the_built_in_grammar_has_no_fault(command):
    outcome = command("check")
    assert outcome.status == 0, outcome.out
    assert outcome.out.count(" 0 faults") == 2


def test_a_sound_rule_passes(add_rules, check):
    add_rules(rule())
    assert check().status == 0


@pytest.mark.parametrize(
    ("changes", "line", "message"),
    [
        ({"match": "MONHT"}, 2, "unknown class `MONHT`; did you mean `MONTH`?"),
        ({"match": "ahora ("}, 2, "at the end"),
        ({"match": "ahora*"}, 2, "a repeat needs bounds"),
        ({"match": "ahora{1,99}"}, 2, "from 1 to 20"),
        ({"match": "Ahora"}, 2, "ahora:title"),
        ({"match": "ahora?"}, 2, "every part is optional"),
        ({"match": "ahora DATE"}, 2, "no earlier stage makes `DATE`"),
        ({"match": "(" * 50 + "a" + ")" * 50}, 2, "brackets nest deeper"),
        ({"match": "MONTH MONTH", "means": "MONTH"}, 2, "stands more than once"),
        ({"match": '"," ahora'}, 2, "bad YAML"),
        ({"means": "referense(0)"}, 4, "did you mean `reference`?"),
        ({"means": "step(1, WEEKDAY)"}, 4, "unknown capture or constant `WEEKDAY`"),
        ({"means": "offset(1, day)"}, 4, "`offset` needs duration as `length`, but is given unit"),
        ({"means": "month(13)"}, 4, "from 1 to 12"),
        ({"means": "3"}, 4, "must mean a time, duration or set, not number"),
        ({"not_rigth": "no"}, 6, "did you mean `not_right`?"),
        ({"name": "ago"}, 1, "duplicate rule name `ago`"),
        ({"examples": None}, 1, "no example exercises it"),
        ({"examples": "[Nada.]"}, 1, "no example exercises it"),
        ({"examples": '["Sale <ahora mismo = 2019>."]'}, 5, "<ahora mismo = PRESENT_REF"),
        ({"examples": '["Sale ahora mismo."]'}, 5, "the example fails"),
        ({"examples": '["Sale <ahora mismo."]'}, 5, "never closed"),
    ],
)
def test_a_fault_is_named_with_its_line(add_rules, check, changes, line, message):
    above = add_rules(rule(**changes))
    outcome = check()
    assert outcome.status == 1
    assert f"dates.yaml:{above + line}: " in outcome.out
    assert message in outcome.out


def test_all_faults_come_at_once(add_rules, check):
    add_rules(rule(name="a", match="MONHT") + rule(name="b", means="nope(1)"))
    add_rules(rule(name="c") + "  makes: DATE\n", "units")
    report = check().out
    assert all(words in report for words in ("`MONHT`", "`nope`", "duplicate key `makes`"))


def test_a_known_gap_is_counted_until_it_closes(add_rules, check):
    gaps = '{text: "Sale <ya>.", gap: new}, {text: "<Ayer>.", gap: old}'
    add_rules(rule(examples=f'["<Ahora mismo>.", {gaps}]'))
    outcome = check()
    assert outcome.status == 0
    assert "1 known gaps" in outcome.out
    assert "this known gap is closed" in outcome.out


@pytest.mark.parametrize("word", ["no", "on", "null", "20:30", "010", "1e3"])
def test_yaml_does_not_read_words_as_other_types(spanish, write, word):
    write(
        "es/lexicons/es/odd.yaml",
        f"format: 1\nclasses:\n  NAMED_DAY:\n    words:\n      {word}: step(2, day)\n",
    )
    (found,) = Tagger("es", grammar=spanish).annotate(f"Sale {word}", "2019-03-14")
    assert (found.text, found.value) == (word, "2019-03-16")


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("classes: {}", "`format` is missing"),
        ("format: 3\nclasses: {}", "odd.yaml:1"),
        ("", "the file is empty"),
        ("format: 1\nclasses:\n\tA: b", "not tabs"),
        ("[" * 30 + "]" * 30, "nests deeper"),
        (ALIAS_BOMB, "aliases expand"),
        ("format: !!python/object/apply:print [1]", "as a tag"),
        (b"\x00\xff\x00\x81", "not text"),
        ("#" * 5_000_001, "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_by_name(spanish, write, content, message):
    write("es/lexicons/es/odd.yaml", content)
    with pytest.raises(FsttimexError, match=r"odd\.yaml") as caught:
        Tagger(grammar=spanish)
    assert message in str(caught.value)
