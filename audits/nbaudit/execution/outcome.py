"""What an audit gives back. If its review could not finish, nothing in the report passes."""

from dataclasses import dataclass

from nbaudit import __version__
from nbaudit.execution.job import LARGE_RESULT_MB, REPORT_MB, Fork
from nbaudit.execution.messages import COMPARISON_FILE, NOTEBOOK_FILE, ReviewRequest
from nbaudit.execution.transcript import describe
from nbaudit.report import ClaimResult, Finding, Report
from nbaudit.rules.catalogue import catalogue


@dataclass(frozen=True)
class Outcome:
    report: Report
    # The re-executed .ipynb.
    notebook: bytes | None
    comparison_input: bytes | None


def outcome_of(review: Fork, request: ReviewRequest) -> Outcome:
    review.check_opened(request.upload.name)
    notebook = review.file(NOTEBOOK_FILE, LARGE_RESULT_MB)
    exceeded, failed = review.transcript.exceeded, review.transcript.failed
    if exceeded:
        why = f"The audit {describe(exceeded, review.launch.limits)}, so this was not checked."
    elif request.run and failed and failed.kind == "refused":
        why = f"The record of the run is damaged, so this was not checked. {failed.text}"
    else:
        report = review.result(Report, REPORT_MB)
        return Outcome(report, notebook, review.file(COMPARISON_FILE, LARGE_RESULT_MB))
    return Outcome(_unreviewed(request, why), notebook, None)


def _unreviewed(request: ReviewRequest, why: str) -> Report:
    findings = [
        Finding(rule=rule.id, cluster=rule.cluster, status="not_checked", summary=why)
        for rule in catalogue()
        if rule.id not in request.options.rules_off
    ]
    unread = ClaimResult(text=request.claim, read_as="", verdict="undetermined", reason=why)
    return Report(
        execution=request.execution,
        claims=[unread] if request.claim.strip() else [],
        findings=findings,
        versions={"nbaudit": __version__},
    )
