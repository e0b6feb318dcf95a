from fastapi import APIRouter, Request, Response

from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import Staff, TheUser
from nbaudit_api.courses.routes import list_users
from nbaudit_api.dashboard.imports import recent_imports
from nbaudit_api.jobs.routes import list_jobs
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.ui.paging import LongPaging
from nbaudit_api.ui.rendering import render

router = APIRouter(prefix="/courses/{course}")


@router.get("/people")
def people_page(
    request: Request, viewer: Staff, db: Db, paging: LongPaging, search: str = ""
) -> Response:
    return render(
        request,
        "dashboard/people.html",
        viewer=viewer,
        page=list_users(viewer, db, paging, search=search),
        search=search,
        imports=recent_imports(db, viewer.course, "roster"),
    )


@router.get("/people/{user_id}")
def person_page(request: Request, viewer: Staff, user: TheUser) -> Response:
    return render(request, "dashboard/person.html", viewer=viewer, user=user)


@router.get("/jobs")
def jobs_page(request: Request, viewer: Staff, db: Db, paging: LongPaging) -> Response:
    page, workers = list_jobs(viewer, db, paging), live_workers(db)
    return render(request, "dashboard/jobs.html", viewer=viewer, page=page, workers=workers)
