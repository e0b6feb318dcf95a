"""Builds a trial from one fitted model and one set of rows that it predicted."""

from dataclasses import dataclass, field

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import Metric
from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.analysis.models.outcomes import outcome_name, unseen_outcome
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.uses import Use
from nbaudit.evidence.estimators import Description
from nbaudit.evidence.events import Event, Site

_BACK_TRANSFORMS = {"log": "exp", "log1p": "expm1", "sqrt": "square"}


@dataclass(eq=False)
class Scores:
    """A trial, and what libraries were seen to compute on it: each metric's value by fold."""

    trial: Trial
    values: dict[Metric, tuple[list[float], Site]] = field(default_factory=dict)


def holdout(case: Case, use: Use) -> Scores | None:
    evidence, fit = case.evidence, use.fit
    trained = fit["features"] if fit and fit["outcome"] is not None else None
    if fit is None or trained is None:
        return None
    if evidence[fit["outcome"]].width != 1:
        return None
    known = np.asarray(evidence[fit["outcome"]].column())
    if use.outcome is not None:
        outcome: np.ndarray | None = np.asarray(evidence[use.outcome].column())
    else:
        outcome = unseen_outcome(evidence, case.lineage, trained, fit["outcome"], use.features)
    if outcome is None or len(outcome) != evidence[use.features].rows:
        return None
    fold = Fold(np.arange(len(known)), len(known) + np.arange(len(outcome)))
    estimator: Description | None = fit["estimator"]
    task, threshold = fit["role"], None
    if task == "classification":
        outcome = _in_classes(outcome, known)
        threshold = _classify(case, use, fold, np.unique(known))
    else:
        known, estimator = _regress(case, use, fold, known, fit["estimator"])
    target = outcome_name(evidence, case.lineage, fit["outcome"], trained)
    pool = TracedPool(
        evidence, case.lineage, [trained, use.features], np.concatenate([known, outcome]), target
    )
    scored_at = min(
        [*use.calls, *(event for _, event in use.values.values())],
        key=lambda e: e.number,
        default=use.first,
    )
    labels = (call["options"]["pos_label"] for call in use.calls if "pos_label" in call["options"])
    trial = Trial(
        task=task,
        pool=pool,
        folds=[fold],
        estimator=estimator,
        fit=fit,
        site=scored_at.site,
        step=scored_at.step,
        variable=fit["name"] or _later_name(case, fit),
        threshold=threshold,
        probabilistic="predict_proba" in use.outputs,
        positive=next(labels, None),
        predictive=not (fit.get("inferential") and use.features == trained),
        calls=use.calls,
        swapped=use.swapped,
    )
    return Scores(
        trial, {metric: ([value], event.site) for metric, (value, event) in use.values.items()}
    )


def _later_name(case: Case, fit: Event) -> str | None:
    # A loop's earlier models are gone and their ids reused, so its last one names them all.
    fits = reversed(case.evidence.of("fit"))
    last = next(one for one in fits if (one.site, one.step) == (fit.site, fit.step))
    named = (event for event in case.evidence.of("model_named") if event.step == fit.step)
    return next((str(event["name"]) for event in named if event["model"] == last["model"]), None)


def _in_classes(labels: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The labels in the model's own coding, where the notebook scored True for "Yes"."""
    ours, theirs = np.unique(labels), np.unique(known)
    if len(ours) == len(theirs) and set(ours.tolist()).isdisjoint(theirs.tolist()):
        return np.asarray(theirs[np.searchsorted(ours, labels)])
    return labels


def _classify(case: Case, use: Use, fold: Fold, classes: np.ndarray) -> float | None:
    """Fill in the fold's predictions, and return the notebook's own cut, if it made one."""
    raw = use.outputs.get("predict_proba", use.outputs.get("decision_function"))
    if raw is not None:
        scores = case.evidence[raw].frame.to_numpy(dtype=float)
        fold.scores = scores[:, -1] if scores.shape[1] <= 2 else scores
    converted = None if use.converted is None else case.evidence[use.converted].column()
    if converted is not None and converted.nunique() <= len(classes):
        fold.predictions = _in_classes(np.asarray(converted), classes)
        if fold.scores is not None and fold.scores.ndim == 1:
            above = fold.predictions == classes[-1]
            low, high = fold.scores[~above].max(), fold.scores[above].min()
            return None if low <= 0.5 <= high else float((low + high) / 2)
    elif "predict" in use.outputs:
        fold.predictions = np.asarray(case.evidence[use.outputs["predict"]].column())
    elif fold.scores is not None:
        cut = 0.5 if "predict_proba" in use.outputs else 0
        chosen = (
            fold.scores.argmax(axis=1) if fold.scores.ndim == 2 else (fold.scores > cut).astype(int)
        )
        fold.predictions = classes[np.minimum(chosen, len(classes) - 1)]
    return None


def _regress(
    case: Case, use: Use, fold: Fold, known: np.ndarray, estimator: Description
) -> tuple[np.ndarray, Description | None]:
    """Fill in the fold's predictions, and put the model in the units in which it was scored."""
    if "predict" not in use.outputs:
        return known, estimator
    raw = fold.predictions = case.evidence[use.outputs["predict"]].column().to_numpy(dtype=float)
    if use.converted is None:
        return known, estimator
    fold.predictions = case.evidence[use.converted].column().to_numpy(dtype=float)
    for forward, back in _BACK_TRANSFORMS.items():
        if np.allclose(getattr(np, back)(raw), fold.predictions):
            params = {
                "regressor": estimator,
                "func": {"function": forward},
                "inverse_func": {"function": back},
            }
            wrapped = {"class": "sklearn.compose.TransformedTargetRegressor", "params": params}
            return getattr(np, back)(known), wrapped
    line = np.polyfit(raw, fold.predictions, 1)
    if np.allclose(np.polyval(line, raw), fold.predictions):
        return np.polyval(line, known), estimator
    # Rounded, clipped or cut into classes: the model's own units still hold.
    return known, estimator
