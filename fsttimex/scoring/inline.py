"""Reading tags that stand in the text: TIMEX2 in SGML, and TIMEX3 in TimeML."""

from __future__ import annotations

import datetime
import html
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import regex
from lxml import etree

from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.scoring.annotation import Annotation, Source, Tag

_MARKUP = regex.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z!?][^\s<>/]*)(?P<attributes>[^<>]*)>")
_ATTRIBUTE = regex.compile(r"""([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s"']+))""")
_NEXT_DOCUMENT = regex.compile(r"(?<=</DOC>\s*)(?=<DOC[\s>])", regex.IGNORECASE)
_ID_FIELDS = ("DOCID", "DOCNO")
_DATE_FIELDS = ("DATETIME", "DATE_TIME", "DATE")


class _Element(NamedTuple):
    name: str
    start: int
    end: int
    text: str
    attributes: dict[str, str]


def read_sgml(content: str, path: Path) -> Iterator[Annotation]:
    """Offsets are ACE's: they count everything but markup and carriage returns."""
    for marked in _NEXT_DOCUMENT.split(content.replace("\r\n", "\n")):
        text, elements = _elements(marked, path)
        first = {element.name: element for element in reversed(elements)}
        header = first["DOC"].attributes if "DOC" in first else {}
        ids = [header.get("ID"), *(first[n].text.strip() for n in _ID_FIELDS if n in first)]
        dates = [header.get("DATE"), *(first[n].text.strip() for n in _DATE_FIELDS if n in first)]
        bodies = [element for element in elements if element.name == "TEXT"]
        start, end = (bodies[0].start, bodies[-1].end) if bodies else (0, len(text))
        date = date_of(next(filter(None, dates), None), path)
        source = Source(next(filter(None, ids), path.stem), text, start, end, date)
        tags = (_timex2(element) for element in elements if element.name == "TIMEX2")
        yield Annotation.of(source, tags, path)


def read_timeml(root: etree._Element, path: Path) -> Annotation:
    body = root.find("TEXT")
    text, tags, starts = "", [], []
    for event, element in etree.iterwalk(root if body is None else body, ("start", "end")):
        if event == "start":
            starts.append(len(text))
            text += element.text or ""
            continue
        start = starts.pop()
        if element.tag == "TIMEX3" and element.get("functionInDocument") != "CREATION_TIME":
            tags.append(Tag.from_fields(start, len(text), text[start:], dict(element.items())))
        if starts:
            text += element.tail or ""
    created = root.xpath("(//DCT/TIMEX3 | //TIMEX3[@functionInDocument='CREATION_TIME'])/@value")
    document_id = root.findtext(".//DOCID", "").strip() or path.stem
    date = date_of(created[0] if created else None, path)
    return Annotation.of(Source(document_id, text, 0, len(text), date), tags, path)


def date_of(written: str | None, place: Path | str) -> datetime.date | None:
    try:
        return parse_document_date(written) if written else None
    except FsttimexError as error:
        raise FsttimexError(f"{place}: {error}") from None


def _timex2(element: _Element) -> Tag:
    # The TERN 2004 keys write every attribute, and leave the unused ones empty.
    attributes = {name: value for name, value in element.attributes.items() if value}
    return Tag(element.start, element.end, element.text, attributes)


def _elements(marked: str, path: Path) -> tuple[str, list[_Element]]:
    """The text without markup, and its closed elements."""
    text, position = _MARKUP.sub("", marked), 0
    opened: dict[str, list[tuple[int, dict[str, str]]]] = {}
    elements = []
    for markup in _MARKUP.finditer(marked):
        name, offset = markup["name"].upper(), markup.start() - position
        position += len(markup[0])
        if markup["closing"] and opened.get(name):
            start, attributes = opened[name].pop()
            elements.append(_Element(name, start, offset, text[start:offset], attributes))
        elif not markup["closing"] and not markup["attributes"].endswith("/"):
            written = _ATTRIBUTE.findall(markup["attributes"])
            attributes = {key.upper(): html.unescape(value).strip() for key, value in written}
            opened.setdefault(name, []).append((offset, attributes))
    for name in ("TIMEX2", "TEXT"):
        if opened.get(name):
            raise FsttimexError(f"{path}: the <{name}> at {opened[name][0][0]} is never closed")
    return text, elements
