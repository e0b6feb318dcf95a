"""The audit itself: evidence and a claim in, a report out."""

import importlib.metadata
import logging
import warnings
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pandas as pd

import nbaudit
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inferences import inferences
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.evaluations import evaluations
from nbaudit.claims.claim import Claim
from nbaudit.claims.meaning import Reading
from nbaudit.claims.reading import read_claims
from nbaudit.claims.tagging.tagger import tagger
from nbaudit.claims.verdict import judge
from nbaudit.evidence.reader import Evidence
from nbaudit.notebook import Notebook
from nbaudit.options import AuditOptions
from nbaudit.refits.comparison.problem import dump_problems
from nbaudit.refits.corrected import corrected
from nbaudit.refits.problems import sound_problem
from nbaudit.report import ClaimResult, Estimate, Execution, Report
from nbaudit.rules.catalogue import catalogue, rules_version
from nbaudit.rules.findings import findings_and_refits
from nbaudit.rules.result import Repair, Result
from nbaudit.rules.running import rule_module

logger = logging.getLogger(__name__)
LIBRARIES = ("numpy", "pandas", "scikit-learn", "scipy", "statsmodels")
MAX_COMPARISONS = 3


@dataclass(frozen=True)
class Review:
    report: Report
    # What the comparison with other model families needs, if a claim calls for one.
    comparison_input: bytes | None


def preload() -> None:
    """Do once, before any fork, what every review would otherwise repeat."""
    for rule in catalogue():
        rule_module(rule.id)
    _versions()
    tagger()


def review(
    notebook: Notebook | None,
    execution: Execution,
    evidence_folder: Path | None,
    tables: dict[str, pd.DataFrame],
    claim: str,
    options: AuditOptions,
) -> Review:
    case = Case(notebook, execution, Evidence(evidence_folder), options, tables, claim)
    with warnings.catch_warnings():
        # Refits repeat the student's convergence warnings, and screens meet constant columns.
        warnings.simplefilter("ignore")
        _reconstruct(case)
        case.claims = _read(case, claim)
        findings, refits = findings_and_refits(case)
        claims = [_judged(case, claim) for claim in case.claims]
        comparison_input = _comparison_input(case)
    report = Report(
        execution=execution, claims=claims, findings=findings, refits=refits, versions=_versions()
    )
    return Review(report, comparison_input)


def _reconstruct(case: Case) -> None:
    for find in (evaluations, inferences):
        try:
            case.analyses += find(case)
        except Exception:
            logger.exception("Could not reconstruct the %s", find.__name__)
            case.evidence.intact = False


def _read(case: Case, text: str) -> list[Claim]:
    try:
        return read_claims(case, text)
    except Exception:
        logger.exception("Could not read the claims")
        # Rules judge the analysis behind a claim, so without the claims none of them can pass.
        case.evidence.intact = False
        return [Claim(text, Reading(), problem="reading it met an internal error")]


def _bearing_on(case: Case, claim: Claim) -> list[Result]:
    results = (result for rule in catalogue() for result in case.results(rule.id))
    return [one for one in results if one.analysis is None or one.analysis is claim.analysis]


def _repairs(case: Case, claim: Claim) -> list[Repair]:
    return [one.repair for one in _bearing_on(case, claim) if one.flagged and one.repair]


def _judged(case: Case, claim: Claim) -> ClaimResult:
    results = _bearing_on(case, claim)
    sound: Estimate | None = None
    try:
        sound = corrected(claim.analysis, _repairs(case, claim))
    except Exception:
        logger.exception("Could not repair the analysis behind a claim")
        results.append(
            Result("not_checked", "The sound refit met an internal error.", claim.analysis)
        )
    return judge(claim, case, results, sound)


def _comparison_input(case: Case) -> bytes | None:
    if case.options.comparison == "off":
        return None
    predictive = {c.analysis: c for c in case.claims if isinstance(c.analysis, Evaluation)}
    try:
        found = [sound_problem(one, _repairs(case, claim)) for one, claim in predictive.items()]
        problems = [problem for problem in found if problem][:MAX_COMPARISONS]
        return dump_problems(problems) if problems else None
    except Exception:
        # The comparison changes no finding or verdict, so the report stands without it.
        logger.exception("Could not prepare the model comparison")
        return None


@cache
def _versions() -> dict[str, str]:
    libraries = {name: importlib.metadata.version(name) for name in LIBRARIES}
    return {"nbaudit": nbaudit.__version__, "rules": rules_version(), **libraries}
