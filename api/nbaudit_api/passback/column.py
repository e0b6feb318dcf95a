"""One assignment's column in an LMS's gradebook, however it is reached."""

from dataclasses import dataclass
from typing import Protocol

from nbaudit_api.outbound.errors import RemoteError
from nbaudit_api.passback.models import Delivery


@dataclass(frozen=True)
class Cell:
    """What the LMS holds for one student."""

    share: float | None = None
    # How far the LMS's own rounding can move a share.
    rounding: float = 1e-5
    excused: bool = False
    # Why it may differ from what was sent, where the LMS says.
    note: str = ""

    def holds(self, share: float | None) -> bool:
        if self.share is None or share is None:
            return self.share is None and share is None
        return abs(self.share - share) <= self.rounding


class Outdated(RemoteError):
    """The LMS changed this cell after the time that we put on the grade."""


class Column(Protocol):
    def read(self) -> dict[int, Cell]:
        """By user id, for every student whom the LMS knows."""

    def send(self, delivery: Delivery) -> None:
        """For a student whom the last `read` listed."""
