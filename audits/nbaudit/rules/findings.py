"""Turns what the rules said into the report's findings and refits."""

import math
from typing import Any

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.report import WORST_FIRST, Finding, Refit
from nbaudit.rules.catalogue import RuleInfo, catalogue
from nbaudit.rules.result import Result

MAX_FINDINGS_PER_RULE = 6


def findings_and_refits(case: Case) -> tuple[list[Finding], list[Refit]]:
    findings, refits = [], []
    for rule in catalogue():
        for result in _worth_showing(case, case.results(rule.id)):
            findings.append(_finding(rule, result))
            if result.flagged and result.sound and result.analysis:
                refits.append(
                    Refit(
                        kind="repair",
                        analysis=result.analysis.id,
                        rule=rule.id,
                        quantity=result.analysis.quantity,
                        summary=result.sound.method,
                        original=plain(result.analysis.value),
                        estimate=result.sound,
                    )
                )
    return findings, refits


def _worth_showing(case: Case, results: list[Result]) -> list[Result]:
    """Each flaw once, worst first; of the rest, only what concerns a claim or sums the rule up."""

    def claimed(result: Result) -> bool:
        return result.analysis is not None and bool(case.claims_on(result.analysis))

    shown: list[Result] = []
    for result in sorted(
        results, key=lambda one: (not claimed(one), WORST_FIRST.index(one.status))
    ):
        repeats = any(_same_flaw(result, other) for other in shown)
        if result.flagged:
            wanted = not repeats or (
                claimed(result) and not any(o.summary == result.summary for o in shown)
            )
        elif result.status in ("needs_human", "not_checked"):
            # A blind spot beside the claimed analysis is no doubt about it.
            wanted = not repeats and (claimed(result) or result.analysis is None or not shown)
        else:
            wanted = not shown or (
                claimed(result) and not any(o.status == result.status for o in shown)
            )
        if wanted:
            shown.append(result)
    if any(result.flagged for result in shown):
        shown = [
            one for one in shown if claimed(one) or one.status not in ("pass", "not_applicable")
        ]
    return sorted(shown[:MAX_FINDINGS_PER_RULE], key=lambda one: WORST_FIRST.index(one.status))


def _same_flaw(result: Result, other: Result) -> bool:
    if result.flagged != other.flagged or (not result.flagged and result.status != other.status):
        return False
    # Several analyses that one line spoils share one flaw.
    shared_line = result.site is not None and result.site == other.site
    return result.summary == other.summary or (
        shared_line and result.analysis is not other.analysis
    )


def _finding(rule: RuleInfo, result: Result) -> Finding:
    site = result.site or (result.analysis.site if result.analysis else None)
    return Finding(
        rule=rule.id,
        cluster=rule.cluster,
        status=result.status,
        cell=site.cell if site else None,
        line=site.line if site else None,
        summary=result.summary,
        evidence=plain(result.evidence),
        fix=result.fix,
        prompt=result.prompt,
        analysis=result.analysis.id if result.analysis else None,
        picture=result.picture,
    )


def plain(value: Any) -> Any:
    """The value as JSON can hold it."""
    if isinstance(value, np.generic | np.ndarray):
        return plain(value.tolist())
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if value is None or isinstance(value, bool | int | str) else str(value)
