"""Reads SGML and TimeML alike: tags are dropped, entities decoded, and every offset kept."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

_TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z_][\w.:-]*+)(?P<attributes>(?:[\s/](?:[^<>"']++|"[^"<]*+"|'[^'<]*+'|["'])*+)?)>"""
    r"|<!--(?:[^-<]++|-(?!->)|<(?!!--))*+-->|<!\[CDATA\[|\]\]>|<[?!][^<>]*+>"
)
_ATTRIBUTE = re.compile(r"""(?<![\w.:-])([\w.:-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ENTITY_OR_RETURN = re.compile(r"&(?:\w{1,32}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});|\r")
_BARRIER = "\n\n"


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
    for match in _TAG.finditer(raw):
        name, attributes = match["name"] or "", match["attributes"] or ""
        yield Tag(*match.span(), name.upper(), bool(match["closing"]), attributes)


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
        self._piece(self._raw[start:end], start, end)

    def skip(self, start: int, end: int) -> None:
        """Count a stretch that is not for tagging."""
        self.ace += end - start - self._raw.count("\r", start, end)

    def separate(self) -> None:
        """No expression runs on from one field or paragraph into the next."""
        if self._parts and self._parts[-1] is not _BARRIER:
            self._parts.append(_BARRIER)
            self.length += len(_BARRIER)

    def _piece(self, text: str, start: int, end: int) -> None:
        if start < end:
            length, ace = self.length + len(text), self.ace + end - start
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
