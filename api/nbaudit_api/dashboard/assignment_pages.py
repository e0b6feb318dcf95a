from fastapi import APIRouter, Response

from nbaudit_api.core.web import Db
from nbaudit_api.dashboard.imports import recent_imports
from nbaudit_api.dashboard.tabs import ASSIGNMENT, Tab
from nbaudit_api.gradebook.history import history
from nbaudit_api.gradebook.release import release_state
from nbaudit_api.gradebook.table import class_table
from nbaudit_api.marking.dismissals import dismissed_rules
from nbaudit_api.passback.overview import delivery_overview
from nbaudit_api.submissions.routes import list_submissions
from nbaudit_api.ui.paging import EVERYTHING

router = APIRouter(prefix=ASSIGNMENT)


@router.get("/release")
def release_page(tab: Tab, db: Db) -> Response:
    state, delivery = release_state(db, tab.assignment), delivery_overview(db, tab.assignment)
    return tab.show("release", state=state, delivery=delivery)


@router.get("/trial")
def trial_page(tab: Tab, db: Db) -> Response:
    own = list_submissions(tab.viewer, tab.assignment, db, EVERYTHING, tab.viewer.email)
    return tab.show("trial", works=own.items)


@router.get("/settings")
def settings_page(tab: Tab, db: Db) -> Response:
    return tab.show(
        "settings",
        extended=[row for row in class_table(db, tab.assignment) if row.extension],
        dismissed_rules=dismissed_rules(db, tab.assignment),
        actions=history(db, tab.assignment),
        imports=recent_imports(db, tab.viewer.course, "assignment", "submissions"),
    )
