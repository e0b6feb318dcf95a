from datetime import datetime
from typing import Annotated

from pydantic import Field, StringConstraints

from nbaudit.grading.rubric import Rubric
from nbaudit.options import AuditOptions
from nbaudit_api.core.schemas import Input, Moment, Output, Slug, Title

Description = Annotated[str, StringConstraints(max_length=20_000)]


class NewAssignment(Input):
    slug: Slug
    title: Title
    description: Description = ""
    deadline: Moment | None = None
    instant_findings: bool = Field(False, description="Show students findings before release.")
    options: AuditOptions = Field(default_factory=AuditOptions)
    rubric: Rubric = Field(default_factory=Rubric)


class AssignmentChange(Input):
    title: Title | None = None
    description: Description | None = None
    deadline: Moment | None = None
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
    instant_findings: bool
    released_at: datetime | None
    data: list[DataFileOut]
    options: AuditOptions | None = Field(description="For staff only.")
    rubric: Rubric | None = Field(description="For staff only.")
