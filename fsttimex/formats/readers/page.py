"""A web page: its main text, dated by its metadata."""

from __future__ import annotations

import datetime
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from charset_normalizer.utils import any_specified_encoding

from fsttimex.decoding import decoded
from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document, Unparsed
from fsttimex.formats.readers.files import name_of, read_bytes
from fsttimex.formats.readers.html_text import Element, parse_html, text_of
from fsttimex.formats.readers.main_text import main_parts
from fsttimex.formats.settings import ReadSettings

# The text was written for the day on which it came out, so a later change counts last.
_PUBLISHED = (
    *("article:published_time", "datepublished", "og:published_time", "og:article:published_time"),
    *("dcterms.issued", "dc.date.issued", "citation_publication_date", "citation_date", "pubdate"),
    *("publishdate", "publish-date", "publish_date", "publication_date", "parsely-pub-date"),
    *("sailthru.date", "dcterms.created", "dc.date.created", "datecreated", "dcterms.date"),
    *("dc.date", "date"),
)
_MODIFIED = ("article:modified_time", "datemodified", "og:updated_time", "dcterms.modified")
# Room for "Posted by ... on" beside a <time>; with more, it stands in a sentence of the text.
_BYLINE_CHARACTERS = 40


def records(path: Path, settings: ReadSettings) -> Iterator[Unparsed]:
    data = read_bytes(path)
    yield Unparsed(len(data), partial(_document, data, path))


def _document(data: bytes, path: Path, settings: ReadSettings) -> Document:
    file = str(path)
    markup, guessed = decoded(data, file, settings.encoding, any_specified_encoding(data))
    root = parse_html(markup, file)
    fields = _metadata(root)
    parts = main_parts(root)
    fields["text"] = "\n\n".join(filter(None, map(text_of, parts)))
    if not fields["text"]:
        raise FsttimexError(f"{file}: the page has no text (if scripts write it, save it as shown)")
    return Document(
        id=fields.get((settings.id_field or "").lower()) or name_of(path),
        text=fields["text"],
        date=settings.date or _date(fields, parts, settings),
        carried={name: fields.get(name.lower()) for name in settings.carry},
        guessed_encoding=guessed,
        file=file,
        format="html",
    )


def _metadata(root: Element) -> dict[str, str]:
    """By names in small letters. The first of a name holds."""
    fields: dict[str, str] = {}
    for name, value in _stated(root):
        if name and value and value.strip():
            fields.setdefault(name.strip().lower(), " ".join(value.split()))
    return fields


def _stated(root: Element) -> Iterator[tuple[str | None, str | None]]:
    yield "title", root.findtext(".//title")
    for link in root.iterfind(".//link[@rel='canonical']"):
        yield "url", link.get("href")
    for meta in root.iter("meta"):
        for attribute in ("property", "name", "itemprop"):
            yield meta.get(attribute), meta.get("content")
    for script in root.iterfind(".//script[@type='application/ld+json']"):
        with suppress(ValueError, RecursionError):  # a site's broken script is no fault of the text
            yield from _linked_data(json.loads(script.text or "", strict=False))
    for element in root.iterfind(".//*[@itemprop]"):
        for name in element.get("itemprop", "").split():
            yield name, element.get("datetime") or element.get("content") or element.text
    for element in root.iterfind(".//time[@pubdate]"):
        yield "pubdate", element.get("datetime")


def _linked_data(data: object) -> Iterator[tuple[str, str]]:
    """The page's own properties, not those of the comments and teasers that are nested in it."""
    if isinstance(data, list):
        for item in data:
            yield from _linked_data(item)
    elif isinstance(data, dict):
        yield from ((key, value) for key, value in data.items() if isinstance(value, str))
        yield from _linked_data([data.get("@graph"), data.get("mainEntity")])


def _date(
    fields: dict[str, str], parts: list[Element], settings: ReadSettings
) -> datetime.date | None:
    """The first that is a whole date: a field may give only the year."""
    stated = [*map(fields.get, _PUBLISHED), _dateline(parts), *map(fields.get, _MODIFIED)]
    if settings.date_field:
        stated.insert(0, fields.get(settings.date_field.lower()))
    for value in filter(None, stated):
        with suppress(FsttimexError):
            if date := parse_document_date(value, settings.date_order, settings.zone):
                return date
    return None


def _dateline(parts: list[Element]) -> str | None:
    """A <time> in the text's header or footer, or the only one that stands by itself."""
    times = [time for part in parts for time in part.iterfind(".//time[@datetime]")]
    for time in times:
        frame = next(time.iterancestors("header", "footer"), None)
        if frame is not None and next(frame.iterancestors("article", "main"), None) is not None:
            return time.get("datetime")
    alone = [time for time in times if _stands_alone(time)]
    return alone[0].get("datetime") if len(alone) == 1 else None


def _stands_alone(time: Element) -> bool:
    parent, previous = time.getparent(), time.getprevious()
    before = previous.tail if previous is not None else None if parent is None else parent.text
    after = (time.tail or "").strip()
    return (
        next(time.iterancestors("nav", "aside", "footer", "li", "td"), None) is None
        and len((before or "").strip() + after) <= _BYLINE_CHARACTERS
        and not after.endswith((".", "!", "?"))
    )
