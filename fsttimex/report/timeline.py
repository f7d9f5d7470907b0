"""A document's times in calendar order, each with a bar for the time that it covers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time
from html import escape
from typing import NamedTuple


class Period(NamedTuple):
    """By the clock time that the text gives, since most values have no zone."""

    earliest: datetime
    latest: datetime
    label: str
    style: str

    @classmethod
    def between(
        cls, earliest: datetime | None, latest: datetime | None, label: str, style: str
    ) -> Period | None:
        """An open end reaches the edge of the timeline. With two, there is nothing to draw."""
        if not (earliest or latest):
            return None
        style += "" if earliest and latest else " open-end" if earliest else " open-start"
        first, last = earliest or datetime.min, latest or datetime.max
        return cls(first.replace(tzinfo=None), last.replace(tzinfo=None), label, style)


def timeline(links: Iterable[tuple[Period, str]], document_date: date | None) -> str:
    """Each period comes with the HTML that names it. Empty if there is none."""
    mentions: defaultdict[Period, list[str]] = defaultdict(list)
    for period, link in links:
        mentions[period].append(link)
    if not mentions:
        return ""
    if document_date:
        bounds = (
            datetime.combine(document_date, time.min),
            datetime.combine(document_date, time.max),
        )
        label = f"{bounds[0].date()}"
        mentions[Period(*bounds, label, "document-date")] = ["<b>document date</b>"]

    # On a true scale, one mention of another century would shrink a week of news to a dot.
    instants = sorted({_minute(bound) for period in mentions for bound in period[:2]})
    rank = {instant: index for index, instant in enumerate(instants)}
    step = 100 / len(instants)
    rows = []
    for period in sorted(mentions, key=_order):
        first, last = rank[_minute(period.earliest)], rank[_minute(period.latest)]
        extent = f"margin-left: {first * step:.2f}%; width: {(last - first + 1) * step:.2f}%"
        rows.append(
            f'<tr class="{period.style}"><th><code>{escape(period.label)}</code></th>'
            f'<td class="track"><span class="bar" style="{extent}"></span></td>'
            f"<td>{' · '.join(mentions[period])}</td></tr>"
        )
    heading = "<h3>Timeline <small>in order, not to scale</small></h3>"
    return "\n".join([heading, '<table class="timeline">', *rows, "</table>"])


def _order(period: Period) -> tuple[object, ...]:
    """The longer first. A deadline has no start, so it stands where it falls due."""
    known = period.latest if "open-start" in period.style else period.earliest
    return known, datetime.max - period.latest, period.style


def _minute(instant: datetime) -> datetime:
    return instant.replace(second=0, microsecond=0)
