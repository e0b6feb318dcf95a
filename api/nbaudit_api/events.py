"""What features tell one another, through `core.events`."""

from dataclasses import dataclass

from nbaudit_api.assignments.models import Assignment
from nbaudit_api.courses.models import Course, User
from nbaudit_api.jobs.models import Job
from nbaudit_api.submissions.models import StoredReport, Submission


@dataclass(frozen=True)
class AssignmentChanged:
    assignment: Assignment


@dataclass(frozen=True)
class CourseChanged:
    course: Course


@dataclass(frozen=True)
class UserChanged:
    user: User


@dataclass(frozen=True)
class JobRetried:
    """Staff put a parked job back in the queue."""

    job: Job


@dataclass(frozen=True)
class SubmissionsReceived:
    """Work for one assignment, at most one from each user. The gradebook's lock is held."""

    assignment: Assignment
    submissions: list[Submission]


@dataclass(frozen=True)
class ReportReady:
    """A report and its grade were stored, for the first time or by a re-run."""

    submission: Submission
    report: StoredReport


@dataclass(frozen=True)
class StudentGrade:
    """A student's final grade, with TAs' decisions and lateness applied."""

    assignment: Assignment
    student: User
    submission: Submission | None
    points: float
    maximum: float


class GradeReleased(StudentGrade):
    """The student can see their grade for the first time."""


class GradeChanged(StudentGrade):
    """A grade that was already released is now different."""


@dataclass(frozen=True)
class GradesAnnounced:
    assignment: Assignment
    grades: list[GradeReleased | GradeChanged]
