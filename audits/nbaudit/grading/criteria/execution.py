"""Whether the work runs, and whether its claim reproduces."""

from nbaudit.grading.answers import Answer
from nbaudit.grading.marks import Exhibit, Judgement, for_ta
from nbaudit.grading.rubric import ClaimReproduces, Runs
from nbaudit.grading.work import Work
from nbaudit.report import CellError


def judge_runs(criterion: Runs, answer: Answer, work: Work) -> Judgement:
    execution = work.report.execution
    is_whole = answer is work.answers.whole
    if not is_whole and not answer.code:
        return Judgement(state="suggested", points=0, reason="This part has no code.")
    if work.ran_cleanly(answer):
        return Judgement(state="automatic", points=criterion.points, reason="It runs.")
    errors = [error for error in execution.errors if is_whole or error.cell in answer.cells]
    shown = [_show_error(error) for error in errors]
    causes = [error.follows_from or error.cell for error in errors]
    if execution.status != "cell_errors" and execution.cell is not None:
        causes.append(execution.cell)
    if any(cell in work.answers.whole.staff_code for cell in causes):
        return for_ta(f"A cell that staff wrote failed. {execution.reason}".strip(), shown)
    own = [cell for cell in causes if is_whole or cell in answer.cells]
    if not own:
        return for_ta(f"It failed for a cause outside this part. {execution.reason}".strip(), shown)
    if any(error.needs_other_packages for error in errors):
        return for_ta("It needs a package that is missing here, or an older one.", shown)
    # The cause may yet be ours, so a TA confirms.
    reason = f"Cell {own[0]} raises an error." if errors else execution.reason
    return Judgement(state="suggested", points=0, reason=reason, exhibits=shown)


def _show_error(error: CellError) -> Exhibit:
    text = f"{error.name}: {error.message}\n{error.explanation}".strip()
    return Exhibit(kind="error", text=text, cell=error.cell, line=error.line)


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
