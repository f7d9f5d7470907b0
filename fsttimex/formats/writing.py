"""The output formats, and what each makes of one document."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from fsttimex.formats.document import Document
from fsttimex.results.timex import Timex


class OutputFormat(NamedTuple):
    suffix: str
    file_per_document: bool = False  # else one for each input file
    scheme: str | None = None  # the only one that it can hold


OUTPUT_FORMATS = {
    "apf": OutputFormat(".apf.xml", file_per_document=True, scheme="timex2"),
    "inline": OutputFormat(".inline.sgm"),
    "timeml": OutputFormat(".tml", file_per_document=True, scheme="timex3"),
    "jsonl": OutputFormat(".jsonl"),
    "table": OutputFormat(".table.txt"),
    "html": OutputFormat(".html"),
}
DEFAULT_FOR_INPUT = {"sgml": "apf", "timeml": "timeml", "jsonl": "jsonl", "text": "table"}


class Rendered(NamedTuple):
    """A file holds its first document's `opening`, each one's `content`, and one `closing`."""

    content: str
    opening: str = ""
    closing: str = ""


def render(name: str, document: Document, timexes: Sequence[Timex], *, timex3: bool) -> Rendered:
    """Each writer is imported only when it is used, for a quick start."""
    if name == "apf":
        from fsttimex.formats.apf_writer import APF_END, apf_document, apf_start

        return Rendered(apf_document(document, timexes), apf_start(document), APF_END)
    if name == "timeml":
        from fsttimex.formats.timeml_writer import timeml_document

        return Rendered(timeml_document(document, timexes))
    if name == "inline":
        from fsttimex.formats.inline_writer import inline_document

        return Rendered(inline_document(document, timexes, timex3=timex3))
    return Rendered((_json_line if name == "jsonl" else _table)(document, timexes))


def _json_line(document: Document, timexes: Sequence[Timex]) -> str:
    entries = [timex.to_dict() for timex in timexes]
    if document.pieces:
        for entry, timex in zip(entries, timexes, strict=True):
            entry["start"], entry["end"] = document.file_span(timex.start, timex.end)
    identifier = document.id if document.json_id is None else document.json_id
    return json.dumps({"id": identifier, "timexes": entries}, ensure_ascii=False) + "\n"


def _table(document: Document, timexes: Sequence[Timex]) -> str:
    rows = [["start", "end", "text", "type", "value", "other"]]
    for timex in timexes:
        others = (timex.mod, timex.anchor_dir, timex.anchor_val, timex.quant, timex.freq)
        span = map(str, document.file_span(timex.start, timex.end))
        words = " ".join(timex.text.split())
        rows.append([*span, words, timex.type, timex.value or "-", " ".join(filter(None, others))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    heading = f"# {document.id} ({document.date or 'no date'})"
    return "\n".join([heading, *(lines if timexes else ["no time expressions"]), ""])
