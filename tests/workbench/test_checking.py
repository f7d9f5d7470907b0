import sys

import pytest

from fsttimex.grammar import languages

PAST_WEEKDAYS = """format: 2
cues:
  - name: weekdays-are-past
    left: 'on'
    right: WEEKDAY
    signals: past
    examples:
      - Review on <Friday = 2019-03-08>.
"""
TENSE = b"  tense: {strength: 8, examples: {en: [It is <today = 2019-03-14>.]}}\n"


def test_a_name_or_a_file_narrows_the_check(run, edit, small, command, monkeypatch):
    edit("dates", "2019-03-11", "2019-03-10")
    assert (
        run("check", "weekday", "past").out == "xx: 2 rules, 3 examples, 0 known gaps, 0 faults\n"
    )
    assert run("check", small / "grammar/xx/units.yaml").status == 0
    assert run("check", "ago").status == run("check", "xx/dates.yaml").status == 1
    assert "xx: 3 rules" in run("check", "words.yaml").out  # those that use its classes
    monkeypatch.chdir(small.parent)
    assert command("check", "small", "--grammar", "small").out.count(" rules, ") == 1


def test_an_unknown_name_or_file_is_refused(run):
    assert "did you mean `weekday`?" in run("check", "weekdya").err
    assert "nope.yaml: no such file" in run("check", "nope.yaml").err


def test_a_stored_result_follows_each_edit(run, edit):
    passed = run("check")
    edit("words", "days: day", "days: week")
    assert (passed.status, run("check").status) == (0, 1)
    edit("words", "days: week", "days: day")
    assert run("check") == passed


@pytest.mark.parametrize(
    ("file", "old", "new", "report"),
    [
        ("dates", "      - On Black Friday.\n", "", "dates.yaml:11: weekday: no example needs"),
        ("dates", "not_left: black", "not_left: [black, good]", "`not_left`\n    good\n"),
        ("units", "    makes: LENGTH", "    when: NUMBER < 50\n    makes: LENGTH", "this `when`"),
        ("cues", "match: was", "match: was\n    not_right: to", "past: no example needs"),
    ],
)
def test_an_idle_guard_is_named(run, edit, file, old, new, report):
    assert run("check", "--guards").status == 0
    edit(file, old, new)
    assert run("check").status == 0
    outcome = run("check", "--guards")
    assert (outcome.status, report in outcome.out, " 1 faults" in outcome.out) == (1, True, True)


def test_the_example_of_another_rule_can_need_a_guard(run, edit):
    edit("units", "    makes: LENGTH", "    when: NUMBER < 50\n    makes: LENGTH")
    edit("cues", "match: was", "match: was\n    not_right: to")
    edit(
        "dates", "- On <Friday>.", "- Not 90 days ago.\n      - It was to be <Friday = 2019-03-15>."
    )
    assert run("check", "--guards").status == 0


def test_a_preference_that_no_example_needs_is_named(command, monkeypatch):
    def tense_without_examples(file):
        if file.name != "preferences":
            return file
        return file._replace(content=file.content.replace(b"\n  tense:", b"\n  unused:", 1) + TENSE)

    files = tuple(map(tense_without_examples, languages.built_in_files()))
    assert command("check", "tense", "--guards").status == 0
    monkeypatch.setattr(languages, "built_in_files", lambda: files)
    outcome = command("check", "tense", "--guards")
    assert (outcome.status, "tense: none of its examples fails" in outcome.out) == (1, True)


def test_changed_built_in_examples_stand_apart_until_they_are_accepted(command, write, tmp_path):
    write("mine/grammar/en/cues.yaml", PAST_WEEKDAYS + "      - Review on <Monday = 1999>.\n")
    check = "check", "--grammar", tmp_path / "mine", "--lang", "en"
    changes, own = command(*check).out.split("Its own faults:\n")
    assert "built in:" in changes and "Review on" not in changes
    assert "built in:" not in own and " 1 faults" in own

    assert command(*check, "--accept").status == 1  # a fault of its own is never accepted
    write("mine/grammar/en/cues.yaml", PAST_WEEKDAYS)
    outcome = command(*check)
    assert (outcome.status, "built in:" in outcome.out) == (0, False)

    accepted = tmp_path / "mine" / "accepted.yaml"
    command("init", tmp_path / "copy", "--grammar", tmp_path / "mine")
    assert (tmp_path / "copy" / "accepted.yaml").read_bytes() == accepted.read_bytes()

    accepted.write_text("".join(accepted.read_text("utf-8").splitlines(True)[:-1]), "utf-8")
    outcome = command(*check)
    assert (outcome.status, "built in:" in outcome.out) == (1, True)

    accepted.write_text("en: [", "utf-8")
    assert "accepted.yaml: expected a list" in command(*check).err


def test_the_examples_of_a_disabled_rule_are_changes(command, write, tmp_path):
    write("mine/grammar/en/tokens.yaml", "format: 2\ndisable: [numeric-date]\n")
    out = command("check", "--grammar", tmp_path / "mine", "--lang", "en").out
    assert ": numeric-date\n    built in: " in out and " 0 faults" in out


def test_watch_shows_only_what_a_save_has_changed(small, edit, watching):
    edit("dates", "2019-03-11", "2019-03-10")
    options = ["--grammar", small, "--lang", "xx", "--watch"]
    first, next_report = watching([sys.executable, "-m", "fsttimex", "check", *options])
    assert "ago: the example fails" in first

    edit("units", "NUMBER UNIT\n", "NUMBER UNIT\n    nested: [oops]\n")
    assert "oops" in next_report()
    edit("units", "    nested: [oops]\n", "")
    assert "oops" in next_report().partition("gone: ")[2]

    edit("dates", "rules:", "# This moves the fault's line.\nrules:")
    assert next_report() == "xx: 7 rules, 8 examples, 0 known gaps, 1 faults\n"

    stray = small / "grammar" / "stray.yaml"
    stray.write_text("format: 2\n")
    assert "the file belongs in" in next_report(".*stray")
    stray.unlink()
    assert " 1 faults" in next_report()
