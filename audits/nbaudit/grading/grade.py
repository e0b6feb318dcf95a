"""Turns a report into marks. It runs no code, so a class can be regraded from stored reports."""

from collections.abc import Iterable

from nbaudit.grading.answers import Answer
from nbaudit.grading.audit_rows.reading import read_audit_rows
from nbaudit.grading.criteria.answered import judge_answered
from nbaudit.grading.criteria.audit_table import judge_audit_table
from nbaudit.grading.criteria.execution import judge_claim, judge_runs
from nbaudit.grading.criteria.flaws import judge_flaws
from nbaudit.grading.criteria.number import judge_number
from nbaudit.grading.marks import Dismissals, Judgement, Mark, for_ta
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import (
    Answered,
    AuditTable,
    ClaimReproduces,
    Criterion,
    FlawsAbsent,
    Manual,
    NumberMatches,
    Part,
    Rubric,
    Runs,
)
from nbaudit.grading.totals import Grade, add_up
from nbaudit.grading.work import Work, show_answer
from nbaudit.notebook import Notebook
from nbaudit.report import Report

__all__ = ["Grade", "grade"]


def grade(
    rubric: Rubric,
    report: Report,
    *,
    notebook: Notebook | None = None,
    materials: Materials | None = None,
    dismissed: Dismissals | None = None,
    kept: Iterable[Mark] = (),
) -> Grade:
    """One mark for each criterion. `notebook` is the re-executed one, if there is one.

    `kept` are marks that are known to hold still, and are not worked out again.
    """
    known = {mark.criterion: mark for mark in kept}
    work = Work(rubric, report, notebook, materials or Materials(), dismissed or Dismissals())
    marks = [
        known.get(criterion.id)
        or Mark(
            **dict(_judge(criterion, part, work)),
            criterion=criterion.id,
            kind=criterion.kind,
            title=criterion.title,
            problem=problem.id,
            part=part.id,
            maximum=criterion.points,
            comments=criterion.comments,
        )
        for problem, part, criterion in rubric.criteria()
    ]
    return add_up(rubric, marks)


def _judge(criterion: Criterion, part: Part, work: Work) -> Judgement:
    execution = work.report.execution
    if execution.status == "not_run" and not work.is_table_alone:
        return for_ta(f"Nothing was run. {execution.reason}".strip())
    answer = work.answers.by_part[part.id]
    judgement = _without_answer(criterion, answer, work) or _by_kind(criterion, answer, work)
    if execution.tampering and judgement.state != "needs_ta":
        warning = f"The code may have touched the tracing: {'; '.join(execution.tampering)}"
        update = {"state": "needs_ta", "points": None, "reason": f"{judgement.reason} {warning}"}
        return judgement.model_copy(update=update)
    return judgement


def _without_answer(criterion: Criterion, answer: Answer, work: Work) -> Judgement | None:
    if work.notebook is None:
        needs_report_only = isinstance(criterion, Runs | ClaimReproduces | FlawsAbsent)
        if needs_report_only and answer is work.answers.whole:
            return None
        return for_ta("There is no notebook to find the answer in, or it is too long to search.")
    if not answer.is_empty or not work.materials.starter:
        return None
    if work.answers.whole.is_empty:
        return Judgement(state="automatic", points=0, reason="Unanswered: it is the blank starter.")
    if isinstance(criterion, AuditTable) and read_audit_rows(work.answers.whole.rows):
        return None
    if not answer.found:
        return for_ta("The prompt for this part is gone, so its answer could not be located.")
    # The answer may stand somewhere else, so a TA confirms.
    return Judgement(state="suggested", points=0, reason="Unanswered.")


def _by_kind(criterion: Criterion, answer: Answer, work: Work) -> Judgement:
    match criterion:
        case Runs():
            return judge_runs(criterion, answer, work)
        case ClaimReproduces():
            return judge_claim(criterion, work)
        case NumberMatches():
            return judge_number(criterion, answer, work)
        case FlawsAbsent():
            return judge_flaws(criterion, answer, work)
        case Answered():
            return judge_answered(criterion, answer)
        case AuditTable():
            return judge_audit_table(criterion, answer, work)
        case Manual():
            return for_ta(criterion.guidance or "A TA marks this.", show_answer(answer))
