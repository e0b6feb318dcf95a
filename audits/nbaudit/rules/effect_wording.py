"""How findings write about tests and effects, in the student's own names."""

import keyword
import re

from nbaudit.analysis.audited import exposure_name
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.effects.inference import Inference
from nbaudit.report import Estimate, Mark
from nbaudit.rules.wording import interval


def p_value(value: float | None) -> str:
    if value is None:
        return "no p-value"
    return "p < 0.001" if value < 0.001 else f"p = {value:.{3 if value < 0.1 else 2}f}"


def with_p(estimate: Estimate) -> str:
    if estimate.low is None:
        return p_value(estimate.p_value)
    return f"{interval(estimate)}, {p_value(estimate.p_value)}"


def mark(label: str, estimate: Estimate) -> Mark:
    return Mark(label=label, value=estimate.value, low=estimate.low, high=estimate.high)


def table_name(case: Case, analysis: Analysis) -> str:
    """The variable that holds the rows analysed."""
    for snapshot in analysis.snapshots:
        for link in case.lineage.chain(snapshot):
            name = case.lineage.name(link.snapshot)
            if name and case.evidence[link.snapshot].form == "frame":
                return name
    return "df"


def term(name: object, default: str) -> str:
    """A column as a formula must spell it."""
    text = default if name is None else str(name)
    return text if text.isidentifier() and not keyword.iskeyword(text) else f"Q({text!r})"


def regression_call(case: Case, inference: Inference, *extra: str) -> str:
    """The statsmodels model of an inference, up to its `.fit`, with any extra terms."""
    terms = [term(name, "") for name in inference.covariates[:6]] + list(extra)
    if inference.exposure is not None:
        terms.insert(0, _exposure_term(inference))
    formula = f"{_outcome_term(inference)} ~ {' + '.join(terms) or 1}"
    model = {"identity": "ols", "log": "poisson"}.get(inference.link, inference.link)
    return f'smf.{model}("{formula}", {table_name(case, inference)})'


def _exposure_term(inference: Inference) -> str:
    name = term(exposure_name(inference), "group")
    bound = re.search(r"[<>]=? -?[\d.]+$", inference.levels[0]) if inference.levels else None
    return f"I({name} {bound[0]})" if bound else name


def _outcome_term(inference: Inference) -> str:
    name, column = term(inference.outcome.name, "y"), inference.context.get(inference.outcome.name)
    is_text = inference.event and column is not None and not is_numeric(column)
    return f"I(1 * ({name} == {inference.event!r}))" if is_text else name
