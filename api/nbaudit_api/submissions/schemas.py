from datetime import datetime

from pydantic import Field

from nbaudit.intake.recognise import Kind
from nbaudit.report import ExecutionStatus, Report
from nbaudit_api.core.schemas import Output
from nbaudit_api.submissions.models import ComparisonStatus, Progress, SubmissionStatus


class DataOut(Output):
    name: str
    sha256: str
    size: int


class SubmissionOut(Output):
    """The receipt, and how far the audit has come. It never holds a finding or a mark."""

    id: str
    status: SubmissionStatus = Field(description="`failed` is a fault of the service.")
    course: str
    assignment: str
    user: str
    version: int
    trial: bool
    file_name: str
    sha256: str
    size: int
    kind: Kind
    claim: str
    data: list[DataOut]
    received_at: datetime
    submitted_at: datetime = Field(description="The time that decides lateness.")
    progress: Progress | None
    execution_status: ExecutionStatus | None
    refused: bool = Field(description="The audit found nothing to read. The report says why.")
    unanswered: list[str]


class ReportOut(Report):
    withheld: bool = Field(False, description="Claims, findings, refits and grade await release.")
    unanswered: list[str] = Field([], description="The parts that still read as the starter does.")
    dismissed: list[str] = Field([], description="Keys of findings that staff ruled out.")
    comparison: ComparisonStatus = "none"
