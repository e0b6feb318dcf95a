"""Whether the work runs, and whether its claim reproduces."""

from nbaudit.grading.marks import Exhibit, Judgement, for_ta
from nbaudit.grading.rubric import ClaimReproduces, Runs
from nbaudit.grading.work import Work


def judge_runs(criterion: Runs, work: Work) -> Judgement:
    execution = work.report.execution
    if execution.status == "ok" or work.is_table_alone:
        return Judgement(state="automatic", points=criterion.points, reason="It runs.")
    errors = [
        Exhibit(kind="error", text=f"{e.name}: {e.message}", cell=e.cell, line=e.line)
        for e in execution.errors
    ]
    reason = execution.reason or f"Cell {execution.cell} raises an error."
    return Judgement(state="suggested", points=0, reason=reason, exhibits=errors)


def judge_claim(criterion: ClaimReproduces, work: Work) -> Judgement:
    if not work.report.claims:
        return for_ta("No claim was sent or found in the work.")
    claim = work.report.claims[0]
    shown = [Exhibit(kind="claim", text=claim.text, cell=claim.cell)]
    if claim.verdict == "undetermined":
        return for_ta(f"The claim could not be checked. {claim.reason}".strip(), shown)
    if claim.verdict == "not_reproduced":
        reason = claim.reason or "The re-run does not give the claimed number."
        return Judgement(state="suggested", points=0, reason=reason, exhibits=shown)
    return Judgement(
        state="automatic", points=criterion.points, reason="The claim reproduces.", exhibits=shown
    )
