"""Calendar arithmetic, against `datetime` and dateutil where they reach."""

from datetime import date, timedelta

import pytest
from dateutil.relativedelta import relativedelta
from hypothesis import given
from hypothesis import strategies as st

from fsttimex.temporal.arithmetic import (
    add_months,
    containing,
    days,
    place,
    point_of,
    settle,
    shift,
    truncate,
)
from fsttimex.temporal.errors import NoSuchTimeError
from fsttimex.temporal.notation import point_value
from fsttimex.temporal.point import Point
from fsttimex.temporal.units import (
    CENTURY,
    DAY,
    DECADE,
    HALF_YEAR,
    HOUR,
    MINUTE,
    MONTH,
    QUARTER,
    SEASON,
    WEEK,
    YEAR,
)

DATES = st.dates(date(300, 1, 1), date(9000, 1, 1))
UNITS = st.sampled_from([DAY, WEEK, MONTH, SEASON, QUARTER, HALF_YEAR, YEAR, DECADE, CENTURY])


@given(DATES, UNITS)
def test_a_day_lies_inside_the_unit_that_contains_it(day, unit):
    first, last = days(containing(day.toordinal(), unit))
    assert first <= day.toordinal() <= last


@given(DATES, UNITS)
def test_units_follow_each_other_without_a_gap(day, unit):
    point = containing(day.toordinal(), unit)
    assert days(shift(point, 1, unit))[0] == days(point)[1] + 1


@given(DATES)
def test_weeks_are_those_of_iso_8601(day):
    year, week, _ = day.isocalendar()
    assert truncate(point_of(day), WEEK) == Point(WEEK, year, week=week)


@given(DATES, st.integers(-999, 999))
def test_days_and_months_add_as_in_dateutil(day, number):
    assert shift(point_of(day), number, DAY) == point_of(day + timedelta(number))
    assert add_months(point_of(day), number) == point_of(day + relativedelta(months=number))


def test_there_is_no_year_zero():
    assert shift(Point(YEAR, -1), 1, YEAR) == Point(YEAR, 1)
    assert shift(Point(DAY, 1, 1, 1), -1, DAY) == Point(DAY, -1, 12, 31)


def test_hours_run_into_the_next_year():
    late = Point(MINUTE, 2018, 12, 31, hour=23, minute=30)
    assert point_value(shift(late, 2, HOUR)) == "2019-01-01T01:30"


def test_what_is_unknown_stays_unknown():
    assert point_value(shift(Point(YEAR, 1990), 3, DAY)) == "1990-XX-XX"


@pytest.mark.parametrize(
    ("part", "whole", "value"),
    [
        (Point(DAY, weekday=4, nth=4), Point(MONTH, 2019, 11), "2019-11-28"),
        (Point(DAY, weekday=1, nth=-1), Point(MONTH, 2019, 5), "2019-05-27"),
        (Point(DAY, nth=-1), Point(MONTH, 2020, 2), "2020-02-29"),
        (Point(DAY, easter=1), Point(YEAR, 2019), "2019-04-22"),
        (Point(DAY, weekday=5), Point(WEEK, 2020, week=53), "2021-01-01"),
    ],
)
def test_a_part_finds_its_place_in_a_whole(part, whole, value):
    assert point_value(place(part, whole)) == value


@pytest.mark.parametrize(
    "point",
    [
        Point(DAY, 1900, 2, 29),
        Point(DAY, None, 4, 31),
        Point(WEEK, 2019, week=53),
        Point(DAY, 2019, 2, weekday=1, nth=5),
        Point(YEAR, 0),
    ],
)
def test_an_impossible_time_is_refused(point):
    with pytest.raises(NoSuchTimeError):
        settle(point)
