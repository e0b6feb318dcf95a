"""Runs one rule so that its failure, or a gap in the evidence, can never look like a pass."""

from __future__ import annotations

import importlib
import logging
from dataclasses import replace
from types import ModuleType
from typing import TYPE_CHECKING

from nbaudit.rules.catalogue import catalogue
from nbaudit.rules.result import Result

if TYPE_CHECKING:
    from nbaudit.analysis.case import Case

logger = logging.getLogger(__name__)


def rule_module(rule: str) -> ModuleType:
    cluster = next(info.cluster for info in catalogue() if info.id == rule)
    return importlib.import_module(f"nbaudit.rules.{cluster}.{rule.replace('-', '_')}")


def run_rule(rule: str, case: Case) -> list[Result]:
    if rule in case.options.rules_off:
        return [Result("not_applicable", "The assignment switches this rule off.")]
    results: list[Result] = []
    try:
        # One by one, so that what was found before an error is kept.
        for result in rule_module(rule).check(case):
            results.append(result)
    except Exception as error:
        logger.exception("Rule %s failed", rule)
        summary = f"This check met an internal error ({type(error).__name__}) and did not finish."
        results = [one for one in results if one.status != "pass"]
        results.append(Result("not_checked", summary))
    if not results:
        results = [Result("not_applicable", "The analysis has nothing of this kind.")]
    return results if case.complete else [_doubted(result, case) for result in results]


def _doubted(result: Result, case: Case) -> Result:
    """Part of the notebook was not seen, and the flaw could have been there."""
    if result.status not in ("pass", "not_applicable"):
        return result
    if case.execution.status in ("ok", "cell_errors", "not_run"):
        # What a rule saw of one whole analysis still holds.
        if result.analysis is not None and case.evidence.intact:
            return result
        gap = (
            "some cells raised errors"
            if case.execution.errors
            else "part of the run could not be traced"
        )
    else:
        gap = "the notebook did not run to its end"
    return replace(result, status="not_checked", summary=f"Nothing was found, but {gap}.")
