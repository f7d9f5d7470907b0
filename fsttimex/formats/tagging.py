"""Runs a tagger over a source document."""

from __future__ import annotations

from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document
from fsttimex.results.timex import Timex
from fsttimex.tagger import Tagger


def tag_document(tagger: Tagger, document: Document) -> tuple[Timex, ...]:
    """The document's own language and domain, where it states them, override the tagger's."""
    try:
        return tagger.annotate(
            document.text, document.date, lang=document.lang, domain=document.domain
        )
    except FsttimexError as error:
        raise FsttimexError(f"{document.place}: {error}") from None
