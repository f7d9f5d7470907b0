"""What a user can say about how input is to be read."""

from __future__ import annotations

import datetime
from typing import NamedTuple

INPUT_FORMATS = ("sgml", "timeml", "text", "jsonl")


class ReadSettings(NamedTuple):
    input_format: str | None = None  # None: by extension
    encoding: str | None = None
    date: datetime.date | None = None  # overrides each document's own
    date_order: str | None = None
