from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field, StringConstraints

from nbaudit_api.core.schemas import Input, Output, SlipDays, Title
from nbaudit_api.courses.models import Role


def _known_zone(name: str) -> str:
    if name not in available_timezones():
        raise ValueError("Give a time zone by name, such as America/Los_Angeles")
    return name


TimeZone = Annotated[str, AfterValidator(_known_zone)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class CourseOut(Output):
    slug: str
    title: str
    time_zone: str
    slip_days: int = Field(description="What each student may spend in the term.")


class CourseChange(Input):
    title: Title | None = None
    time_zone: TimeZone | None = None
    slip_days: SlipDays | None = None


class UserOut(Output):
    id: int
    email: str
    name: str
    role: Role
    section: str
    student_number: str | None
    canvas_id: str | None
    active: bool


class Me(UserOut):
    course: CourseOut


class UserChange(Input):
    role: Role | None = None
    name: Label | None = None
    section: Label | None = None
    student_number: Label | None = None
    canvas_id: Label | None = None
    active: bool | None = Field(None, description="An inactive user cannot sign in or submit.")


class NewUser(UserChange):
    email: str


class NewToken(Output):
    token: str = Field(description="Shown once: only its hash is stored.")
