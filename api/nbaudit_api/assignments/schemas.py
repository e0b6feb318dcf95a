from datetime import datetime
from typing import Annotated

from pydantic import Field, StringConstraints

from nbaudit.grading.assignment import SlipPolicy
from nbaudit.grading.rubric import Rubric
from nbaudit.options import AuditOptions
from nbaudit_api.core.schemas import Input, Moment, Output, SlipDays, Slug, Title

Description = Annotated[str, StringConstraints(max_length=20_000)]


class NewAssignment(Input):
    slug: Slug
    title: Title
    description: Description = ""
    deadline: Moment | None = None
    slip_days: SlipDays = SlipPolicy().per_assignment
    instant_findings: bool = Field(False, description="Show students findings before release.")
    options: AuditOptions = Field(default_factory=AuditOptions)
    rubric: Rubric = Field(default_factory=Rubric)


class AssignmentChange(Input):
    title: Title | None = None
    description: Description | None = None
    deadline: Moment | None = None
    slip_days: SlipDays | None = None
    instant_findings: bool | None = None
    options: AuditOptions | None = None


class DataFileOut(Output):
    id: int
    location: str
    sha256: str
    size: int


class AssignmentOut(Output):
    slug: str
    title: str
    description: str
    deadline: datetime | None
    slip_days: int = Field(description="The most that a student may spend on it.")
    instant_findings: bool
    released_at: datetime | None
    data: list[DataFileOut]
    simulated_data: bool = Field(description="The data files are stand-ins for the real ones.")
    starter_sha256: str | None
    reference_id: str | None = Field(description="The reference's trial. For staff only.")
    options: AuditOptions | None = Field(description="For staff only.")
    rubric: Rubric | None = Field(description="For staff only.")
