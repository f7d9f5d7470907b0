"""Cuts text into tokens, and folds a token into the key under which it is looked up."""

from __future__ import annotations

import re
import unicodedata

APOSTROPHES = "'’‘`´ʼ"
_INVISIBLE = "\xad\u200b\u2060\ufeff"
_LETTERS = r"[^\W\d_ʼ]"
_WORD = rf"{_LETTERS}++(?:[\u0300-\u036f\xad]++{_LETTERS}*+)*+[{APOSTROPHES}]?+"
_BLANK_LINE = r"(?:[^\S\n]*+\n){2,}+"
_WEB_ADDRESS = r"://[^\s<>]*+"
_COMMONEST = r" [A-Za-zà-öø-ÿ]++(?=[ ,.])|[,.]"  # only a short cut
# A token carries the blanks before it, so the tokens of a text join up to that text.
# The last one holds blanks only, or nothing.
_TOKEN = re.compile(
    rf"{_COMMONEST}|{_BLANK_LINE}|[\s{_INVISIBLE}]*+(?:{_WORD}|\d++|{_WEB_ADDRESS}|\S|\Z)"
)
_LEAD = re.compile(rf"[\s{_INVISIBLE}]*")
_FINAL_ACCENT = re.compile(r"(?<=[aeiou])[\u0300\u0301](?='?$)")
_FOLDED = str.maketrans(
    {
        **{chr(code): chr(code) for code in range(0x302)},  # a missing key is slow
        **dict.fromkeys(APOSTROPHES, "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‐‑‒–−", "-"),
        **dict.fromkeys(map(chr, range(0x302, 0x370))),
        "\xad": None,
    }
)

cut = _TOKEN.findall


def bare(token: str) -> str:
    """The token without the blanks before it."""
    word = token.lstrip()
    if word.isascii():
        return word
    lead = _LEAD.match(word)
    return word[lead.end() :] if lead else word


def fold(word: str) -> str:
    """Small letters, no accents, and a final accent as the apostrophe that people type for it."""
    word = word.lower()
    if word.isascii():
        return word.replace("`", "'")
    word = _FINAL_ACCENT.sub("'", unicodedata.normalize("NFD", word).translate(_FOLDED))
    return word.replace("\u0300", "").replace("\u0301", "") or word


def entry_keys(entry: str) -> tuple[str, ...]:
    """The keys of a word or phrase that a lexicon or a rule spells out."""
    return tuple(fold(word) for word in map(bare, cut(entry)) if word)


def is_accented(entry: str) -> bool:
    return any(map(unicodedata.combining, unicodedata.normalize("NFD", entry)))
