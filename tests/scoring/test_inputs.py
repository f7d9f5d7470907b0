import json

import pytest

TEXT = "Perché così tardi? Già ieri era pronto."
START = 2 + TEXT.index("ieri")


def value(outcome):
    return outcome.json["total"]["value"]


@pytest.fixture
def inline(files):
    return files.sgml("inline/d1.sgm", TEXT.replace("ieri", "[ieri|2021-03-09]"))


def apf_at(files, start, name="corpus/apf/d1.apf.xml"):
    return files.apf(name, [(start, start + 3, "ieri", 'VAL="2021-03-09"')])


def test_every_format_scores_against_every_other(files, score, inline):
    found = {"start": START - 2, "end": START + 2, "text": "ieri", "value": "2021-03-09"}
    sides = [
        inline,
        apf_at(files, START),
        files.timeml("d1.tml", TEXT.replace("ieri", "[ieri|2021-03-09]")),
        files.write("d1.jsonl", json.dumps({"id": "d1", "text": TEXT, "timexes": [found]})),
    ]
    files.sgml("corpus/sgm/d1.sgm", TEXT)
    for reference in sides:
        for system in sides:
            total = score(reference, system, "--metric", "spans", "--json").json["total"]
            assert total["exact"]["matched"] == 1, (reference, system)
            assert value(score(reference, system, "--json")) == 100, (reference, system)


def test_inline_as_people_write_it(files, score):
    tag = "<timex2 val='2021-03-09' mod=\"\">ieri</timex2>"
    written = files.sgml("a.sgm", TEXT.replace("ieri", tag)).read_text()
    reference = files.write("a.sgm", "\ufeff" + written.replace("\n", "\r\n"))
    total = score(reference, apf_at(files, START), "--json").json["total"]
    assert (total["value"], total["err"]) == (100, 0)


@pytest.mark.parametrize(
    ("start", "unit"),
    [(START + 3, "UTF-8 bytes"), (START + 2, "line ends"), (START - 2, "start of the body")],
)
def test_other_ways_of_counting_are_converted(files, score, inline, start, unit):
    files.sgml("corpus/sgm/d1.sgm", TEXT)
    outcome = score(apf_at(files, start).parent, inline, "--metric", "spans", "--json")
    assert outcome.json["total"]["exact"]["f1"] == 100
    assert unit in outcome.err


def test_source_option_and_the_other_side_give_the_text(files, score, inline):
    reference, system = apf_at(files, START + 3), apf_at(files, START, "run/d1.apf.xml")
    source = files.sgml("texts/any-name.sgm", TEXT)
    assert value(score(reference, system, "--source", source, "--json")) == 100
    assert value(score(reference, inline, "--json")) == 100


def test_offsets_that_fit_no_way_are_refused(files, score, inline):
    outcome = score(apf_at(files, 7), inline)
    assert outcome.status != 0
    assert "d1.apf.xml" in outcome.err and "do not fit" in outcome.err


def test_byte_offsets_without_a_source_are_refused(files, score):
    system = apf_at(files, START, "run/d1.apf.xml")
    assert "--source" in score(apf_at(files, START + 2), system).err
    accented = files.apf("b.apf.xml", [(0, 6, "lunedì", "")])
    assert "count bytes" in score(accented, system).err


def test_different_texts_are_refused(files, score):
    outcome = score(files.timeml("a.tml", "Go [now|A]."), files.timeml("b.tml", "Stay [now|A]."))
    assert outcome.status != 0 and "text differs" in outcome.err


def test_documents_on_one_side_only(files, score):
    for name, docid in [("ref/a", "a"), ("ref/b", "b"), ("sys/x", "a"), ("sys/y", "c")]:
        files.apf(f"{name}.apf.xml", [(0, 2, "now", "")], docid)
    outcome = score(files.folder / "ref", files.folder / "sys", "--json")
    assert (outcome.json["total"]["miss"], outcome.json["total"]["fa"]) == (1, 0)
    assert "document b" in outcome.err and "document c" in outcome.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.apf.xml", "<source_file><document", "XML"),
        ("other.apf.xml", "<html/>", "not APF"),
        ("noid.apf.xml", "<source_file><document/></source_file>", "DOCID"),
        ("open.sgm", '<DOC ID="d1"><TEXT><TIMEX2>now</TEXT></DOC>', "TIMEX2"),
        ("broken.jsonl", '{"id": "d1", ', "JSON"),
        ("offsets.jsonl", '{"id": "d1", "timexes": [{"start": "a"}]}', "start"),
        ("stranger.jsonl", '{"id": "zz", "timexes": []}', "in common"),
        ("twice.jsonl", '{"id": "d1", "timexes": []}\n' * 2, "twice"),
    ],
)
def test_bad_input_is_named(files, score, inline, name, content, cause):
    outcome = score(inline, files.write(name, content))
    assert outcome.status != 0
    assert name in outcome.err and cause in outcome.err
    assert len(outcome.err.splitlines()) == 1


def test_a_backwards_extent_and_a_missing_path(files, score, inline):
    assert "START 9" in score(inline, files.apf("s.apf.xml", [(9, 3, "x", "")])).err
    assert "nowhere" in score(inline, files.folder / "nowhere").err


def test_external_entities_are_not_read(files, score):
    private = files.write("private.txt", "SECRET")
    apf = files.apf("a.apf.xml", [(0, 5, "&leak;", "")]).read_text()
    doctype = f'<!DOCTYPE source_file [<!ENTITY leak SYSTEM "{private.as_uri()}">]>'
    reference = files.write("a.apf.xml", doctype + apf)
    outcome = score(reference, files.apf("b.apf.xml", [(50, 52, "now", "")]), "--errors")
    assert "a.apf.xml" in outcome.err or "miss" in outcome.out
    assert "SECRET" not in outcome.out + outcome.err
