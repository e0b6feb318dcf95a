"""An inference as a regression, which is how it takes covariates, strata and dependent rows."""

import warnings
from typing import Any

import numpy as np
import pandas as pd
from statsmodels.genmod import families
from statsmodels.genmod.generalized_linear_model import GLM
from statsmodels.regression.linear_model import WLS

from nbaudit.analysis.effects.inference import Inference

# A nonlinear model gives more strata than this their mean exposure, not an intercept each.
MAX_INTERCEPTS = 40
FAMILIES = {
    "logit": families.Binomial(),
    "probit": families.Binomial(families.links.Probit()),
    "log": families.Poisson(),
}


def is_plain(inference: Inference) -> bool:
    extras = (inference.design, inference.strata, inference.weights)
    return all(part is None for part in (*extras, inference.clusters, inference.serial))


def describe(inference: Inference, method: str) -> str:
    parts = [method]
    if inference.strata is not None:
        parts.append(f"within {inference.strata.name}")
    if inference.covariates:
        parts.append(f"given {', '.join(inference.covariates[:6])}")
    if inference.clusters is not None:
        parts.append(f"errors clustered by {inference.clusters.name}")
    elif inference.serial is not None:
        parts.append("Newey-West errors")
    return ", ".join(parts)


def codes_of(groups: pd.Series) -> Any:
    """Group numbers from 0. The missing values form one group."""
    return pd.factorize(groups, use_na_sentinel=False)[0]


def terms_of(columns: pd.DataFrame) -> pd.DataFrame:
    """Columns as a model's terms: one for a number, and a dummy for each label but the first."""
    terms = pd.get_dummies(columns, drop_first=True).astype(float)
    return terms.fillna(terms.mean())


def centred(values: Any, codes: Any, weights: Any = None) -> Any:
    """Each column less its mean within each group."""
    weights = np.ones(len(codes)) if weights is None else weights
    totals = np.bincount(codes, weights)
    columns = np.atleast_2d(values.T)
    means = np.array([np.bincount(codes, column * weights) / totals for column in columns])
    return values - means.reshape(-1, len(totals))[:, codes].T.reshape(values.shape)


def _exposure_terms(inference: Inference) -> Any:
    if inference.exposure is None:
        return np.empty((len(inference.outcome), 0))
    if inference.kind == "association":
        return terms_of(inference.exposure.astype(str).to_frame()).to_numpy()
    return inference.exposure.to_numpy(float)[:, None]


def _terms(inference: Inference) -> Any:
    """The exposure's terms, then the covariates'."""
    design = [] if inference.design is None else [inference.design.to_numpy(float)]
    return np.hstack([_exposure_terms(inference), *design])


def net_of_adjustments(inference: Inference) -> pd.Series:
    """The outcome less what its strata and covariates account for, beside the exposure."""
    if inference.design is None and inference.strata is None:
        return inference.outcome
    codes = strata_of(inference)
    outcome, terms = centred(inference.outcome.to_numpy(), codes), centred(_terms(inference), codes)
    exposure = _exposure_terms(inference)
    slopes = np.linalg.lstsq(terms, outcome, rcond=None)[0]
    return pd.Series(outcome - terms @ slopes + exposure @ slopes[: exposure.shape[1]])


def fit(inference: Inference) -> Any:
    """The statsmodels result, exposure first (or else the mean). None if it cannot be estimated."""
    order = slice(None) if inference.serial is None else inference.serial.argsort(kind="stable")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            build = _linear if inference.link == "identity" else _nonlinear
            model = build(inference, order)
            if model.df_resid < 1 or np.allclose(model.exog[:, 0], 0, atol=1e-12):
                return None
            return model.fit(**_covariance(inference, order))
        except (ValueError, ZeroDivisionError, np.linalg.LinAlgError):
            return None


def _linear(inference: Inference, order: Any) -> Any:
    outcome, terms = inference.outcome.to_numpy(float), _terms(inference)
    weights = np.ones(len(outcome)) if inference.weights is None else inference.weights.to_numpy()
    if inference.strata is None:
        terms = np.column_stack([terms, np.ones(len(outcome))])
        return WLS(outcome[order], terms[order], weights[order], hasconst=True)
    codes = codes_of(inference.strata)
    outcome, terms = (centred(part, codes, weights) for part in (outcome, terms))
    model = WLS(outcome[order], terms[order], weights[order], hasconst=False)
    model.df_resid = len(outcome) - terms.shape[1] - codes.max() - 1
    return model


def _nonlinear(inference: Inference, order: Any) -> Any:
    terms = _terms(inference)
    parts = [terms, np.ones(len(terms))]
    if inference.strata is not None:
        codes = codes_of(inference.strata)
        few = codes.max() < MAX_INTERCEPTS
        parts.append(np.eye(codes.max() + 1)[codes, 1:] if few else terms - centred(terms, codes))
    weights = None if inference.weights is None else inference.weights.to_numpy()[order]
    return GLM(
        inference.outcome.to_numpy(float)[order],
        np.column_stack(parts)[order],
        FAMILIES[inference.link],
        var_weights=weights,
    )


def newey_west_lags(rows: int) -> int:
    """Lazarus, Lewis, Stock and Watson's bandwidth, which holds up under strong persistence."""
    return min(int(1.3 * rows**0.5), 200)


def _covariance(inference: Inference, order: Any) -> dict[str, Any]:
    if inference.clusters is not None:
        groups = codes_of(inference.clusters)[order]
        return {"cov_type": "cluster", "cov_kwds": {"groups": groups}, "use_t": True}
    if inference.serial is not None:
        lags = newey_west_lags(len(inference.outcome))
        return {"cov_type": "HAC", "cov_kwds": {"maxlags": lags}, "use_t": True}
    if inference.link != "identity" or "equal spread" in inference.assumes:
        return {}
    return {"cov_type": "HC3" if inference.strata is None else "HC1", "use_t": True}


def partial_out(columns: Any, terms: Any, codes: Any) -> Any:
    """What is left of each column once the groups' means and the terms are accounted for."""
    columns = centred(columns, codes)
    if not terms.shape[1]:
        return columns
    terms = centred(terms, codes)
    scale = np.linalg.norm(terms, axis=0)
    terms = terms / np.where(scale > 0, scale, 1)
    return columns - terms @ np.linalg.lstsq(terms.T @ terms, terms.T @ columns, rcond=1e-10)[0]


def strata_of(inference: Inference) -> Any:
    rows = len(inference.outcome)
    return np.zeros(rows, int) if inference.strata is None else codes_of(inference.strata)


def residuals(inference: Inference) -> tuple[Any, Any]:
    """Each row's least-squares error, and its pull on the effect."""
    outcome = inference.outcome.rank() if inference.ranked else inference.outcome
    terms, codes = _terms(inference), strata_of(inference)
    errors = partial_out(outcome.to_numpy(float), terms, codes)
    if inference.exposure is None or not terms.shape[1]:
        return errors, errors
    return errors, errors * partial_out(terms[:, 0], terms[:, 1:], codes)
