from datetime import datetime
from typing import Any

from fastapi import APIRouter
from sqlalchemy import select

from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import found
from nbaudit_api.core.schemas import Output
from nbaudit_api.core.web import Db, RowId
from nbaudit_api.courses.access import Staff
from nbaudit_api.jobs.models import Job, JobStatus
from nbaudit_api.jobs.service import retry_parked

router = APIRouter(prefix="/courses/{course}/jobs", tags=["jobs"])


class JobOut(Output):
    id: int
    kind: str
    payload: dict[str, Any]
    status: JobStatus
    environments: str
    attempts: int
    error: str
    created_at: datetime
    run_after: datetime


@router.get("")
def list_jobs(
    viewer: Staff, db: Db, paging: Paging, status: JobStatus | None = None
) -> Page[JobOut]:
    """The course's unfinished jobs, or those with the given status."""
    wanted = Job.status == status if status else Job.status != "done"
    query = select(Job).where(Job.course_id == viewer.course_id, wanted).order_by(Job.id)
    return paging.of_query(db, query, JobOut.model_validate)


@router.post("/{job_id}/retry", status_code=202)
def retry_job(job_id: RowId, viewer: Staff, db: Db) -> JobOut:
    job = found(db.scalar(select(Job).filter_by(id=job_id, course_id=viewer.course_id)), "job")
    retry_parked(db, job)
    return JobOut.model_validate(job)
