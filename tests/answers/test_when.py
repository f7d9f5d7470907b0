"""The fields of an answer."""

import json
import pickle
from datetime import datetime
from pathlib import Path

from dateutil.relativedelta import relativedelta
from hypothesis import given, settings
from hypothesis import strategies as st

from fsttimex import Tagger

DATE = "2019-03-14"
WORDS = {
    "en": "from to until by before after since within of every except and or , - on at for ended "
    "Monday Fridays daily 9am 5pm midnight 31 May 9999 0001 two 900000 weeks years days ET tonight "
    "business tomorrow year-to-date",
    "it": "dal al dalle alle fino entro prima dopo del di ogni tranne e o , - il per chiuso lunedì "
    "9 17.30 mezzanotte 31 maggio 9999 due 900000 settimane anni giorni lavorativi stanotte domani "
    "tutti i ora italiana",
}


def test_an_answer_has_its_phrase_its_sentence_and_its_tags():
    text = "Thanks for waiting. The lift will be off for two weeks from 1 April. Sorry!"
    (when,) = Tagger("en", scheme="timex3").extract(text, DATE)
    assert (when.kind, when.text) == ("interval", "for two weeks from 1 April")
    assert when.sentence == "The lift will be off for two weeks from 1 April."
    assert [timex.text for timex in when.timexes] == ["two weeks", "1 April"]
    assert when.duration == relativedelta(weeks=2)
    assert (when.rrule, list(when.occurrences()), when.role) == (None, [], None)
    assert pickle.loads(pickle.dumps(when)) == when


def test_a_close_second_reading_is_an_answer_of_the_same_words():
    (when,) = Tagger("en").extract("It runs until tomorrow at 7.", DATE)
    (other,) = when.alternatives
    assert {when.latest, other.latest} == {datetime(2019, 3, 15, 7), datetime(2019, 3, 15, 19)}
    assert when.earliest is other.earliest is None
    assert other.text == when.text == "until tomorrow at 7"


def test_without_a_date_only_what_is_stated_has_bounds():
    stated, relative = Tagger("en").extract("Shut since 2015. Open by tomorrow.")
    assert (stated.earliest, stated.latest) == (datetime(2015, 1, 1), None)
    assert (relative.text, relative.earliest, relative.latest) == ("by tomorrow", None, None)


def test_in_a_language_without_answer_stages_each_tag_is_an_answer():
    tagger = Tagger("es", grammar=Path(__file__).parents[2] / "examples" / "spanish")
    (when,) = tagger.extract("Llegó hace tres días.", DATE)
    assert (when.kind, when.earliest) == ("moment", datetime(2019, 3, 11))


@settings(max_examples=300)
@given(st.sampled_from(list(WORDS)), st.sampled_from([DATE, None, "9999-12-30T23:00"]), st.data())
def test_any_run_of_time_words_gives_sound_answers(lang, date, data):
    text = " ".join(data.draw(st.lists(st.sampled_from(WORDS[lang].split()), max_size=12)))
    for when in Tagger(lang).extract(text, date):
        assert when.text == text[when.start : when.end] != ""
        assert json.loads(json.dumps(when.to_dict()))["kind"] == when.kind
