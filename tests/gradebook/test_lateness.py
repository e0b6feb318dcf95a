from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit_api.gradebook.lateness import (
    Terms,
    Version,
    days_late,
    end_of_slip,
    slip_days_spent,
    version_that_counts,
)

PACIFIC = ZoneInfo("America/Los_Angeles")
TICK, HOUR, DAY = timedelta(microseconds=1), timedelta(hours=1), timedelta(days=1)
zones = st.sampled_from(["UTC", "America/Los_Angeles", "Europe/London", "Australia/Lord_Howe"])
instants = st.datetimes(datetime(2026, 1, 1), datetime(2028, 1, 1), timezones=st.just(UTC))
clock_changes = st.builds(
    lambda day, offset: day + offset,
    st.sampled_from([datetime(2027, 3, 14, tzinfo=UTC), datetime(2027, 11, 7, tzinfo=UTC)]),
    st.timedeltas(-4 * DAY, DAY),
)
deadlines = st.builds(
    lambda at, zone: at.astimezone(ZoneInfo(zone)), instants | clock_changes, zones
)
delays = st.timedeltas(-2 * DAY, 10 * DAY)


def after(deadline, delay):
    return deadline.astimezone(UTC) + delay


@pytest.mark.parametrize(
    ("deadline", "submitted", "days"),
    [
        ("2027-05-28 23:59", "2027-05-28 23:59", 0),
        ("2027-05-28 23:59", "2027-05-29 00:00", 1),
        ("2027-05-28 23:59", "2027-05-29 23:59", 1),
        ("2027-05-28 23:59", "2027-05-30 00:00", 2),
        # The day on which the clocks go back has 25 hours, and the other 23.
        ("2027-11-06 23:59", "2027-11-07 23:59", 1),
        ("2027-11-06 23:59", "2027-11-08 00:00", 2),
        ("2027-03-13 23:59", "2027-03-15 00:59", 1),
        ("2027-03-13 23:59", "2027-03-15 01:00", 2),
    ],
)
def test_part_of_a_day_is_a_whole_one(deadline, submitted, days):
    deadline, submitted = (
        datetime.fromisoformat(text).replace(tzinfo=PACIFIC) for text in (deadline, submitted)
    )

    assert days_late(submitted, deadline) == days


@given(instants, delays)
def test_where_clocks_never_change_it_is_the_delay_rounded_up(deadline, delay):
    assert days_late(deadline + delay, deadline) == max(0, -(-delay // DAY))


@given(deadlines, delays)
def test_a_clock_change_costs_nothing_and_gives_at_most_an_hour(deadline, delay):
    days = days_late(after(deadline, delay), deadline)

    assert max(0, -(-(delay - HOUR) // DAY)) <= days <= max(0, -(-delay // DAY))


@given(deadlines, st.integers(0, 400))
def test_the_last_chance_that_is_shown_is_the_one_enforced(deadline, days):
    end = end_of_slip(deadline, days)

    assert (days_late(end, deadline), days_late(end + TICK, deadline)) == (days, days + 1)


@given(deadlines, delays, st.timedeltas(HOUR, 5 * DAY))
def test_more_time_never_makes_work_later(deadline, delay, extension):
    extended = after(deadline, extension).astimezone(deadline.tzinfo)
    submitted = after(deadline, delay)

    assert days_late(submitted, extended) <= days_late(submitted, deadline)


@given(deadlines, st.lists(delays, min_size=1, max_size=5), st.integers(0, 3))
def test_the_last_version_in_time_counts_and_is_affordable(deadline, delays, allowed):
    terms = Terms(deadline, allowed)
    times = sorted(after(deadline, delay) for delay in delays)
    versions = [Version(str(n), at, days_late(at, deadline)) for n, at in enumerate(times)]
    in_time = [version for version in versions if version.submitted_at <= terms.last_chance]

    counted = version_that_counts(versions, terms)

    assert counted == (in_time or versions)[-1]
    assert counted.is_too_late(terms) == (not in_time)
    assert slip_days_spent(counted, terms) == (counted.days_late if in_time else 0) <= allowed
