"""Bytes to text."""

from __future__ import annotations

import codecs
from typing import NamedTuple

from fsttimex.errors import FsttimexError

# Left to choose among all encodings, the detector misreads much Western European text.
_LIKELY_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class Decoded(NamedTuple):
    text: str  # without a byte-order mark
    guessed_encoding: str | None = None  # set if none was named and the bytes are not Unicode


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    return decoded(data, name, encoding).text


def decoded(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    """`name` is for messages."""
    guessed = None
    if encoding is None:
        from charset_normalizer import from_bytes

        # The first that fits is right, however untidy the text: "™" makes UTF-8 look like noise.
        fitting = from_bytes(data, cp_isolation=_LIKELY_ENCODINGS, threshold=float("inf"))
        best = min(fitting, key=lambda match: match.encoding != "utf_8", default=None)
        text = None if best is None else str(best)
        guessed = "Windows-1252" if best is not None and best.encoding == "cp1252" else None
    else:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise FsttimexError(f"unknown encoding {encoding!r}") from None
        except UnicodeError as error:
            raise FsttimexError(f"{name}: not valid {encoding}: {error}") from None
    if text is None or "\0" in text:
        cause = "not text in UTF-8, UTF-16 or Windows-1252"
        raise FsttimexError(f"{name}: {cause} (a binary file? else name it with --encoding)")
    return Decoded(text.removeprefix("\ufeff"), guessed)


def decoded_as_declared(data: bytes, name: str, declared: str | None) -> Decoded:
    """Mail and pages name their encoding, but mix up the likely ones all the time."""
    try:
        codec = codecs.lookup(declared or "ascii").name
    except (LookupError, ValueError):
        codec = "ascii"
    if codec in ("iso8859-1", "cp1252"):
        return Decoded(decode(data, name))
    return decoded(data, name, None if codec in ("ascii", "utf-8", "utf-16") else codec)
