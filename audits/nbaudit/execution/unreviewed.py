"""The report for an audit that could not finish: nothing in it passes."""

from nbaudit import __version__
from nbaudit.report import ClaimResult, Execution, Finding, Report


def unreviewed_report(execution: Execution, claim: str, rules_off: list[str], why: str) -> Report:
    from nbaudit.rules.catalogue import catalogue

    findings = [
        Finding(rule=rule.id, cluster=rule.cluster, status="not_checked", summary=why)
        for rule in catalogue()
        if rule.id not in rules_off
    ]
    unread = ClaimResult(text=claim, read_as="", verdict="undetermined", reason=why)
    return Report(
        execution=execution,
        claims=[unread] if claim.strip() else [],
        findings=findings,
        versions={"nbaudit": __version__},
    )
