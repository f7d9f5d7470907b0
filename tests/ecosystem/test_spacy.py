import json
import pickle
import shutil
from datetime import date
from pathlib import Path

import pytest

from fsttimex import Tagger

spacy = pytest.importorskip("spacy")
EXAMPLES = Path(__file__).parents[2] / "examples"
OVERLAY = EXAMPLES / "spanish"


def pipeline(lang="en", **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe("fsttimex", config=config)
    return nlp


def dated(nlp, text, date="2019-03-14"):
    doc = nlp.make_doc(text)
    doc._.document_date = date
    return doc


def found(doc):
    return [(span.text, span.label_, span._.timex["value"]) for span in doc.spans["timex"]]


def test_it_fills_spans_and_leaves_entities_alone():
    nlp = pipeline()
    doc = dated(nlp, "Ada left two days before Christmas 2018.")
    doc.ents = [doc.char_span(0, 3, "PERSON")]
    doc = nlp(doc)
    assert found(doc) == [
        ("two days before Christmas 2018", "DATE", "2018-12-23"),
        ("Christmas 2018", "DATE", "2018-12-25"),
    ]
    assert [entity.text for entity in doc.ents] == ["Ada"]


def test_a_saved_pipeline_carries_its_overlay(tmp_path):
    overlay = shutil.copytree(OVERLAY, tmp_path / "mine")
    pipeline("es", grammar=str(overlay)).to_disk(tmp_path / "saved")
    shutil.rmtree(overlay)
    nlp = spacy.load(tmp_path / "saved")
    assert found(nlp(dated(nlp, "Llegó ayer."))) == [("ayer", "DATE", "2019-03-13")]


def test_spans_survive_a_docbin():
    nlp = pipeline("it", scheme="timex3")
    data = spacy.tokens.DocBin(docs=[nlp(dated(nlp, "Partì tre anni fa."))]).to_bytes()
    (doc,) = spacy.tokens.DocBin().from_bytes(data).get_docs(spacy.blank("it").vocab)
    assert found(doc) == [("tre anni fa", "DURATION", "P3Y")]


def test_two_processes():
    nlp = pipeline()
    docs = [dated(nlp, "Back tomorrow.", f"2019-03-{day}") for day in range(10, 16)]
    values = [found(doc)[0][2] for doc in nlp.pipe(docs, n_process=2, batch_size=2)]
    assert values == [f"2019-03-{day}" for day in range(11, 17)]


@pytest.fixture
def spanish(tmp_path):
    """A pipeline that has tagged nothing yet, and whose overlay's folder is gone."""
    overlay = shutil.copytree(OVERLAY, tmp_path / "mine")
    nlp = pipeline("es", grammar=str(overlay))
    shutil.rmtree(overlay)
    return nlp


def knows_spanish(nlp):
    return found(nlp(dated(nlp, "Llegó ayer."))) == [("ayer", "DATE", "2019-03-13")]


def test_an_early_pickle_carries_the_overlay(spanish):
    assert knows_spanish(pickle.loads(pickle.dumps(spanish)))


def test_bytes_carry_the_overlay(spanish, tmp_path):
    for blank in (spacy.util.load_model_from_config(spanish.config), pipeline("es")):
        assert knows_spanish(blank.from_bytes(spanish.to_bytes()))
        blank.to_disk(tmp_path / "saved")
        assert knows_spanish(spacy.load(tmp_path / "saved"))


@pytest.mark.parametrize("saved_with", [None, EXAMPLES / "overlay"])
def test_a_grammar_given_on_load_wins(saved_with, tmp_path):
    pipeline("es", grammar=saved_with and str(saved_with)).to_disk(tmp_path)
    assert knows_spanish(spacy.load(tmp_path, config={"components.fsttimex.grammar": str(OVERLAY)}))


def test_a_pipeline_saved_without_the_later_settings_loads(spanish, tmp_path):
    spanish.to_disk(tmp_path / "saved")
    (tmp_path / "saved" / "fsttimex" / "origin.json").unlink()
    config = spanish.config.copy()
    for key in ("answers_key", "timezone", "fiscal_year_start", "week_start", "hemisphere"):
        del config["components"]["fsttimex"][key]
    config.to_disk(tmp_path / "saved" / "config.cfg")
    assert knows_spanish(spacy.load(tmp_path / "saved"))


def test_answers_have_a_group_of_their_own_and_survive_a_docbin():
    nlp = pipeline(answers_key="when")
    text = "Closed from 5 to 7 May, and every Monday."
    data = spacy.tokens.DocBin(docs=[nlp(dated(nlp, text))]).to_bytes()
    (doc,) = spacy.tokens.DocBin().from_bytes(data).get_docs(nlp.vocab)
    answers = Tagger("en").extract(text, "2019-03-14")
    assert len(answers) >= 2
    assert [(span.text, span.label_) for span in doc.spans["when"]] == [
        (answer.text, answer.kind) for answer in answers
    ]
    stored = json.loads(json.dumps([span._.when for span in doc.spans["when"]]))
    assert stored == [answer.to_dict() for answer in answers]


@pytest.mark.parametrize(
    ("config", "date", "text", "earliest"),
    [
        ({"date_order": "dmy"}, "03/04/2019", "Back tomorrow.", "2019-04-04T00:00:00"),
        (
            {"timezone": "Asia/Tokyo"},
            "2019-03-14T20:00Z",
            "Back today.",
            "2019-03-15T00:00:00+09:00",
        ),
        ({"week_start": "sunday"}, "2019-03-14", "Back next week.", "2019-03-17T00:00:00"),
    ],
)
def test_the_settings_reach_the_tagger(config, date, text, earliest):
    nlp = pipeline(**config)
    doc = nlp(dated(nlp, text, date))
    (span,) = doc.spans["timex"]
    assert span._.timex["earliest"] == earliest


def test_anchors_date_the_events_that_a_text_counts_from():
    nlp = pipeline()
    doc = dated(nlp, "She went home three days after the surgery.")
    doc._.time_anchors = {"surgery": date(2019, 2, 1)}
    assert found(nlp(doc))[0][2] == "2019-02-04"
