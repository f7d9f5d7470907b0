import pytest


@pytest.fixture
def f1(files, score):
    def measure(gold, system, metric="tempeval3"):
        sides = files.timeml("ref.tml", gold), files.timeml("sys.tml", system)
        total = score(*sides, "--metric", metric, "--json").json["total"]
        return {name: row["f1"] for name, row in total.items()}

    return measure


def test_the_first_overlapping_tag_is_taken_whatever_its_value(f1):
    scores = f1("Come [Sunday evening|B].", "Come [Sunday|A] [evening|B].")
    assert scores == {"relaxed": 66.67, "strict": 0, "value": 0, "type": 66.67}


def test_value_needs_no_strict_match(f1):
    scores = f1("In [late June|A].", "In late [June|A].")
    assert (scores["strict"], scores["value"]) == (0, 100)


def test_parts_of_one_word_match_but_a_shared_blank_does_not(f1):
    assert f1("[mid|A]week", "mid[week|A]")["relaxed"] == 100
    assert f1("[one |A]two", "one[ two|A]")["relaxed"] == 0
    assert f1("[1990|A]-91", "1990-[91|A]")["relaxed"] == 0


def test_empty_tags_and_the_creation_time_are_not_scored(f1):
    assert set(f1("Nothing.[|P1D]", "Nothing.").values()) == {100}


def test_halves_round_up(f1):
    assert f1("[a|1] " * 63, "[a|1] " + "a " * 62)["relaxed"] == 3.13


def test_span_matches(f1):
    scores = f1(
        "[last May|A], [June 3|A], [today|A], [now|A]",
        "last [May|A], [June|A] 3, [today|B], now",
        metric="spans",
    )
    assert scores == {"detection": 85.71, "sloppy": 57.14, "exact": 28.57}


def test_a_nested_tag_keeps_its_own_partner(files, score):
    reference = files.sgml("ref.sgm", "[a week from [today|A]|B]")
    system = files.sgml("sys.sgm", "a week from [today|A]")
    total = score(reference, system, "--metric", "tempeval3", "--json").json["total"]
    assert total["value"]["matched"] == 1
    assert "type" not in total
