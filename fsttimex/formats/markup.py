"""Reads SGML and TimeML alike: tags are dropped, entities decoded, and every offset kept."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from fsttimex.errors import FsttimexError
from fsttimex.limits import MAX_DOCUMENT_CHARACTERS

_COMMENT = r"<!--(?:[^-<]++|-(?!->)|<(?!!--))*+-->"
_DOC_OR_COMMENT = re.compile(rf"<(?:/?[Dd][Oo][Cc][\s/>]|{_COMMENT[1:]})")
_TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z_][\w.:-]*+)(?P<attributes>(?:[\s/](?:[^<>"']++|"[^"<]*+"|'[^'<]*+'|["'])*+)?)>"""
    rf"|{_COMMENT}|<!\[CDATA\[|\]\]>|<[?!][^<>]*+>"
)
_ROUGH_TAG = re.compile(r"<[A-Za-z_/!?][^<>]*>")  # much faster, and near enough for a limit
_ATTRIBUTE = re.compile(r"""(?<![\w.:-])([\w.:-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ENTITY = re.compile(r"&(?:\w{1,32}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_ENTITY_OR_RETURN = re.compile(rf"{_ENTITY.pattern}|\r")
_LINE_END = re.compile(r"[ \t]*+[\r\n]")
_BARRIER = "\n\n"
_COUNTED_AT_ONCE = 500_000


class Piece(NamedTuple):
    """A stretch of the text, with where it starts and ends in the markup and by ACE's count."""

    start: int
    end: int
    raw_start: int
    raw_end: int
    ace_start: int
    ace_end: int


class Tag(NamedTuple):
    start: int
    end: int
    name: str  # in capitals; empty for a comment or a declaration
    closing: bool
    attribute_text: str

    @property
    def empty(self) -> bool:
        return self.attribute_text.endswith("/")

    def attributes(self) -> dict[str, str]:
        """By their names in capitals."""
        found = _ATTRIBUTE.findall(self.attribute_text.removesuffix("/"))
        return {name.upper(): html.unescape("".join(values)) for name, *values in found}


def tags(raw: str) -> Iterator[Tag]:
    return map(_tag, _TAG.finditer(raw))


def document_tags(raw: str) -> list[Tag]:
    """Those named DOC, found without the cost of the others."""
    found = (_TAG.match(raw, start.start()) for start in _DOC_OR_COMMENT.finditer(raw))
    return [_tag(match) for match in found if match and match["name"]]


def _tag(match: re.Match[str]) -> Tag:
    name, attributes = match["name"] or "", match["attributes"] or ""
    return Tag(*match.span(), name.upper(), bool(match["closing"]), attributes)


def check_size(raw: str, place: str) -> None:
    """Refuses too long a text before the costly work of keeping its offsets."""
    if len(raw) > MAX_DOCUMENT_CHARACTERS:
        texts = _between(_ROUGH_TAG, raw)
        sizes = (len(_ENTITY.sub("&", text)) - text.count("\r\n") for text in texts)
        if any(size > MAX_DOCUMENT_CHARACTERS for size in accumulate(sizes)):
            cause = f"the text has more than {MAX_DOCUMENT_CHARACTERS:,} characters"
            raise FsttimexError(f"{place}: {cause}")


def ace_length(raw: str) -> int:
    return sum(len(text) - text.count("\r") for text in _between(_TAG, raw))


def _between(tag: re.Pattern[str], raw: str) -> Iterator[str]:
    """All that is no tag, a little at a time."""
    raw, start = re.sub(_COMMENT, "", raw), 0
    while start < len(raw):
        end = raw.find("<", start + _COUNTED_AT_ONCE)
        end = len(raw) if end < 0 else end
        text, start = tag.sub("", raw[start:end]), end
        for first in range(0, len(text), _COUNTED_AT_ONCE):
            yield text[first : first + _COUNTED_AT_ONCE]


class TextBuilder:
    """Collects the text between tags. `ace`, ACE's count, runs on from earlier documents."""

    def __init__(self, raw: str, ace: int = 0) -> None:
        self._raw = raw
        self._parts: list[str] = []
        self.pieces: list[Piece] = []
        self.length = 0
        self.ace = ace

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def add(self, start: int, end: int) -> None:
        for match in _ENTITY_OR_RETURN.finditer(self._raw, start, end):
            self._piece(self._raw[start : match.start()], start, match.start())
            start = match.end()
            if match[0] != "\r":
                self._piece(_entity(match[0]), *match.span())
            elif not self._raw.startswith(("\n", "\r\n"), start):  # it alone ends the line
                self._piece("\n", *match.span(), counted=False)
        self._piece(self._raw[start:end], start, end)

    def skip(self, start: int, end: int) -> None:
        """Count a stretch that is not for tagging."""
        self.ace += end - start - self._raw.count("\r", start, end)

    def separate(self) -> None:
        """No expression runs on from one field or paragraph into the next."""
        if self._parts and self._parts[-1] is not _BARRIER:
            self._parts.append(_BARRIER)
            self.length += len(_BARRIER)

    def break_line(self, tag: Tag) -> None:
        """At a <br>, unless the source ends the line there too."""
        follows_text = self.pieces and self.pieces[-1].end == self.length
        ended = follows_text and self._parts[-1].rstrip(" \t").endswith("\n")
        if self._parts and not ended and not _LINE_END.match(self._raw, tag.end):
            self._parts.append("\n")
            self.length += 1

    def _piece(self, text: str, start: int, end: int, *, counted: bool = True) -> None:
        if start < end:
            length, ace = self.length + len(text), self.ace + (end - start) * counted
            self.pieces.append(Piece(self.length, length, start, end, self.ace, ace))
            self._parts.append(text)
            self.length, self.ace = length, ace


def _entity(entity: str) -> str:
    """An undeclared entity, such as a typesetting code, counts as a blank."""
    text = html.unescape(entity)
    return " " if text.endswith(";") and len(text) > 1 else text or " "


def without_tags(markup: str) -> str:
    return _TAG.sub("", markup)


def plain(markup: str) -> str:
    """The content of a header field."""
    return " ".join(html.unescape(without_tags(markup)).split())
