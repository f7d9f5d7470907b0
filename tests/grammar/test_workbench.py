import re


def test_explain_shows_rules_meaning_and_reasons(command):
    text = command("explain", "She will leave on Monday morning.", "--date", "2019-03-14").out
    assert '"Monday morning" = 2019-03-18TMO' in text
    assert re.search(r"by day-and-its-part \(grammar/en/chains\.yaml:\d+\)", text)
    assert "weekday=1" in text
    assert 'tense: future from "will"' in text
    assert len(text.splitlines()) < 25


def test_explain_names_the_veto_and_the_failed_condition(command):
    assert "by personal-name" in command("explain", "We met Dr Winter.", "--lang", "en").out
    text = command("explain", "Nella settimana 77.", "--lang", "it").out
    assert "77 is not a whole number from 1 to 53" in text


def test_gaps_ranks_untagged_triggers_and_leaves_out_tags_and_vetoes(command, write):
    text = "Yesterday Dr Winter sat down. The fall of Rome, the fall of Troy."
    lines = command("gaps", write("a.txt", text), "--lang", "en").out.splitlines()
    assert [line.split() for line in lines if "[" not in line] == [["2", "fall"], ["1", "sat"]]
    assert "The [fall] of Rome" in lines[1]
