"""What users wrote against a release, or stored with it, keeps working. Never edit its folder.

The first release's folder has everything, and each later one has what that release added.
"""

import json
from collections import defaultdict
from pathlib import Path

import pytest
import yaml
from names import current_names

from fsttimex import Tagger

HISTORY = Path(__file__).parents[2] / "history"
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.json"))
WITH_RUNS = [release for release in RELEASES if (release / "runs").exists()]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def recorded(kind):
    """What became of the names of a kind such as "en rules"."""
    language, _, key = kind.partition(" ")
    paths = [path for path in HISTORY.glob(f"{language}/*.yaml") if path.stem != "release"]
    tables = (yaml.load(path.read_bytes(), yaml.BaseLoader).get(key, {}) for path in paths)
    fates = (pair for table in tables for pair in table.items())
    return {name: {fate} if isinstance(fate, str) else set(fate) for name, fate in fates}


def released_names():
    names = defaultdict(set)
    for release in RELEASES:
        for kind, members in json.loads((release / "names.json").read_bytes()).items():
            names[kind].update(members)
    return names


def test_no_released_name_is_gone_without_a_record():
    current = current_names()
    gone = {
        kind: names - {*current.get(kind, ()), *recorded(kind)}
        for kind, names in released_names().items()
    }
    assert {kind: names for kind, names in gone.items() if names} == {}


def test_the_history_leads_from_released_names_to_those_of_today():
    current = current_names()
    wrong = [
        f"{kind}: {name}"
        for kind, names in released_names().items()
        for name, heirs in recorded(kind).items()
        if name not in names or not heirs <= {"dropped", *current[kind]}
    ]
    assert wrong == []


@each_release
def test_a_released_overlay_loads_and_its_examples_pass(release, command):
    outcome = command("check", "--grammar", release / "overlay")
    assert outcome.status == 0, outcome.out + outcome.err


@pytest.mark.parametrize("release", WITH_RUNS, ids=lambda path: path.name)
@pytest.mark.parametrize("suffix", ["apf.xml", "inline.sgm", "tml", "jsonl"])
def test_stored_output_opens_whole(release, suffix, command):
    run, source = (release / "runs" / f"articolo.{end}" for end in (suffix, "sgm"))
    report = command(
        "score", "--ref", run, "--sys", run, "--source", source, "--metric", "spans", "--json"
    )
    assert report.json["total"]["exact"]["matched"] == 9


@pytest.mark.parametrize("lang", ["en", "it"])
def test_an_overlay_can_use_every_released_class_and_disable_every_cue(lang, write, tmp_path):
    classes = sorted(released_names()[f"{lang} classes"])
    rules = [
        {"name": f"use-{n}", "match": f"zq {name}", "makes": "DATE", "means": "year(1999)"}
        for n, name in enumerate(classes)
    ]
    release = yaml.load((HISTORY / lang / "release.yaml").read_bytes(), yaml.BaseLoader)
    cues = [cue["name"] for cue in release["cues"]]
    stage = {"format": 1, "after": "links", "disable": cues, "rules": rules}
    write(f"grammar/{lang}/last.yaml", json.dumps(stage))
    (timex,) = Tagger(lang, grammar=tmp_path).annotate("zq 7")
    assert (timex.text, timex.value) == ("zq 7", "1999")


def test_a_long_rule_works_in_a_stage_whose_name_was_taken_later(write, tmp_path):
    rule = {
        "name": "vintage",
        "left": "vintage ANY{20} ANY{5}",
        "match": "zq WORD{12} YEAR",
        "makes": "DATE",
        "means": "YEAR",
    }
    write("grammar/en/answers.yaml", json.dumps({"format": 1, "after": "units", "rules": [rule]}))
    words = f"zq {'old ' * 11}in 1999"
    (timex,) = Tagger("en", grammar=tmp_path).annotate(f"vintage {'wine ' * 25}{words}")
    assert (timex.text, timex.value) == (words, "1999")
