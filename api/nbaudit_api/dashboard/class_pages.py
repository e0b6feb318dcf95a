from collections import Counter
from typing import Annotated, get_args

from fastapi import APIRouter, Query, Response

from nbaudit.report import Verdict
from nbaudit_api.core.paging import Window
from nbaudit_api.core.web import Db
from nbaudit_api.courses.access import TheUser
from nbaudit_api.dashboard.tabs import ASSIGNMENT, Filter, Tab
from nbaudit_api.gradebook.brief import review_brief
from nbaudit_api.gradebook.history import history
from nbaudit_api.gradebook.standing import standing
from nbaudit_api.gradebook.summary import class_summary
from nbaudit_api.gradebook.table import ClassFilter, RowStatus, class_row, class_table
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.submissions.routes import list_submissions
from nbaudit_api.ui.paging import EVERYTHING, LongPaging

router = APIRouter(prefix=ASSIGNMENT)
GROUP_SIZE = 5


@router.get("/class")
def class_page(tab: Tab, wanted: Filter, paging: LongPaging, db: Db) -> Response:
    order = ClassFilter(anonymous=wanted.anonymous, sort=wanted.sort, descending=wanted.descending)
    everyone = class_table(db, tab.assignment, order)
    return tab.show(
        "class",
        everyone=everyone,
        wanted=wanted,
        page=paging.of_list([*filter(wanted.admits, everyone)]),
        statuses=dict.fromkeys(get_args(RowStatus), 0) | Counter(row.status for row in everyone),
        broken=sum(row.is_broken for row in everyone),
        verdicts=get_args(Verdict),
        sections=sorted({row.section for row in everyone} - {""}),
        rules=sorted({rule for row in everyone for rule in row.flagged_rules}),
        has_worker=bool(live_workers(db)),
    )


@router.get("/students/{user_id}")
def student_page(tab: Tab, student: TheUser, db: Db) -> Response:
    assignment = tab.assignment
    return tab.show(
        "student",
        row=class_row(db, assignment, student),
        standing=standing(db, assignment, student),
        works=list_submissions(tab.viewer, assignment, db, EVERYTHING, student.email).items,
        actions=history(db, assignment, student),
    )


@router.get("/summary")
def summary_page(tab: Tab, db: Db) -> Response:
    return tab.show("summary", summary=class_summary(db, tab.assignment))


@router.get("/brief")
def brief_page(
    tab: Tab, wanted: Filter, db: Db, offset: Annotated[int, Query(ge=0)] = 0
) -> Response:
    page = Window(GROUP_SIZE, offset).of_list(class_table(db, tab.assignment, wanted))
    briefs = review_brief(db, tab.assignment, page.items)
    return tab.show("brief", wanted=wanted, page=page, briefs=briefs)
