"""TIMEX3 as a TimeML document in the layout of TempEval-3."""

from __future__ import annotations

import datetime
from collections.abc import Sequence

from lxml import etree

from fsttimex.formats.document import Document
from fsttimex.formats.tag_attributes import timex3_attributes
from fsttimex.formats.xml_text import xml_safe
from fsttimex.results.timex import Timex

_REFERENCES = ("anchorTimeID", "beginPoint", "endPoint")


def timeml_document(document: Document, timexes: Sequence[Timex]) -> str:
    root = etree.Element("TimeML")
    root.text = "\n"
    etree.SubElement(root, "DOCID").text = xml_safe(document.id)
    _add_creation_time(etree.SubElement(root, "DCT"), document.date)
    _add_text(etree.SubElement(root, "TEXT"), document, timexes)
    for child in root:
        child.tail = "\n"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{etree.tostring(root, encoding="unicode")}\n'


def _add_creation_time(parent: etree._Element, date: datetime.date | None) -> None:
    value = date.isoformat() if date else "XXXX-XX-XX"
    kind = "TIME" if isinstance(date, datetime.datetime) else "DATE"
    attributes = {"tid": "t0", "type": kind, "value": value, "functionInDocument": "CREATION_TIME"}
    etree.SubElement(parent, "TIMEX3", attributes).text = value


def _add_text(parent: etree._Element, document: Document, timexes: Sequence[Timex]) -> None:
    text, start, end = xml_safe(document.text), document.body_start, document.body_end
    inside = [timex for timex in timexes if start <= timex.start and timex.end <= end]
    written = {"t0", *(timex.id for timex in inside)}
    starts = [timex.start for timex in inside] + [end]
    parent.text = text[start : starts[0]]
    for timex, following in zip(inside, starts[1:], strict=True):
        attributes = {
            name: value
            for name, value in timex3_attributes(timex).items()
            if name not in _REFERENCES or value in written
        }
        tag = etree.SubElement(parent, "TIMEX3", attributes)
        tag.text, tag.tail = text[timex.start : timex.end] or None, text[timex.end : following]
