"""Reading the time expressions of an APF file."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from fsttimex.errors import FsttimexError
from fsttimex.scoring.annotation import Annotation, Tag


def read_apf(root: etree._Element, path: Path) -> Iterator[Annotation]:
    if root.tag != "source_file":
        raise FsttimexError(f"{path}: not APF: its root is <{root.tag!s}>, not <source_file>")
    for document in root.iter("document"):
        document_id = document.get("DOCID", "").strip()
        if not document_id:
            raise FsttimexError(f"{path}:{document.sourceline}: <document> has no DOCID")
        tags = tuple(_tag(timex, path) for timex in document.iter("timex2"))
        yield Annotation(document_id, tags, path=path, source=root.get("SOURCE"))


def _tag(timex: etree._Element, path: Path) -> Tag:
    place = f"{path}:{timex.sourceline}"
    extents = list(timex.iter("charseq", "charspan"))
    if len(extents) != 1:
        raise FsttimexError(f"{place}: <timex2> needs one <charseq>, and has {len(extents)}")
    (extent,) = extents
    try:
        start, end = int(extent.get("START", "")), int(extent.get("END", ""))
    except ValueError:
        raise FsttimexError(f"{place}: START and END must be whole numbers") from None
    if not 0 <= start <= end:
        raise FsttimexError(f"{place}: START {start} and END {end} are no stretch of text")
    # An empty attribute stays: the official scorer tells it from an absent one.
    attributes = {name.upper(): value.strip() for name, value in timex.items()}
    attributes.pop("ID", None)
    return Tag(start, end + (extent.tag == "charseq"), extent.text or "", attributes)
