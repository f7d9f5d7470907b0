"""Mail: a message is its subject and its body, dated by its Date header."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from email.message import Message
from email.policy import default
from email.utils import parsedate_to_datetime
from functools import partial
from pathlib import Path
from typing import cast

from fsttimex.decoding import decoded
from fsttimex.document_date import parse_document_date
from fsttimex.errors import FsttimexError
from fsttimex.formats.document import Document, Unparsed
from fsttimex.formats.readers.files import name_of
from fsttimex.formats.readers.html_text import parse_html, text_of
from fsttimex.formats.readers.mailbox import messages
from fsttimex.formats.readers.sources import format_of
from fsttimex.formats.settings import ReadSettings

_SHOWN_WHEN_FORWARDED = ("From", "Date", "To", "Subject")
_LINE_END = re.compile(r"\r\r?\n|\r")
_FLOWED_BREAK = re.compile(r"(?<!^--) \n>* ?", re.MULTILINE)


def records(path: Path, settings: ReadSettings) -> Iterator[Unparsed | FsttimexError]:
    several = format_of(path, settings) == "mbox"
    for number, found in enumerate(messages(path, settings.encoding, several=several), 1):
        if isinstance(found, FsttimexError):
            yield found
        else:
            name = f"{name_of(path)}-{number}" if several else name_of(path)
            stored = Document(id=name, text="", file=str(path), line=found[0] if several else None)
            yield Unparsed(len(found[1]), partial(_document, found[1], stored))


def _document(data: bytes, stored: Document, settings: ReadSettings) -> Document:
    reader = _MessageReader(stored.place, settings.encoding)
    try:
        message = message_from_bytes(data)
        if not message.keys():
            raise FsttimexError(f"{stored.place}: no mail: it does not start with headers")
        text = _paragraphs(reader.header(message, "Subject"), reader.body(message))
    except RecursionError:
        raise FsttimexError(f"{stored.place}: the message's parts nest too deeply") from None

    def field(name: str) -> str | None:
        return text if name.lower() == "text" else reader.header(message, name)

    return Document(
        id=(settings.id_field and field(settings.id_field)) or stored.id,
        text=text,
        date=settings.date
        or _date(field(settings.date_field or "Date") or field("Date"), settings),
        carried={name: field(name) for name in settings.carry},
        guessed_encoding=reader.guessed_encoding,
        file=stored.file,
        line=stored.line,
        format="mail",
    )


def _date(header: str | None, settings: ReadSettings) -> datetime.date | None:
    """None if it is beyond reading, which is no reason to lose the message."""
    stated: object = header
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(header or "")
        # The library leaves -0000 and zones such as CET without an offset.
        stated = moment if moment.tzinfo else f"{moment} {(header or '').split()[-1]}"
    for spelling in (stated, header):
        with suppress(FsttimexError):
            return parse_document_date(spelling, settings.date_order, settings.zone)
    return None


def _paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))


class _MessageReader:
    def __init__(self, place: str, encoding: str | None) -> None:
        self._place = place
        self._encoding = encoding
        self.guessed_encoding: str | None = None

    def header(self, message: Message, name: str) -> str | None:
        for key, value in message.raw_items():
            if key.lower() == name.lower():
                if not value.isascii():
                    value = self._text(value.encode("ascii", "surrogateescape"), None)
                # Read as a subject, since the parsers of addresses and dates drop what is odd.
                return str(default.header_factory("Subject", " ".join(value.split())))
        return None

    def body(self, part: Message) -> str:
        """All that a reader of the message sees. A forwarded one comes with its headers."""
        kind = part.get_content_type()
        if part.is_multipart():
            parts = cast(list[Message], part.get_payload())
            if kind == "message/rfc822":
                return _paragraphs(*map(self._forwarded, parts))
            if kind == "multipart/alternative":
                parts = sorted(parts, key=lambda other: other.get_content_type() != "text/plain")
                return next(filter(None, map(self.body, parts)), "")
            return _paragraphs(*map(self.body, parts)) if kind.startswith("multipart/") else ""
        # A multipart without its boundary has only text.
        is_text = kind in ("text/plain", "text/html") or kind.startswith("multipart/")
        if not is_text or part.get_content_disposition() == "attachment":
            return ""
        text = self._text(cast(bytes, part.get_payload(decode=True)), part.get_content_charset())
        if kind == "text/html":
            return text_of(parse_html(text, self._place), as_mail=True)
        text = _LINE_END.sub("\n", text)
        if str(part.get_param("delsp")).lower() == "yes":  # RFC 3676: a line may end inside a word
            text = _FLOWED_BREAK.sub("", text)
        return text.strip()

    def _forwarded(self, message: Message) -> str:
        headers = ((name, self.header(message, name)) for name in _SHOWN_WHEN_FORWARDED)
        shown = "\n".join(f"{name}: {value}" for name, value in headers if value)
        return _paragraphs(shown, self.body(message))

    def _text(self, data: bytes, declared: str | None) -> str:
        text, guessed = decoded(data, self._place, self._encoding, declared)
        self.guessed_encoding = self.guessed_encoding or guessed
        return text
