"""Turns a report into marks. It runs no code, so a class can be regraded from stored reports."""

from nbaudit.grading.criteria.execution import judge_claim, judge_runs
from nbaudit.grading.criteria.flaws import judge_flaws
from nbaudit.grading.marks import Dismissals, Judgement, Mark, for_ta
from nbaudit.grading.materials import Materials
from nbaudit.grading.rubric import ClaimReproduces, Criterion, FlawsAbsent, Rubric, Runs
from nbaudit.grading.totals import Grade, add_up
from nbaudit.grading.work import Work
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
) -> Grade:
    """One mark for each criterion. `notebook` is the re-executed one, if there is one."""
    work = Work(report, notebook, materials or Materials(), dismissed or Dismissals())
    marks = [
        Mark(
            **dict(_judge(criterion, work)),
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


def _judge(criterion: Criterion, work: Work) -> Judgement:
    if work.report.execution.status == "not_run" and not work.is_table_alone:
        return for_ta(f"Nothing was run. {work.report.execution.reason}".strip())
    match criterion:
        case Runs():
            return judge_runs(criterion, work)
        case ClaimReproduces():
            return judge_claim(criterion, work)
        case FlawsAbsent():
            return judge_flaws(criterion, work)
    return for_ta("A TA marks this.")
