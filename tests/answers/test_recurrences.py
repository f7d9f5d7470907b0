"""Recurrences, checked by expanding their RFC 5545 text with dateutil."""

import calendar
from datetime import date, datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from fsttimex import Tagger

WEEKDAYS = {
    "en": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "it": ["lunedì", "martedì", "mercoledì", "giovedì", "venerdì", "sabato", "domenica"],
}
RANKS = {"en": "first second third fourth last", "it": "primo secondo terzo quarto ultimo"}
DAYS = st.dates(date(1995, 1, 1), date(2060, 1, 1))
LANGS, WEEKDAY = st.sampled_from(["en", "it"]), st.integers(0, 6)


def only_answer(lang, text, day, **options):
    (when,) = Tagger(lang, **options).extract(text, day)
    assert when.kind == "schedule"
    return when


def starts(when, count):
    """Both from `occurrences` and from the text of the rule, which must agree."""
    own = [start for start, _ in islice(when.occurrences(), count)]
    assert list(islice(rrulestr(when.rrule), count)) == own
    return own


def days_from(day, count):
    return [datetime(day.year, day.month, day.day) + timedelta(n) for n in range(count)]


@pytest.mark.parametrize(
    ("english", "italian", "day", "expected"),
    [
        ("every other Monday", "un lunedì sì e uno no", "2019-03-14", "03-18 04-01 04-15"),
        ("every weekday", "ogni giorno feriale", "2019-03-15", "03-15 03-18 03-19"),
        ("every month", "ogni mese", "2019-01-31", "01-31 02-28 03-31"),
        ("every month", "ogni mese", "2019-01-30", "01-30 02-28 03-30"),
        ("every April", "ogni aprile", "2019-03-31", "04-01 04-01 04-01"),
        ("every first Friday", "ogni primo venerdì", "2019-03-14", "04-05 05-03 06-07"),
        ("every 29 February", "ogni 29 febbraio", "2019-03-14", "02-29 02-29 02-29"),
        (
            "the last working day of each month",
            "l'ultimo giorno lavorativo di ogni mese",
            "2019-03-14",
            "03-29 04-30 05-31",
        ),
    ],
)
def test_a_tag_and_its_answer_recur_on_the_right_days(english, italian, day, expected):
    for lang, text in (("en", english), ("it", italian)):
        (tag,) = Tagger(lang).annotate(text, day)
        found = starts(only_answer(lang, text, day), 3)
        assert " ".join(f"{start:%m-%d}" for start in found) == expected
        assert list(islice(tag.rrule, 3)) == found


def test_midnight_ends_the_day_that_is_named():
    (tag,) = Tagger("en").annotate("every Friday midnight", "2019-03-14")
    assert tag.rrule[0] == datetime(2019, 3, 16)
    when = only_answer("it", "ogni venerdì a mezzanotte", "2019-03-14")
    assert starts(when, 2) == [datetime(2019, 3, 16), datetime(2019, 3, 23)]


def test_the_hour_stays_when_the_clocks_change():
    when = only_answer(
        "en", "every Sunday at 9am until April 7, 2019", "2019-03-20", timezone="CET"
    )
    assert [f"{start:%d %H%z}" for start in starts(when, 9)] == [
        "24 09+0100",
        "31 09+0200",
        "07 09+0200",
    ]


def test_a_rhythm_without_days_has_no_occurrences():
    when = only_answer("en", "twice a week", "2019-03-14")
    assert (when.rrule, list(when.occurrences())) == (None, [])


def test_each_occurrence_of_a_yearly_range_is_that_range():
    when = only_answer("it", "ogni anno dal 15 ottobre al 15 aprile", "2019-03-14")
    assert next(when.occurrences()) == (datetime(2019, 10, 15), datetime(2020, 4, 15, 23, 59, 59))
    assert starts(when, 2) == [datetime(2019, 10, 15), datetime(2020, 10, 15)]


def test_a_long_exception_is_not_counted_through():
    when = only_answer("en", "every minute except from 2019 to 2090", "2019-03-14")
    assert next(when.occurrences())[0] == datetime(2091, 1, 1)


def test_an_endless_schedule_is_lazy():
    occurrences = only_answer("en", "every minute", "2019-03-14").occurrences()
    assert next(islice(occurrences, 1440, None))[0] == datetime(2019, 3, 15)


@settings(max_examples=60)
@given(LANGS, DAYS, WEEKDAY, st.integers(1, 6), st.integers(13, 23), st.integers(0, 23))
def test_opening_hours_hold_on_each_weekday_of_their_range(lang, day, first, more, opens, closes):
    names, last = WEEKDAYS[lang], (first + more) % 7
    text = {
        "en": f"Open {names[first]} to {names[last]}, {opens}:15-{closes:02}:45.",
        "it": f"Aperto dal {names[first]} al {names[last]} dalle {opens}:15 alle {closes:02}:45.",
    }[lang]
    if 10 <= closes <= 12:  # these may be in the evening too
        return
    when = only_answer(lang, text, day)
    open_days = [one for one in days_from(day, 21) if (one.weekday() - first) % 7 <= more]
    assert starts(when, 6) == [one.replace(hour=opens, minute=15) for one in open_days[:6]]
    start, end = next(when.occurrences())
    assert end - start == timedelta(hours=(closes - opens) % 24, minutes=30)


@settings(max_examples=60)
@given(LANGS, DAYS, st.integers(0, 5), st.integers(0, 4))
def test_a_ranked_weekday_is_that_of_each_month(lang, day, weekday, rank):
    name, nth = WEEKDAYS[lang][weekday], RANKS[lang].split()[rank]
    text = f"the {nth} {name} of every month" if lang == "en" else f"ogni {nth} {name} del mese"

    def has_that_rank(one):
        days_left = calendar.monthrange(one.year, one.month)[1] - one.day
        return days_left < 7 if rank == 4 else (one.day - 1) // 7 == rank

    wanted = [one for one in days_from(day, 190) if one.weekday() == weekday and has_that_rank(one)]
    assert starts(only_answer(lang, text, day), 5) == wanted[:5]


@settings(max_examples=60)
@given(
    LANGS, DAYS, st.integers(0, 5), st.integers(-20, 20), st.integers(21, 60), st.integers(0, 60)
)
def test_bounds_and_an_exception_leave_just_their_days(lang, day, weekday, opens, closes, skips):
    name = WEEKDAYS[lang][weekday]
    first, last, gap = (day + timedelta(n) for n in (opens, closes, skips))
    text = {
        "en": f"Shown every {name} from {first} to {last}, except {gap}.",
        "it": f"Ogni {name} dal {first:%d/%m/%Y} al {last:%d/%m/%Y}, tranne il {gap:%d/%m/%Y}.",
    }[lang]
    within = [one for one in days_from(day, 61) if first <= one.date() <= last]
    wanted = [one for one in within if one.weekday() == weekday and one.date() != gap]
    when = only_answer(lang, text, day)
    assert [start for start, _ in when.occurrences()] == wanted
    assert not wanted or starts(when, 20) == wanted


@settings(max_examples=40)
@given(DAYS, st.integers(-40, 40))
def test_every_other_week_keeps_the_rhythm_of_its_start(day, ahead):
    first = day + timedelta(ahead)
    text = f"Bins go out every other {WEEKDAYS['en'][first.weekday()]} starting {first}."
    wanted = [one for one in days_from(first, 150)[::14] if one.date() >= day]
    assert starts(only_answer("en", text, day), 4) == wanted[:4]
