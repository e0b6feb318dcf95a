from fastapi import APIRouter, Request, Response

from nbaudit.rules.catalogue import catalogue
from nbaudit_api.core.problems import found
from nbaudit_api.core.web import Db
from nbaudit_api.dashboard.tabs import ASSIGNMENT, Tab
from nbaudit_api.marking.class_changes import ClassChange, preview_change
from nbaudit_api.marking.dismissals import dismissed_rules
from nbaudit_api.marking.queue import queues
from nbaudit_api.marking.routes import Marker
from nbaudit_api.marking.sheet import mark_sheet
from nbaudit_api.regrades.service import regrades_for, show_regrade
from nbaudit_api.reports.cells import read_cells
from nbaudit_api.submissions.access import TheSubmission
from nbaudit_api.submissions.viewing import latest_report
from nbaudit_api.ui.rendering import render

router = APIRouter()


@router.get(f"{ASSIGNMENT}/marking")
def queues_page(tab: Tab, db: Db, anonymous: bool = False) -> Response:
    return tab.show("marking", queues=queues(db, tab.assignment), anonymous=anonymous)


@router.get("/submissions/{submission_id}/marks")
def sheet_page(
    request: Request,
    viewer: Marker,
    submission: TheSubmission,
    db: Db,
    problem: str | None = None,
    anonymous: bool = False,
    queue: bool = False,
) -> Response:
    """With `queue`, confirming the problem's marks leads on to the next student's."""
    digest = latest_report(submission).notebook_sha256
    return render(
        request,
        "dashboard/sheet.html",
        viewer=viewer,
        assignment=submission.assignment,
        sheet=mark_sheet(db, submission, viewer, problem, anonymous),
        cells=read_cells(db.site.files.read(digest) if digest else None),
        problem=problem,
        in_queue=queue and problem,
        anonymous=anonymous,
    )


@router.get(f"{ASSIGNMENT}/regrades")
def regrades_page(tab: Tab, db: Db) -> Response:
    requests = db.scalars(regrades_for(tab.viewer, tab.assignment))
    return tab.show("regrades", regrades=[*map(show_regrade, requests)])


@router.get(f"{ASSIGNMENT}/rules/{{rule_id}}")
def rule_page(rule_id: str, tab: Tab, db: Db) -> Response:
    """What dismissing a rule for the class would do or, if it is dismissed, restoring it."""
    rule = found({rule.id: rule for rule in catalogue()}.get(rule_id), "rule")
    dismissal = {each.rule: each for each in dismissed_rules(db, tab.assignment)}.get(rule_id)
    change = (
        ClassChange(restore_rules=[rule_id]) if dismissal else ClassChange(dismiss_rules=[rule_id])
    )
    effect = preview_change(db, tab.assignment, change)
    return tab.show("rule", rule=rule, dismissal=dismissal, effect=effect)
