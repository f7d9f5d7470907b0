"""The library's entry point."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import Any

from fsttimex.document_date import parse_document_date
from fsttimex.engine.cascade import Cascade
from fsttimex.errors import FsttimexError
from fsttimex.grammar.languages import Grammar
from fsttimex.limits import MAX_DOCUMENT_CHARACTERS
from fsttimex.results.analysis import analyse
from fsttimex.results.timex import Timex
from fsttimex.settings import DATE_ORDERS, DOMAINS, PREFERENCES, SCHEMES, Options, chosen

DocumentDate = str | datetime.date | None


class Tagger:
    """Finds and resolves time expressions. It holds no document state, and it pickles.

    Without `lang`, each text's language is decided from its function words.
    `grammar` is a folder of YAML to lay over the built-in grammar.
    """

    def __init__(
        self,
        lang: str | None = None,
        *,
        scheme: str = "timex2",
        domain: str = "auto",
        date_order: str | None = None,
        prefer: str | None = None,
        grammar: str | PathLike[str] | None = None,
    ) -> None:
        self._grammar = Grammar(grammar)
        self._lang = None if lang is None else chosen("language", lang, self._grammar.languages)
        self._options = Options(
            chosen("scheme", scheme, SCHEMES),
            chosen("domain", domain, DOMAINS),
            None if date_order is None else chosen("date order", date_order, DATE_ORDERS),
            None if prefer is None else chosen("preference", prefer, PREFERENCES),
        )
        if grammar is not None:  # report a broken overlay now, not once for each document
            for language in self._grammar.overlaid_languages:
                self._grammar.cascade(language, scheme)

    def annotate(
        self,
        text: str,
        date: DocumentDate = None,
        *,
        lang: str | None = None,
        domain: str | None = None,
        anchors: Mapping[str, str | datetime.date] | None = None,
    ) -> tuple[Timex, ...]:
        """The expressions in text order, outer before nested.

        Without a `date`, what depends on it has X placeholders.
        `lang` and `domain` override the tagger's for this text.
        `anchors` dates the events that the text counts from, by name.
        """
        options = self._options
        if domain is not None:
            options = options._replace(domain=chosen("domain", domain, DOMAINS))
        moment = None if date is None else parse_document_date(date)
        events = {name: parse_document_date(day) for name, day in (anchors or {}).items()}
        return analyse(self._cascade_for(text, lang), text, moment, options, anchors=events).timexes

    def annotate_many(
        self,
        documents: Iterable[str | tuple[str, DocumentDate] | Mapping[str, Any]],
        *,
        jobs: int = 1,
    ) -> Iterator[tuple[Timex, ...]]:
        """Each document's expressions, lazily and in order, on `jobs` processes.

        A document is a text, a `(text, date)` pair, or a mapping with the JSON Lines keys.
        """
        from fsttimex.many import over_documents

        if jobs < 1:
            raise FsttimexError(f"jobs must be 1 or more, not {jobs}")
        return over_documents(self.annotate, documents, jobs)

    def _cascade_for(self, text: str, lang: str | None = None) -> Cascade:
        if not isinstance(text, str):
            raise FsttimexError(f"the text must be a str, not {type(text).__name__}")
        if len(text) > MAX_DOCUMENT_CHARACTERS:
            raise FsttimexError(f"the text has more than {MAX_DOCUMENT_CHARACTERS:,} characters")
        language = lang or self._lang or self._grammar.detect(text)
        return self._grammar.cascade(language, self._options.scheme)
