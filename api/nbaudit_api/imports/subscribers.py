from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import ReportReady
from nbaudit_api.imports.folder import REFERENCE_JOB
from nbaudit_api.jobs.models import Priority
from nbaudit_api.jobs.service import NewJob, enqueue


@on(ReportReady)
def mark_against_reference(db: Database, event: ReportReady) -> None:
    assignment = event.submission.assignment
    if event.submission.id == assignment.reference_id:
        payload = {"assignment": assignment.id}
        enqueue(
            db,
            NewJob(
                REFERENCE_JOB, payload, priority=Priority.URGENT, course_id=assignment.course_id
            ),
        )
