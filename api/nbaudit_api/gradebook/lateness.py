"""Deadlines, slip days and the version that counts. Nothing here touches the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Terms:
    """One student's terms for one assignment. `deadline` is on the course's clock."""

    deadline: datetime | None
    slip_days: int
    is_extended: bool = False
    # From when a resubmission could have been written with the findings in hand.
    revealed_at: datetime | None = None

    @property
    def last_chance(self) -> datetime | None:
        return self.deadline and end_of_slip(self.deadline, self.slip_days)


@dataclass(frozen=True)
class Version:
    id: str
    submitted_at: datetime
    # None if it is known to be late, but not by how much.
    days_late: int | None
    refused: bool = False

    def is_too_late(self, terms: Terms) -> bool:
        return (self.days_late or 0) > terms.slip_days


def end_of_slip(deadline: datetime, days: int) -> datetime:
    """When the clocks change, a slip day ends by the clock or by 24 hours, whichever is later."""
    by_clock = (deadline + days * DAY).astimezone(UTC) if days else deadline.astimezone(UTC)
    return max(by_clock, deadline.astimezone(UTC) + days * DAY)


def days_late(submitted_at: datetime, deadline: datetime | None) -> int:
    """Part of a day counts as a whole one."""
    if deadline is None:
        return 0
    moment = submitted_at.astimezone(UTC)
    at_least = max(0, (moment - deadline.astimezone(UTC)).days - 1)
    return next(days for days in count(at_least) if moment <= end_of_slip(deadline, days))


def version_that_counts(versions: Sequence[Version], terms: Terms) -> Version:
    """The last that is in time and readable, so that no resubmission turns work into a zero.

    `versions` is in the order handed in.
    """
    first, *later = versions
    if terms.revealed_at:
        later = [version for version in later if version.submitted_at <= terms.revealed_at]
    candidates = [first, *later]
    in_time = [version for version in candidates if not version.is_too_late(terms)]
    readable = [version for version in in_time if not version.refused]
    return (readable or in_time or candidates)[-1]


def slip_days_spent(version: Version, terms: Terms) -> int:
    """Work that is too late scores nothing, and so costs nothing."""
    return 0 if version.is_too_late(terms) else version.days_late or 0
