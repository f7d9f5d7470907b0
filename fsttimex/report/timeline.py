"""A document's dates and times in calendar order, each with a bar for the time that it covers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime, time
from html import escape
from typing import NamedTuple

from fsttimex.results.timex import Timex


class _Period(NamedTuple):
    earliest: datetime
    latest: datetime
    label: str
    style: str


def timeline(timexes: Mapping[str, Timex], document_date: date | None) -> str:
    """`timexes` are keyed by the id of their place in the page. Empty if none has a date."""
    mentions: defaultdict[_Period, list[str]] = defaultdict(list)
    for anchor, timex in timexes.items():
        if timex.earliest and timex.latest:
            # Most values have no zone, so all are ordered by the clock time that the text gives.
            bounds = timex.earliest.replace(tzinfo=None), timex.latest.replace(tzinfo=None)
            link = f'<a href="#{anchor}">{escape(timex.text)}</a>'
            mentions[_Period(*bounds, timex.value or "", timex.type)].append(link)
    if not mentions:
        return ""
    if document_date:
        bounds = (
            datetime.combine(document_date, time.min),
            datetime.combine(document_date, time.max),
        )
        label = f"{bounds[0].date()}"
        mentions[_Period(*bounds, label, "document-date")] = ["<b>document date</b>"]

    # On a true scale, one mention of another century would shrink a week of news to a dot.
    instants = sorted({_minute(bound) for period in mentions for bound in period[:2]})
    rank = {instant: index for index, instant in enumerate(instants)}
    step = 100 / len(instants)
    rows = []
    for period in sorted(mentions, key=lambda p: (p.earliest, datetime.max - p.latest, p.style)):
        first, last = rank[_minute(period.earliest)], rank[_minute(period.latest)]
        extent = f"margin-left: {first * step:.2f}%; width: {(last - first + 1) * step:.2f}%"
        rows.append(
            f'<tr class="{period.style}"><th><code>{escape(period.label)}</code></th>'
            f'<td class="track"><span class="bar" style="{extent}"></span></td>'
            f"<td>{' · '.join(mentions[period])}</td></tr>"
        )
    heading = "<h3>Timeline <small>in order, not to scale</small></h3>"
    return "\n".join([heading, '<table class="timeline">', *rows, "</table>"])


def _minute(instant: datetime) -> datetime:
    return instant.replace(second=0, microsecond=0)
