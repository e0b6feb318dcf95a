"""Features that were picked out of a wider table with the help of the scored rows."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.preprocessing import scale

from nbaudit.analysis.arrays import spread_out
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.choices import rows_behind
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps.ancestors import Ancestor
from nbaudit.analysis.models.hand_steps.locating import hand_step
from nbaudit.analysis.models.pool import correlations
from nbaudit.analysis.models.steps import Step
from nbaudit.evidence.estimators import is_opaque, rebuild
from nbaudit.evidence.events import Event
from nbaudit.refits.budget import FULL, lightened

_BY_CORRELATION = r"corr|ttest|pearsonr|f_classif|f_regression|argsort|nlargest"
_BY_MODEL = r"coef_|feature_importances_|pvalues"
MAX_ROWS = 5000


def selection(
    case: Case, trial: Trial, features: pd.DataFrame, ancestors: list[Ancestor]
) -> Iterator[Step]:
    pool, kept = trial.pool, features.shape[1]
    # Folds looped by hand may each have their own features, so they cannot be compared.
    if (
        kept < 2
        or len(pool.parts) > 2
        or not re.search(f"{_BY_CORRELATION}|{_BY_MODEL}", case.code)
    ):
        return
    wider = (a for a in ancestors if a.snapshot.width >= kept + 4 and (a.positions >= 0).all())
    ancestor = next((one for one in wider if one.table.shape[1] >= kept + 4), None)
    if ancestor is None:
        return
    wide_fits = [
        fit
        for fit in case.evidence.of("fit")
        if fit.step <= trial.step
        and fit["features"] is not None
        and case.evidence[fit["features"]].width >= kept + 3
        and fit["outcome"] is not None
    ]
    scored = pool.ids[trial.folds[0].test]
    saw = [np.isin(scored, case.lineage.ids(fit["features"])).mean() > 0.5 for fit in wide_fits]
    if not all(saw) or _ranked_on_training_rows(case, trial, ancestor):
        return
    offer = _Offer(trial, features, ancestor)
    inputs = ancestor.table.loc[:, offer.usable].take(ancestor.positions).reset_index(drop=True)
    if wide_fits and re.search(_BY_MODEL, case.code) and _is_by_model(case, wide_fits[-1], offer):
        estimator = wide_fits[-1]["estimator"]
        params = {"estimator": estimator, "max_features": kept, "threshold": -1}
        yield hand_step(
            case,
            trial,
            "selecting",
            _BY_MODEL,
            "feature_selection.SelectFromModel",
            params,
            inputs,
            features,
        )
    elif re.search(_BY_CORRELATION, case.code) and _is_by_correlation(trial, offer):
        function = "f_classif" if trial.task == "classification" else "f_regression"
        params = {"k": kept, "score_func": {"function": function}}
        yield hand_step(
            case,
            trial,
            "selecting",
            _BY_CORRELATION,
            "feature_selection.SelectKBest",
            params,
            inputs,
            features,
        )


class _Offer:
    """The wider table's columns, and which of them were kept."""

    def __init__(self, trial: Trial, features: pd.DataFrame, ancestor: Ancestor) -> None:
        pool = trial.pool
        self.rows = pool.distinct[spread_out(len(pool.distinct), MAX_ROWS)]
        outcome = (
            pool.outcome if trial.task == "regression" else pd.factorize(pool.outcome, sort=True)[0]
        )
        self.outcome = outcome.astype(float)[self.rows]
        values = ancestor.table.take(ancestor.positions[self.rows]).to_numpy(dtype=float)
        self.usable = correlations(self.outcome[:, None], values)[0] < 0.99999
        self.values = values[:, self.usable]
        fit = correlations(features.take(self.rows[:200]).to_numpy(dtype=float), self.values[:200])
        self._chosen = set(fit.argmax(axis=1)[fit.max(axis=1) > 0.99999].tolist())
        self._kept = features.shape[1]

    def agreement(self, strengths: np.ndarray) -> float:
        strongest = np.argsort(-strengths)[: self._kept]
        return float(len(self._chosen.intersection(strongest.tolist())) / self._kept)

    def is_explained_by(self, strengths: np.ndarray) -> bool:
        return self.agreement(strengths) >= (0.6 if len(strengths) >= 10 * self._kept else 1)


def _ranked_on_training_rows(case: Case, trial: Trial, ancestor: Ancestor) -> bool:
    """Whether the notebook holds a number for each column that it got without the scored rows."""
    fold, width = trial.folds[0], ancestor.table.shape[1]
    for vector in (
        one for rows in range(width - 2, width + 1) for one in case.lineage.vectors(rows)
    ):
        behind = rows_behind(case, case.lineage.reads(vector.id), trial.pool.ids)
        if behind[fold.train].mean() > 0.5 > behind[fold.test].mean():
            return True
    return False


def _is_by_correlation(trial: Trial, offer: _Offer) -> bool:
    """The kept columns are the most correlated only when the scored rows count."""

    def strengths(side: np.ndarray | slice) -> np.ndarray:
        return np.asarray(correlations(offer.outcome[side, None], offer.values[side])[0])

    ids, overall = trial.pool.ids, strengths(slice(None))
    trained = (np.isin(ids[offer.rows], ids[fold.train]) for fold in trial.folds[:5])
    on_training = min(offer.agreement(strengths(side)) for side in trained)
    return offer.is_explained_by(overall) and on_training < offer.agreement(overall)


def _is_by_model(case: Case, fit: Event, offer: _Offer) -> bool:
    """The kept columns are those to which a model of all rows gives the most weight."""
    if fit.get("inferential"):
        return bool(re.search(r"pvalues.*[<>]|pvalues.*(idxmax|sort_values|nsmallest)", case.code))
    if fit["role"] not in ("classification", "regression") or is_opaque(fit["estimator"]):
        return False
    values = np.nan_to_num(offer.values)
    scaled = abs(case.evidence[fit["features"]].frame.iloc[:, 0].mean()) < 1e-6
    model = rebuild(lightened(fit["estimator"], FULL)[0]).fit(
        scale(values) if scaled else values, offer.outcome
    )
    weights = getattr(model, "feature_importances_", getattr(model, "coef_", None))
    return weights is not None and offer.is_explained_by(np.abs(np.atleast_2d(weights)).max(axis=0))
