"""An assignment's settings, as assignment.toml and the API give them."""

from typing import Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AwareDatetime, Field, field_validator, model_validator

from nbaudit.grading.rubric import Rubric, Strict
from nbaudit.options import AuditOptions


class SlipPolicy(Strict):
    """Slip days that a student may spend. Part of a day counts as a whole one."""

    per_term: int = Field(7, ge=0)
    per_assignment: int = Field(3, ge=0)


class Assignment(Strict):
    slug: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")
    title: str = Field(min_length=1)
    description: str = ""
    deadline: AwareDatetime | None = None
    time_zone: str | None = Field(None, description="An IANA name, such as America/Los_Angeles.")
    slip: SlipPolicy = Field(default_factory=SlipPolicy)
    instant_findings: bool = Field(False, description="Show findings before release, for practice.")
    audit: AuditOptions = Field(default_factory=AuditOptions)
    rubric: Rubric = Field(default_factory=Rubric)

    @field_validator("time_zone")
    @classmethod
    def _is_known(cls, name: str | None) -> str | None:
        if name is not None and name not in available_timezones():
            raise ValueError(f"{name!r} is not a time zone; use a name such as America/Los_Angeles")
        return name

    @model_validator(mode="after")
    def _offset_suits_zone(self) -> Self:
        """A winter offset on a summer date would move the deadline by an hour, unnoticed."""
        if self.deadline and self.time_zone and self.deadline.utcoffset():
            local = self.deadline.astimezone(ZoneInfo(self.time_zone))
            if local.utcoffset() != self.deadline.utcoffset():
                raise ValueError(
                    f"`deadline` has the offset {self.deadline:%z}, but {self.time_zone} "
                    f"is at {local:%z} on that day"
                )
        return self
