import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsttimex.scoring.annotation import Annotation, Tag
from fsttimex.scoring.matching import best_pairs, shared_length
from fsttimex.scoring.tern import score_tern


def tags(*rows):
    return Annotation("d", tuple(Tag(start, end, "", dict(named)) for start, end, named in rows))


def test_agrees_with_the_official_scorer_to_the_digit(shared, score):
    with_table = 0
    for case in sorted((shared / "tern-cases").iterdir()):
        expected = json.loads((case / "expected.json").read_text())
        sides = case / "ref", case / "sys"
        if expected["total"] is None:
            refused = score(*sides)
            assert refused.status != 0 and "has no tags" in refused.err, case.name
            continue
        with_table += 1
        assert score(*sides, "--json").json["total"] == expected["total"], case.name
        ace07 = score(*sides, "--json", "--weights", "ace07").json["total"]
        assert ace07 == expected["total_with_ace07_weights"], case.name
        assert "\n".join(expected["printed_rows"]) in score(*sides).out, case.name
    assert with_table >= 43


@pytest.mark.parametrize(
    ("system", "value"),
    [
        ([(0, 10, {"VAL": "2020"})], 100),
        ([(0, 3, {"VAL": "2020"})], 100),
        ([(0, 2, {"VAL": "2020"})], -75),
        ([(0, 10, {"VAL": "2021"})], 100 * 0.2 / 1.2),
        ([(0, 10, {"VAL": "2020", "MOD": "END"})], 100),
        ([(0, 10, {"VAL": "2020", "SET": "YES"})], 100 * 1.1 / 1.2),
        ([(0, 10, {"VAL": "2020"}), (20, 25, {})], 100 * (1.2 - 0.15) / 1.2),
    ],
)
def test_value_against_one_reference_tag(system, value):
    reference = tags((0, 10, {"VAL": "2020"}))
    assert score_tern([(reference, tags(*system))]).value == pytest.approx(value, abs=1e-4)


def test_recognition_only_strips_both_sides(files, score):
    reference = files.apf("ref.apf.xml", [(0, 4, "today", 'VAL="2021-03-10"')])
    system = files.apf("sys.apf.xml", [(0, 4, "today", 'VAL="1999"')])
    assert score(reference, system, "--json").json["total"]["value"] == 16.7
    assert score(reference, system, "--json", "--recognition-only").json["total"]["value"] == 100


def test_attribute_table_counts_paired_tags(files, score):
    reference = files.apf("r.apf.xml", [(0, 2, "May", 'VAL="1" MOD="END"'), (9, 11, "May", "")])
    system = files.apf("s.apf.xml", [(0, 2, "May", 'VAL="2"'), (9, 11, "May", 'VAL="3"')])
    attributes = score(reference, system, "--json").json["attributes"]
    assert attributes["VAL"] == {"ref": 1, "fa": 1, "miss": 0, "sub": 1, "err": 2}
    assert attributes["MOD"] == {"ref": 1, "fa": 0, "miss": 1, "sub": 0, "err": 1}


spans = st.lists(st.tuples(st.integers(0, 20), st.integers(1, 12)), max_size=5).map(
    lambda rows: tags(*((start, start + length, {}) for start, length in rows)).tags
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(spans, spans)
def test_pairing_is_the_best_of_all(reference, system):
    def gain(first, second):
        return max(shared_length(first, second), 0) if first and second else 0

    padded = [*system, *[None] * (len(reference) - len(system))]
    best = max(sum(map(gain, reference, order)) for order in permutations(padded))
    pairs = best_pairs(reference, system, gain)
    assert sum(gain(*pair) for pair in pairs) == best
    assert sum(len(pair.tags) for pair in pairs) == len(reference) + len(system)
