"""An answer in few words, for tables and pages."""

from __future__ import annotations

from datetime import datetime, time

from fsttimex.results.when import When

_LAST_SECOND = time(23, 59, 59)


def bounds_of(answer: When) -> tuple[str, str]:
    return _bounds(answer.earliest, answer.latest)


def stretch_of(answer: When) -> str:
    """Empty if neither end is known."""
    return _stretch(answer.earliest, answer.latest)


def remarks_on(answer: When) -> list[str]:
    """All that the bounds do not say."""
    entry = answer.to_dict()
    rules = [line for line in (entry["rrule"] or "").split() if not line.startswith("DTSTART")]
    remarks = [entry["duration"], *(rule.removeprefix("RRULE:") for rule in rules), answer.role]
    if coming := next(answer.occurrences(), None):
        remarks.insert(0, f"next {_stretch(*coming)}")
    remarks += (f"or {stretch}" for other in answer.alternatives if (stretch := stretch_of(other)))
    return [remark for remark in remarks if remark]


def _stretch(earliest: datetime | None, latest: datetime | None) -> str:
    first, last = _bounds(earliest, latest)
    if not (first and last):
        return f"from {first}" if first else last and f"until {last}"
    if first == last:
        return first
    day = first.partition(" ")[0]
    return f"{first} to {last.removeprefix(f'{day} ')}"


def _bounds(earliest: datetime | None, latest: datetime | None) -> tuple[str, str]:
    """Whole days have no clock time, and whole minutes no seconds."""
    first, last = earliest and earliest.time(), latest and latest.time()
    if first in (None, time.min) and last in (None, _LAST_SECOND):
        return str(earliest.date()) if earliest else "", str(latest.date()) if latest else ""
    whole = not (first and first.second) and (not last or last.second in (0, 59))
    precision = "minutes" if whole else "seconds"
    return (
        earliest.isoformat(" ", precision) if earliest else "",
        latest.isoformat(" ", precision) if latest else "",
    )
