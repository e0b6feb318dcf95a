"""What nbaudit did not see, which must never count for or against a claim."""

import re
from typing import NamedTuple

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.describe import show_figure
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.judging.direction import doubt_about_direction
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.confidence import SURE
from nbaudit.claims.parsing.statistics import metrics_in, without_method
from nbaudit.notebook import printed_text
from nbaudit.report import Estimate
from nbaudit.rules.catalogue import catalogue
from nbaudit.rules.result import Result
from nbaudit.rules.wording import listed

# The rules whose finding could change a verdict.
DECIDING_RULES = (
    "dropped-rows",
    "train-test-overlap",
    "preprocessing-leak",
    "target-leak",
    "temporal-leak",
    "group-leak",
    "test-set-reuse",
    "base-rate",
    "multiple-testing",
    "non-independence",
    "confounding",
)
_ENDINGS = {
    "cell_errors": "cell {cell} raised an error",
    "timeout": "the run ran out of time in cell {cell}",
    "out_of_memory": "the run ran out of memory in cell {cell}",
    "crashed": "the run crashed in cell {cell}",
    "not_run": "the notebook was not run",
}
_MOST_IN_A_LINE = 4
_FAR_FOR_A_SCORE, _FAR_FOR_AN_EFFECT = 1.6, 8
_STEP = pattern(r"each|every|per|extra|additional|slope|coefficient|unit|one more")
_LABELLED_LINE = re.compile(r"[A-Za-z]{2}.*\d|^[\s(]*(?:np\.float\d+\()?-?[\d.]+%?[\s)]*$")


class Shown(NamedTuple):
    cell: int
    value: float
    line: str


def how_run_ended(case: Case) -> str:
    if case.notebook is None or case.execution.status == "ok":
        return ""
    return (
        _ENDINGS[case.execution.status]
        .format(cell=case.execution.cell)
        .removesuffix(" in cell None")
    )


def _gap_in_run(case: Case) -> str:
    if case.execution.tampering:
        return "the notebook interfered with the tracing"
    return how_run_ended(case) or ("" if case.complete else "part of the run could not be traced")


def gap_in_reproduction(claim: Claim, case: Case) -> str:
    """Why a number that the analysis did not give may still be the notebook's."""
    reading = claim.reading
    if claim.by_number_alone and reading.problem:
        return "only a number ties it to that analysis"
    if reading.kind == "score" and reading.metric is None and _is_far_off(claim, _FAR_FOR_A_SCORE):
        return "the claim does not name its metric"
    if reading.kind == "score" and claim.analysis and _scores_other_rows(reading, claim.analysis):
        return "that is for all of the scored rows, not only those that the claim names"
    if reading.confidence < SURE and claim.is_own and _is_far_off(claim, _FAR_FOR_AN_EFFECT):
        return f"the claim may mean something other than {reading.outcome}"
    if reading.kind == "slope" and claim.is_own and not _STEP.search(claim.text):
        return f"the claim does not say for how much more {reading.exposure}"
    if case.notebook is None:
        return ""
    figures = [claim.reading.figure] if claim.reading.figure else claim.reading.group_figures
    shown = [found for figure in figures if (found := _unexplained(figure, claim, case))]
    if shown and len(shown) == len(figures) and reading.direction not in _contrary(claim):
        return f"cell {shown[0].cell} gives the claimed number by a step that could not be followed"
    return _gap_in_run(case)


def _scores_other_rows(reading: Reading, score: Analysis) -> bool:
    known = [one for one in reading.where if one.column in score.context.columns]
    return not all(condition.rows(score.context).all() for condition in known)


def _is_far_off(claim: Claim, factor: float) -> bool:
    """A number so unlike the result suggests a misreading more than a false claim."""
    figure, value = claim.reading.figure, claim.analysis.value if claim.analysis else None
    if figure is None or not value or (figure.scale != "plain" and claim.reading.kind != "score"):
        return False
    return not 1 / factor < abs(figure.value / claim.reading.per / value) < factor


def _contrary(claim: Claim) -> tuple[str, ...]:
    """The directions that the analysis rules out, whatever numbers were printed."""
    analysis = claim.gap or claim.analysis
    if analysis is None or not analysis.value or (claim.reading.kind == "score" and not claim.gap):
        return ()
    return ("lower",) if claim.sign * analysis.value > 0 else ("higher",)


def shown_as(figure: Figure, case: Case, in_tables: bool = False) -> Shown | None:
    """Where the notebook prints the number as a result, or with `in_tables` as any entry."""
    if figure.bound or figure.unit > 0.2 * abs(figure.value) or case.notebook is None:
        return None
    for cell in case.notebook.of_kind("code"):
        for line in printed_text(cell.outputs).splitlines()[:200]:
            values = [one.figure.value for one in quoted_numbers(line[:300])]
            is_header = "[0.025" in line
            is_entry = len(values) > _MOST_IN_A_LINE or not _LABELLED_LINE.search(line[:300])
            if is_header or (is_entry and not in_tables):
                continue
            forms = (form for value in values for form in (value, -value, value / 100, value * 100))
            if (value := next(filter(figure.fits, forms), None)) is not None:
                return Shown(cell.number, value, line[:300])
    return None


def _unexplained(figure: Figure, claim: Claim, case: Case) -> Shown | None:
    """The same, unless it is a constant in the code, or a known analysis of something else."""
    # Our own analysis is only a guess at the notebook's, so any entry that it prints may be meant.
    shown, metric = shown_as(figure, case, in_tables=claim.is_own), claim.reading.metric
    if shown is None or any(one.figure.value == figure.value for one in quoted_numbers(case.code)):
        return None
    is_labelled = any(name == metric for _, name in metrics_in(shown.line))
    known = [one for one in case.analyses if one.value is not None and figure.fits(one.value)]
    is_same_metric = any(isinstance(one, Evaluation) and one.metric.name == metric for one in known)
    return shown if not known or (is_labelled and not is_same_metric) else None


def _unseen_number(claim: Claim, case: Case) -> str:
    """In a sentence that was not read, one right number does not vouch for the others."""
    others = quoted_numbers(without_method(claim.text)) if claim.by_number_alone else ()
    read = (claim.reading.figure, *claim.reading.group_figures)
    checked = {figure.value for figure in read if figure}
    for figure in (one.figure for one in others):
        is_result = figure.is_distinctive and figure.unit < 1
        is_checked = figure.value in checked
        if is_result and not is_checked and not shown_as(figure, case, in_tables=True):
            return f"it also quotes {show_figure(figure)}, which no cell prints"
    return ""


def gap_in_checks(
    claim: Claim, case: Case, results: list[Result], corrected: Estimate | None
) -> str:
    """Why a claim that nothing was found against still cannot be called supported."""
    if gap := _gap_in_run(case) or doubt_about_direction(claim) or _unseen_number(claim, case):
        return gap
    unchecked = {
        rule: one
        for rule in (info.id for info in catalogue() if info.id in DECIDING_RULES)
        for one in case.results(rule)
        if one.status == "not_checked" and one.analysis in (None, claim.analysis)
    }
    if unchecked:
        return f"{listed(unchecked)} could not be checked"
    if corrected is None and any(one.status == "fail" and one.repair for one in results):
        return "it has a flaw whose effect could not be measured"
    return ""
