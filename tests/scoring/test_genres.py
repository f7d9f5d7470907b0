"""The first-sight measure of bench/genres."""

import json
from pathlib import Path

import pytest

from bench.genres.__main__ import main

TEXTS = [
    "We met on 3 May 2001 and again in 2004, aged 40 years.",
    "It shut in 1999. It is shut now.",
]


@pytest.fixture
def run(tmp_path: Path, capsys: pytest.CaptureFixture[str]):
    folder = tmp_path / "corpora" / "en-genres"
    folder.mkdir(parents=True)
    documents = [{"id": f"d{n}", "date": "2010-06-01", "text": t} for n, t in enumerate(TEXTS)]
    (folder / "notes.jsonl").write_text("\n".join(map(json.dumps, documents)))

    def run(*arguments: object) -> str:
        main(["--shared", str(tmp_path), "--labels", str(tmp_path), *map(str, arguments)])
        return "".join(capsys.readouterr())

    return run


def test_a_round_counts_wrong_values_and_false_tags_and_stores_no_text(run, tmp_path: Path):
    number = next(line[1] for line in run("draw", "en-notes").splitlines() if "We met" in line)
    sheet = tmp_path / "sheet.txt"
    sheet.write_text(f"{number} 3 May = 2001-03-05 | 2001-05-* ; 2004 = 2005 ; 40 years = ?")
    report = run("label", "en-notes", sheet)
    assert [line.split()[0] for line in sorted(report.splitlines()) if " sys " in line] == [
        "FALSE",
        "VALUE",
    ]
    assert run("score").count("33.3 (1 of 3)") == 2
    assert "May" not in (tmp_path / "en-notes.jsonl").read_text()


def test_a_later_round_draws_other_passages(run, tmp_path: Path):
    first = run("draw", "en-notes", "--words", 1)
    (tmp_path / "sheet.txt").write_text("")
    run("label", "en-notes", tmp_path / "sheet.txt", "--words", 1)
    second = run("draw", "en-notes", "--words", 1)
    assert {line.partition(") ")[2] for line in (first + second).splitlines()} == set(TEXTS)


def test_a_core_that_is_not_in_the_passage_stores_nothing(run, tmp_path: Path):
    (tmp_path / "sheet.txt").write_text("1 1066")
    assert "`1066` is not in" in run("label", "en-notes", tmp_path / "sheet.txt")
    assert not (tmp_path / "en-notes.jsonl").exists()
