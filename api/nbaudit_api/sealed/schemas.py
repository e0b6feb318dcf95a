from datetime import datetime
from typing import Annotated

from pydantic import Field, FiniteFloat

from nbaudit.sealed.messages import Score
from nbaudit_api.core.schemas import Input, Output
from nbaudit_api.sealed.models import ConfirmationStatus, SealStatus

MAX_ATTEMPTS = 100


class SealedSetChange(Input):
    attempts: int = Field(ge=0, le=MAX_ATTEMPTS)


class SealedSetOut(Output):
    status: SealStatus
    reason: str = Field(description="Why the table was refused. For staff only.")
    attempts: int
    attempts_left: int | None = Field(None, description="For a student only.")
    target: str
    positive: str | None
    rows: int
    columns: list[str] = Field(description="Those of the frame that the function is given.")
    metrics: list[str]


class Registration(Input):
    metric: str
    pass_mark: FiniteFloat = Field(description="Proportions are fractions: 0.9, not 90.")
    function: Annotated[str, Field(pattern=r"^[^\W\d]\w*$", max_length=100)] = "predict"


class ConfirmationOut(Output):
    id: str
    submission_id: str
    function: str
    metric: str
    pass_mark: float
    registered_at: datetime
    status: ConfirmationStatus
    reason: str
    score: Score | None
