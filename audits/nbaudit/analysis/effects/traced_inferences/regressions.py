"""Inferences from a statsmodels fit: one for each coefficient, and one for each factor tested."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference, Link, label
from nbaudit.analysis.effects.traced_inferences.building import build
from nbaudit.analysis.effects.traced_inferences.placing import Place, Placer
from nbaudit.analysis.effects.traced_inferences.rows import row_fields
from nbaudit.analysis.effects.traced_inferences.tables import Table
from nbaudit.evidence.events import Event
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import centred, codes_of

MAX_COEFFICIENTS = 40
# A factor with more dummies than this is absorbed as strata, which is far cheaper to refit.
MAX_DUMMIES = 25
LINKS: dict[str, Link] = {
    **dict.fromkeys(("OLS", "WLS", "MixedLM", "Identity"), "identity"),
    **dict.fromkeys(("Poisson", "Log"), "log"),
    "Logit": "logit",
    "Probit": "probit",
}


def from_regression(event: Event, case: Case, placer: Placer) -> list[Inference]:
    if event.get("outcome") is None or event["design"] is None:
        return []
    sample = case.evidence[event["outcome"]]
    design = case.evidence[event["design"]].frame.set_axis(range(len(event["terms"])), axis=1)
    place: Place | None
    if event["table"] is None:
        place = placer.place([sample], event.number)[0] or placer.whole(sample)
    else:
        place = placer.place_in(placer.table(event["table"]), sample)
    varies = (design.min() != design.max()).to_numpy()
    sources = {
        at: _source(event["terms"][at], design[at], place) for at in np.flatnonzero(varies).tolist()
    }
    name = _source(sample.names[0] if sample.names else "y", sample.column(), place)
    # Columns that are centred already need no intercept.
    has_intercept = not varies.all() or bool((design.mean().abs() <= 1e-9 * design.std()).all())
    shared = row_fields([place], [sample.rows], [name, *sources.values()])
    shared |= _model_fields(event, case, shared["context"], has_intercept)
    shared["outcome"] = pd.Series(as_floats(sample.column()), name=name)
    if not sources:
        return [build(event, "mean", event["coefficients"][0], **_tested(event, 0), **shared)]
    absorbed = _absorbed(sources, shared["context"])
    if absorbed:
        shared["strata"] = shared["context"][absorbed]
        sources = {at: source for at, source in sources.items() if source != absorbed}
    terms = design[list(sources)]
    found = [_term(event, at, terms, sources, shared) for at in list(sources)[:MAX_COEFFICIENTS]]
    found = [_within_groups(one) if event["model"] == "MixedLM" else one for one in found]
    return found + _factors(event, case, found)


def _source(term: str, values: pd.Series, place: Place | None) -> str:
    """The column that a term was made from: by its name, or else by its values."""
    if place is None or term in place.table.context:
        return term
    table, made_of = place.table, re.sub(r"\[.*?\]", "", term)
    if ":" in made_of:
        return made_of
    names = sorted((name for name in table.columns if isinstance(name, str)), key=len)[::-1]
    is_dummy = values.isin((0, 1)).all()
    for name in (name for name in names if name in made_of):
        in_formula = re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.(])", made_of)
        if in_formula or (is_dummy and term.startswith(f"{name}_")):
            return name
    return _equal_column(table, place.positions, as_floats(values)) or term


def _equal_column(table: Table, positions: Any, values: Any) -> str | None:
    named = ((name, column) for name, column in table.numbers.items() if isinstance(name, str))
    return next((name for name, column in named if (column[positions] == values).all()), None)


def _model_fields(
    event: Event, case: Case, context: pd.DataFrame, has_intercept: bool
) -> dict[str, Any]:
    link = LINKS.get(event["link"] or event["model"])
    covariance = event["covariance"].lower()
    fields: dict[str, Any] = {
        "method": event["model"],
        "link": link or "log",
        "refittable": bool(link) and has_intercept and not event["offset"],
    }
    if event["model"] in ("GLS", "GLSAR") or covariance.startswith(("hac", "nw")):
        fields["serial"] = pd.Series(np.arange(len(context)), name="row")
    if event["groups"] is not None:
        groups = case.evidence[event["groups"]].column()
        fields["clusters"] = groups.rename(_grouping_column(groups, context))
    elif event["model"] == "OLS" and covariance == "nonrobust":
        fields["assumes"] = frozenset({"equal spread"})
    if event["weights"] is not None:
        fields["weights"] = case.evidence[event["weights"]].column()
    return fields


def _grouping_column(groups: pd.Series, context: pd.DataFrame) -> str:
    codes = codes_of(groups)
    same = (name for name, column in context.items() if np.array_equal(codes_of(column), codes))
    return str(next(same, "group"))


def _absorbed(sources: dict[int, str], context: pd.DataFrame) -> str | None:
    name, dummies = Counter(sources.values()).most_common(1)[0]
    is_factor = name in context and context[name].nunique() <= dummies + 1
    return name if MAX_DUMMIES < dummies < len(sources) and is_factor else None


def _tested(event: Event, at: int) -> dict[str, Any]:
    return {"statistic": event["statistics"][at], "p_value": event["p_values"][at]}


def _term(
    event: Event, at: int, terms: pd.DataFrame, sources: dict[int, str], shared: dict[str, Any]
) -> Inference:
    others = terms.drop(columns=at)
    exposure = terms[at].astype(float).rename(sources[at])
    siblings = terms[[other for other in sources if sources[other] == sources[at]]]
    covariates = dict.fromkeys(source for source in sources.values() if source != sources[at])
    return build(
        event,
        "slope",
        event["coefficients"][at],
        str(at),
        exposure=exposure,
        levels=_levels(exposure, siblings, shared["context"]),
        design=others if others.shape[1] else None,
        covariates=list(covariates),
        terms=sources,
        incidental=len(sources) > 1,
        **_tested(event, at),
        **shared,
    )


def _levels(exposure: pd.Series, siblings: pd.DataFrame, context: pd.DataFrame) -> tuple[str, ...]:
    """For a dummy, the value that it marks and the reference value."""
    values = exposure.to_numpy()
    reference = np.flatnonzero(~siblings.to_numpy().any(axis=1))
    if not ((values == 0) | (values == 1)).all() or not len(reference):
        return ()
    column = context.get(exposure.name, exposure)
    if column.iloc[np.flatnonzero(values)[:200]].nunique() > 1:
        return ("1", "0")
    return label(column.iloc[values.argmax()]), label(column.iloc[reference[0]])


def _within_groups(inference: Inference) -> Inference:
    """A mixed model compares within its groups wherever the exposure varies within them."""
    assert inference.clusters is not None and inference.exposure is not None
    exposure = inference.exposure.to_numpy()
    within = centred(exposure, codes_of(inference.clusters)).var() / exposure.var()
    return replace(inference, strata=inference.clusters) if within > 0.05 else inference


def _factors(event: Event, case: Case, coefficients: list[Inference]) -> list[Inference]:
    """An ANOVA table's test of the one factor of a model."""
    tables = [one for one in case.evidence.of("anova") if one["identity"] == event["identity"]]
    if not tables or len(coefficients) < 2 or coefficients[0].covariates:
        return []
    term = coefficients[0]
    assert term.exposure is not None
    if not term.levels or term.exposure.name not in term.context or not tables[0]["terms"]:
        return []
    statistic, p_value = next(iter(tables[0]["terms"].values()))
    kept = ("context", "outcome", "snapshots", "origins", "left_out", "assumes", "clusters")
    factor = build(
        event,
        "association",
        None,
        method="ANOVA",
        statistic=statistic,
        p_value=p_value,
        exposure=term.context[term.exposure.name].astype(str),
        **{name: getattr(term, name) for name in kept},
    )
    factor.value = estimate(factor).value
    return [factor]
