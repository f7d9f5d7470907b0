"""The spaCy component `fsttimex`, which spaCy finds by its entry point. Needs the `spacy` extra."""

from __future__ import annotations

import datetime
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from fsttimex.document_date import parse_document_date
from fsttimex.grammar.languages import Grammar
from fsttimex.grammar.sources import overlay_files, write_files
from fsttimex.tagger import Tagger

_DATE_KEY = "fsttimex.document_date"
_TIMEXES = "timexes"


def _set_date(doc: Doc, date: str | datetime.date | None) -> None:
    """Kept as text, which survives spaCy's serialization."""
    doc.user_data[_DATE_KEY] = None if date is None else parse_document_date(date).isoformat()


def _timex_of(span: Span) -> dict[str, Any] | None:
    """The fields live in the span group, so that a DocBin keeps them without user data."""
    for group in span.doc.spans.values():
        if found := group.attrs.get(_TIMEXES, {}).get(span.id_):
            return dict(found)
    return None


Doc.set_extension(
    "document_date", getter=lambda doc: doc.user_data.get(_DATE_KEY), setter=_set_date, force=True
)
Span.set_extension("timex", getter=_timex_of, force=True)


class Component:
    def __init__(self, spans_key: str, lang: str, settings: dict[str, Any]) -> None:
        self._spans_key = spans_key
        self._lang = lang
        self._settings = settings

    @cached_property
    def _tagger(self) -> Tagger:
        """Built late: a loaded pipeline learns from `from_disk` where its overlay now is."""
        known = self._lang in Grammar(self._settings["grammar"]).languages
        lang = self._settings["lang"] or (self._lang if known else None)
        return Tagger(**{**self._settings, "lang": lang})

    def __call__(self, doc: Doc) -> Doc:
        spans, fields = [], {}
        for timex in self._tagger.annotate(doc.text, doc.user_data.get(_DATE_KEY)):
            identifier = f"{self._spans_key}-{timex.id}"
            span = doc.char_span(
                timex.start,
                timex.end,
                label=timex.type,
                kb_id=timex.value or "",
                alignment_mode="expand",
                span_id=identifier,
            )
            fields[identifier] = timex.to_dict()
            if timex.text and span is not None:
                spans.append(span)
        doc.spans[self._spans_key] = SpanGroup(doc, spans=spans, attrs={_TIMEXES: fields})
        return doc

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        if self._settings["grammar"]:
            files = overlay_files(Path(self._settings["grammar"]))
            for folder in {file.folder for file in files}:  # no file of an earlier save remains
                shutil.rmtree(Path(path) / folder, ignore_errors=True)
            write_files(files, Path(path))

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> Component:
        if self._settings["grammar"]:
            self._settings["grammar"] = str(path)
            vars(self).pop("_tagger", None)
        return self


@Language.factory(
    "fsttimex",
    assigns=["doc.spans"],
    default_config={
        "spans_key": "timex",
        "scheme": "timex2",
        "domain": "auto",
        **dict.fromkeys(("lang", "date_order", "prefer", "grammar")),
    },
)
def make_component(
    nlp: Language,
    name: str,
    spans_key: str,
    scheme: str,
    domain: str,
    lang: str | None,
    date_order: str | None,
    prefer: str | None,
    grammar: str | None,
) -> Component:
    settings = {
        "lang": lang,
        "scheme": scheme,
        "domain": domain,
        "date_order": date_order,
        "prefer": prefer,
        "grammar": grammar,
    }
    return Component(spans_key, nlp.lang or "", settings)
