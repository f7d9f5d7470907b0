"""Analyses a user's document with all the detail that the tools report."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from fsttimex.engine.cascade import Cascade
from fsttimex.formats.document import Document
from fsttimex.formats.tagging import over_document
from fsttimex.grammar.load.language import load_language
from fsttimex.grammar.model import Language
from fsttimex.results.analysis import Analysis
from fsttimex.tagger import Tagger


def analysis_of(tagger: Tagger, document: Document) -> tuple[str, Cascade, Analysis]:
    """The first is the document's language."""
    lang = document.lang or tagger._lang or tagger._grammar.detect(document.text)
    explained = partial(tagger._analysis, explain=True)
    return lang, *over_document(explained, replace(document, lang=lang))


def language_of(tagger: Tagger, name: str) -> Language:
    return load_language(name, tagger._grammar.files(name), [])
