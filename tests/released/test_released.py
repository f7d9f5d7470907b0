"""What users wrote against a release, or stored with it, keeps working. Never edit its folder.

The first release's folder has everything, and each later one has what that release added.
"""

import json
from pathlib import Path

import pytest
from names import current_names

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.json"))
WITH_RUNS = [release for release in RELEASES if (release / "runs").exists()]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@each_release
def test_no_released_name_is_gone(release):
    current = current_names()
    released = json.loads((release / "names.json").read_text(encoding="utf-8"))
    gone = {kind: set(names) - set(current.get(kind, ())) for kind, names in released.items()}
    assert {kind: names for kind, names in gone.items() if names} == {}


def test_later_classes_take_no_name_that_an_overlay_may_have():
    first = json.loads((RELEASES[0] / "names.json").read_text(encoding="utf-8"))
    classes = {kind: names for kind, names in current_names().items() if kind.endswith("classes")}
    added = {name for kind, names in classes.items() for name in names if name not in first[kind]}
    assert {name for name in added if not name.startswith("_")} == set()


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
