"""A format 1 overlay knew the names of its release, whatever has become of them since."""

import pytest

from fsttimex import Tagger

RULES, WORDS = "grammar/es/dates.yaml", "lexicons/es/mine.yaml"
# The release that today's small language came from.
RELEASE = """
format: 1
classes:
  MES: {words: {mayo: month(5)}}
  PAST_DAY: {words: {ayer: 'step(-1, day)'}}
  THIS_DAY: {words: {'hoy, ahora': 'step(0, day)'}}
  FEAST: {words: {reyes: 'of(day(6), month(1))'}}
  WEEKDAY: {words: {lunes: weekday(1), enero: month(1)}}
define: {SOME_DAY: PAST_DAY | THIS_DAY}
stages:
  units: [{name: amount, match: NUMBER UNIT, makes: SPAN, means: 'duration(NUMBER, UNIT)'}]
  dates:
    - {name: back, match: hace SPAN, makes: DATE, means: 'offset(-1, SPAN)'}
    - {name: month, match: MES, makes: DATE, means: MES}
    - {name: day, match: SOME_DAY, makes: DATE, means: SOME_DAY}
    - {name: feast, match: FEAST, makes: DATE, means: FEAST}
cues: []
"""
RECORDS = """
format: 2
rules: {back: ago, month: named-time, day: named-time, feast: dropped}
classes:
  {MES: MONTH, SPAN: LENGTH, PAST_DAY: NAMED_DAY, THIS_DAY: NAMED_DAY, FEAST: dropped,
   SOME_DAY: dropped}
moved_words: {WEEKDAY: {enero: MONTH}}
"""
TEXT = "Ayer, hoy, hace dos días, en mayo, reyes, la feria."
PLAIN = {
    "Ayer": "2019-03-13",
    "hoy": "2019-03-14",
    "hace dos días": "2019-03-12",
    "mayo": "2019-05",
}
FAIR = {"feria": "2019-04"}


def rule(name, match="feria", means="month(4)"):
    return {RULES: f"rules: [{{name: {name}, match: {match}, makes: DATE, means: '{means}'}}]"}


def words(name):
    return {WORDS: f"classes: {{{name}: {{words: {{feria: month(4)}}}}}}"}


@pytest.fixture
def found(small_built_in, overlay):
    (history := small_built_in / "history" / "es").mkdir(parents=True)
    (history / "release.yaml").write_text(RELEASE, encoding="utf-8")
    (history / "rules.yaml").write_text(RECORDS, encoding="utf-8")
    return lambda files, text=TEXT: {
        timex.text: timex.value
        for timex in Tagger("es", grammar=overlay(1, files)).annotate(text, "2019-03-14")
    }


CHANGES = {
    "disable, renamed": ({RULES: "disable: [back]"}, {"hace dos días"}, {}),
    "disable, merged": ({RULES: "disable: [day]"}, {"Ayer", "hoy"}, {}),
    "disable, dropped": ({RULES: "disable: [feast]"}, set(), {}),
    "replace, renamed": (rule("back"), {"hace dos días"}, FAIR),
    "replace, merged": (rule("month"), {"mayo"}, FAIR),
    "replace, dropped": (rule("feast"), set(), FAIR),
    "extend, renamed": (words("MES"), set(), FAIR),
    "extend, merged": (words("THIS_DAY"), set(), FAIR),
    "extend, dropped": (words("FEAST"), set(), FAIR | {"reyes": "2019-01-06"}),
    "remove, merged": ({WORDS: "classes: {THIS_DAY: {remove: hoy}}"}, {"hoy"}, {}),
    "redefine, dropped": ({RULES: "define: {SOME_DAY: THIS_DAY}"}, {"Ayer"}, {}),
    "a rule with a later built-in name": (rule("ago"), set(), FAIR),
    "a class with a later built-in name": (words("NAMED_DAY"), set(), {}),
}


@pytest.mark.parametrize(("files", "lost", "gained"), CHANGES.values(), ids=CHANGES)
def test_a_change_has_the_effect_that_it_had(found, files, lost, gained):
    assert found(files) == {text: PLAIN[text] for text in PLAIN.keys() - lost} | gained


@pytest.mark.parametrize(
    ("name", "members", "stranger"),
    [
        ("MES", "mayo", "hoy"),
        ("SPAN", "dos días", "dos"),
        ("PAST_DAY", "ayer", "hoy"),
        ("SOME_DAY", "hoy", "mayo"),
        ("FEAST", "reyes", "hoy"),
        ("WEEKDAY", "enero", "mayo"),
    ],
)
def test_a_name_in_a_pattern_matches_what_it_matched(found, name, members, stranger):
    tags = found(rule("mine", f"tras {name}"), f"tras {members}; tras {stranger}")
    assert [text for text in tags if text.startswith("tras")] == [f"tras {members}"]


def test_a_word_is_removed_from_the_class_that_it_has_moved_to(found):
    files = {WORDS: "classes: {WEEKDAY: {remove: enero}}"}
    assert list(found(files, "enero, lunes, mayo")) == ["lunes", "mayo"]
