"""The conventions by which a user's weeks, seasons and fiscal years run."""

from __future__ import annotations

from datetime import tzinfo
from typing import NamedTuple


class Calendar(NamedTuple):
    zone: tzinfo | None = None  # of the times that state none
    fiscal_year_start: int | None = None  # a month; None leaves it to the text, else January
    week_start: int = 1  # Monday is 1
    southern: bool = False
