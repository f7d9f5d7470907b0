import csv
import io
import json
import re

import pytest
from lxml import html

from fsttimex import Tagger
from fsttimex.formats.answer_writing import ANSWER_FORMATS

DATE = "2019-03-14"
TEXT = "Il caffè è chiuso dal 3 al 5 maggio. Riapre ogni lunedì."


def json_lines(*records):
    defaults = {"date": DATE, "lang": "it", "text": TEXT}
    return "".join(json.dumps(defaults | record) + "\n" for record in records)


def sheet(text):
    assert text.startswith("\ufeff") and text.count("\ufeff") == 1
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_json_lines_have_an_answer_each_with_its_documents_id(command, write):
    path = write("a.jsonl", json_lines({"id": 7, "by": "Ada"}, {"text": "Niente."}, {"id": "b"}))
    lines = command("extract", path, "--keep-field", "by").out.splitlines()
    answers = [answer.to_dict() for answer in Tagger("it").extract(TEXT, DATE)]
    assert len(answers) >= 2
    assert list(map(json.loads, lines)) == [
        {"id": name, **answer, "fields": {"by": by}}
        for name, by in ((7, "Ada"), ("b", None))
        for answer in answers
    ]


def test_offsets_count_the_markup_of_the_file(command, write):
    source = f'<DOC ID="a" DATE="{DATE}"><TEXT>Caff&egrave; <b>chiuso</b> domani.</TEXT></DOC>'
    answer = command("extract", write("a.sgm", source), "--format", "jsonl", "--lang", "it").json
    for found in (answer, *answer["timexes"]):
        assert source[found["start"] : found["end"]] == "domani"


def test_csv_has_one_header_and_every_field_of_an_answer(command, write):
    paths = [write(f"{name}.jsonl", json_lines({"id": name})) for name in "ab"]
    rows = sheet(command("extract", *paths, "--format", "csv", "--keep-field", "text").out)
    answers = Tagger("it").extract(TEXT, DATE)
    assert [(row["id"], row["text"], row["fields.text"]) for row in rows] == [
        (name, answer.text, TEXT) for name in "ab" for answer in answers
    ]
    assert set(answers[0].to_dict()) - set(rows[0]) == {"timexes"}
    assert rows[-1]["occurrences"].startswith("2019-03-18T00:00:00/2019-03-18T23:59:59; ")


def test_csv_without_answers_still_has_its_header(command, write):
    written = command("extract", write("a.txt", "Niente."), "--format", "csv").out
    assert sheet(written) == [] and "earliest,latest" in written


@pytest.mark.parametrize("cell", ["=1+1", "+39 02", "-x", "@SUM(A1)", "\t=1", " =1"])
def test_no_cell_is_a_formula(cell, command, write):
    path = write("a.jsonl", json_lines({"id": cell, cell: cell, "n": -5, "text": "Domani."}))
    options = ("--format", "csv", f"--keep-field={cell}", "--keep-field", "n")
    (row,) = sheet(command("extract", path, *options).out)
    assert (row["id"], row[f"'{cell}"], row["n"]) == (f"'{cell}", f"'{cell}", "-5")


@pytest.mark.parametrize("kind", ["table", "csv"])
def test_no_terminal_escape_passes(kind, command, write):
    path = write("a.jsonl", json_lines({"id": "\x1b[2J", "text": "Domani \x9b1m."}))
    written = command("extract", path, "--format", kind).out
    assert r"\x1b[2J" in written and not re.search("[\x1b\x9b]", written)


def test_the_table_shows_days_without_clock_times(command, write):
    text = "It is shut from 5 to 7 May. Come tomorrow from 9am to 4pm. Pay by 20 March."
    table = command("extract", write("a.txt", text), "--date", DATE).out
    assert [re.split(" {2,}", line)[3:] for line in table.splitlines()[2:]] == [
        ["interval", "2019-05-05", "2019-05-07"],
        ["interval", "2019-03-15 09:00", "2019-03-15 16:00"],
        ["interval", "-", "2019-03-20"],
    ]


def test_the_timeline_has_one_bar_for_an_interval_and_none_for_an_age(command, write):
    text = "She is 40 years old. <b>Shut</b> from 5 to 7 May. Call on 6 May. Pay by 20 March."
    path = write("a.txt", text)
    page = html.fromstring(command("extract", path, "--date", DATE, "--format", "html").out)
    assert page.find_class("text")[0].text_content() == text
    assert [(row.get("class"), row.findtext(".//code")) for row in page.iter("tr")] == [
        ("document-date", DATE),
        ("interval open-start", "until 2019-03-20"),
        ("interval", "2019-05-05 to 2019-05-07"),
        ("moment", "2019-05-06"),
    ]


@pytest.mark.parametrize("kind", ANSWER_FORMATS)
def test_jobs_change_nothing(kind, command, write):
    path = write("a.jsonl", json_lines(*({"text": f"Tra {n} giorni."} for n in range(1, 500))))
    one, two = (command("extract", path, "--format", kind, "--jobs", jobs) for jobs in (1, 2))
    assert one == two and "499 giorni" in one.out


@pytest.mark.parametrize("kind", ANSWER_FORMATS)
def test_a_run_into_its_input_folder_resumes(kind, command, write):
    folder = write("in/a.jsonl", json_lines({})).parent
    line = ("extract", folder, "-o", folder, "--format", kind, "--skip-existing")
    assert command(*line) == (0, "", "")
    write("in/b.jsonl", json_lines({}))
    assert command(*line) == (0, "", "")
    suffixes = (".jsonl", ANSWER_FORMATS[kind].suffix)
    assert {file.name for file in folder.iterdir()} == {n + s for n in "ab" for s in suffixes}
