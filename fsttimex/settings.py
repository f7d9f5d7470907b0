"""The choices that a tagger's settings take."""

from typing import NamedTuple

from fsttimex.errors import FsttimexError
from fsttimex.temporal.calendar import Calendar

SCHEMES = ("timex2", "timex3")
DOMAINS = ("auto", "news", "narrative")
DATE_ORDERS = ("dmy", "mdy")
PREFERENCES = ("past", "future")


class Options(NamedTuple):
    scheme: str = "timex2"
    domain: str = "auto"
    date_order: str | None = None
    prefer: str | None = None
    calendar: Calendar = Calendar()


def chosen(setting: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise FsttimexError(f"unknown {setting} {value!r}: choose from {', '.join(choices)}")
    return value
