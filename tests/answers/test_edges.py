"""Databases write an unknown date as the calendar's first or last day."""

import json

import pytest

from fsttimex import Tagger

TEXTS = [
    "The bus calls every Sunday at 9am.",
    "Ring every minute for 20 minutes.",
    "We work overnight on Friday, from 10pm to 5am.",
    "Prices fall in the summer of every Friday.",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("date", ["0001-01-01", "2019-03-14", "9999-12-31T23:59"])
def test_every_answer_can_be_written_on_any_day(text, date):
    answers = Tagger("en", timezone="Europe/Rome").extract(text, date)
    written = json.loads(json.dumps([answer.to_dict() for answer in answers]))
    assert all(entry["text"] in text for entry in written)
    assert written or date != "2019-03-14"
