"""Bases and field types for the bodies of requests and responses."""

from collections.abc import Collection
from typing import Annotated

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
)


def _plausible(moment: AwareDatetime) -> AwareDatetime:
    if not 1970 <= moment.year <= 2999:
        raise ValueError("The year must lie between 1970 and 2999")
    return moment


SLUG = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"
Slug = Annotated[str, StringConstraints(pattern=SLUG)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]
SlipDays = Annotated[int, Field(ge=0, le=365)]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000)]


class Input(BaseModel):
    """A request body. A misspelt field is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class Output(BaseModel):
    """A response body, which can be built from a table's row."""

    model_config = ConfigDict(from_attributes=True)


def apply_change(row: object, change: Input, clearable: Collection[str] = ()) -> None:
    """Copy the fields that were sent to a row. A null is ignored, unless the field is clearable."""
    for name in change.model_fields_set:
        value = getattr(change, name)
        if value is not None or name in clearable:
            setattr(row, name, value)
