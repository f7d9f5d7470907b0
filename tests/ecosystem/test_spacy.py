import shutil
from pathlib import Path

import pytest

spacy = pytest.importorskip("spacy")
OVERLAY = Path(__file__).parents[2] / "examples" / "spanish"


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
