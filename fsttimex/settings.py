"""The choices that a tagger's settings take."""

from fsttimex.errors import FsttimexError

SCHEMES = ("timex2", "timex3")
DOMAINS = ("news", "narrative")
DATE_ORDERS = ("dmy", "mdy")
PREFERENCES = ("past", "future")


def chosen(setting: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise FsttimexError(f"unknown {setting} {value!r}: choose from {', '.join(choices)}")
    return value
