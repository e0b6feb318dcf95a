"""Audits the cases with nbaudit."""

from pathlib import Path

from benchmarks.detection.case import Case
from benchmarks.detection.scores import Answer
from nbaudit.auditor import Auditor
from nbaudit.errors import ServiceFault
from nbaudit.options import AuditOptions
from nbaudit.report import FLAGGED, WORST_FIRST, Finding, Report

OPTIONS = AuditOptions(comparison="off")


def audit_all(notebooks: dict[Path, Case], work_folder: Path, verbose: bool) -> list[Answer]:
    """Also replaces each notebook with its re-executed copy, since waldean reads saved outputs."""
    answers = []
    with Auditor(work_folder) as auditor:
        for path, case in notebooks.items():
            try:
                outcome = auditor.audit(path, claim=case.claim, data=case.data, options=OPTIONS)
            except ServiceFault as fault:
                print(f"DID NOT RUN {case.label}: {fault}")
                answers.append(Answer(case, said={}, flagged=frozenset(), failed=frozenset()))
                continue
            if outcome.notebook:
                path.write_bytes(outcome.notebook)
            _print_trouble(case, outcome.report)
            if verbose:
                _print_report(case, outcome.report)
            answers.append(_answer(case, outcome.report))
    return answers


def _answer(case: Case, report: Report) -> Answer:
    worst: dict[str, Finding] = {}
    for finding in sorted(report.findings, key=lambda finding: WORST_FIRST.index(finding.status)):
        worst.setdefault(finding.rule, finding)
    return Answer(
        case,
        said={rule: f"[{finding.status}] {finding.summary}" for rule, finding in worst.items()},
        flagged=frozenset(rule for rule, finding in worst.items() if finding.status in FLAGGED),
        failed=frozenset(rule for rule, finding in worst.items() if finding.status == "fail"),
    )


def _print_trouble(case: Case, report: Report) -> None:
    execution = report.execution
    if execution.status != "ok":
        errors = " ".join(f"{error.name}: {error.message}" for error in execution.errors[:1])
        print(f"DID NOT RUN {case.label}: {execution.status}. {execution.reason} {errors}")
    for finding in report.findings:
        if "internal error" in finding.summary:
            print(f"CRASH {finding.rule} {case.label}: {finding.summary}")


def _print_report(case: Case, report: Report) -> None:
    print(f"\n== {case.label} (must flag: {', '.join(sorted(case.flag)) or 'nothing'})")
    for claim in report.claims:
        print(f"   {claim.verdict}: {claim.text} {claim.reason}")
    for finding in report.findings:
        if finding.status in FLAGGED | {"not_checked"} or finding.rule in case.flag:
            print(f"   {finding.status} {finding.rule}, cell {finding.cell}: {finding.summary}")
