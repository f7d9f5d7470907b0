"""Bytes to text."""

from __future__ import annotations

from typing import NamedTuple

from fsttimex.errors import FsttimexError


class Decoded(NamedTuple):
    text: str  # without a byte-order mark
    guessed_encoding: str | None = None  # set if none was named and the bytes are not Unicode


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    return decoded(data, name, encoding).text


def decoded(
    data: bytes, name: str, encoding: str | None = None, declared: str | None = None
) -> Decoded:
    """`name` is for messages. What a mail or a page has `declared` is often wrong about UTF-8."""
    guessed = None
    if encoding is None:
        from charset_normalizer import from_bytes

        code_page = _code_page(declared) if declared else None
        # Left to choose among all encodings, the detector misreads much Western European text.
        likely = ["utf_8", "utf_16", code_page or "cp1252"]
        fitting = from_bytes(
            data, cp_isolation=likely, threshold=float("inf"), preemptive_behaviour=False
        )
        # The first that fits is right, however untidy the text: "™" makes UTF-8 look like noise.
        best = min(fitting, key=lambda match: match.encoding != "utf_8", default=None)
        if best is None:
            cause = f"not text in UTF-8, UTF-16 or {declared if code_page else 'Windows-1252'}"
            raise FsttimexError(f"{name}: {cause} (a binary file? else name it with --encoding)")
        text = str(best)
        guessed = "Windows-1252" if best.encoding == "cp1252" and not code_page else None
    else:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise FsttimexError(f"unknown encoding {encoding!r}") from None
        except UnicodeError as error:
            raise FsttimexError(f"{name}: not valid {encoding}: {error}") from None
    if "\0" in text:
        raise FsttimexError(
            f"{name}: not text: it holds a NUL character"
            " (a binary file? for UTF-16 without its mark, use --encoding utf-16-le)"
        )
    return Decoded(text.removeprefix("\ufeff"), guessed)


def _code_page(label: str) -> str | None:
    """As in browsers, Latin-1 means Windows-1252."""
    from charset_normalizer.constant import IANA_SUPPORTED
    from charset_normalizer.utils import iana_name

    name = iana_name(label, strict=False).replace("latin_1", "cp1252")
    return name if name in IANA_SUPPORTED and not name.startswith(("ascii", "utf")) else None
