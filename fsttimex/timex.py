"""The result of tagging: one time expression."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

TimexType = Literal["DATE", "TIME", "DURATION", "SET"]


@dataclass(frozen=True, kw_only=True)
class Timex:
    """A time expression. `text` is `document[start:end]`; an empty TIMEX3 has `start == end`."""

    start: int
    end: int
    text: str
    type: TimexType
    value: str | None = None
    mod: str | None = None
    set: bool = False
    anchor_val: str | None = None
    anchor_dir: str | None = None
    quant: str | None = None
    freq: str | None = None
    id: str = ""
    anchor_time_id: str | None = None
    begin_point: str | None = None
    end_point: str | None = None
    range_start: str | None = None
    range_end: str | None = None
    rule: str = ""

    def to_dict(self) -> dict[str, str | int | bool]:
        """The expression as JSON Lines gives it, without the attributes that it lacks."""
        return {name: value for name, value in vars(self).items() if value is not None}
