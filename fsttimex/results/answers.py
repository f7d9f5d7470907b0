"""Takes one analysed document to its whole answers."""

from __future__ import annotations

import datetime

from fsttimex.engine.cascade import Cascade
from fsttimex.results.analysis import Analysis
from fsttimex.results.pieces import pieces_of
from fsttimex.results.when import When, make_when
from fsttimex.temporal.answers import Setting
from fsttimex.temporal.arithmetic import point_of


def answers_of(
    cascade: Cascade, text: str, analysis: Analysis, date: datetime.date | None
) -> tuple[When, ...]:
    setting = Setting(analysis.calendar, point_of(date) if date else None)
    timexes = [timex for timex in analysis.timexes if timex.text]
    whens, done = [], 0
    for mention, timex in zip(analysis.mentions, timexes, strict=True):
        if mention.start >= done and (pieces := pieces_of(mention, mention.value, setting.now)):
            done = mention.end
            place = {"start": timex.start, "end": timex.end, "text": timex.text}
            fields = {"sentence": timex.text, "timexes": (timex,), "_setting": setting}
            whens.append(make_when({**place, **fields, "_answer": pieces[-1].value}))
    return tuple(whens)
