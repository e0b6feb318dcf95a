from sqlalchemy import update

from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import JobRetried
from nbaudit_api.submissions.models import Submission
from nbaudit_api.submissions.recording import AUDIT_JOB


@on(JobRetried)
def show_queued_again(db: Database, event: JobRetried) -> None:
    if event.job.kind == AUDIT_JOB:
        submission = update(Submission).filter_by(id=event.job.payload["submission"])
        db.execute(submission.values(status="queued"))
