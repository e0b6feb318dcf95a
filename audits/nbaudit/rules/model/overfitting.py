"""The model memorises its training rows, and a simpler one does better.

Flagged when: the training score is far above the held-out score, and a simpler model wins by more
than split noise.

Not flagged: a forest's usual perfect training score; a gap that no simpler model improves on; a
model that a search has tuned.

Shown: the training score, the held-out score and the simpler model's.

Method: the gap must be at least 0.20, or 0.15 from a near-perfect training score, in accuracy or
R². The simpler models are a regularised linear one and a tree of depth 3, on the same folds and
preprocessing. One must win with a paired interval that excludes zero. The held-out score is honest,
so the verdict is not affected.
"""

import copy
import re
from collections.abc import Iterator
from dataclasses import replace

from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import DEFAULT_METRIC, METRICS
from nbaudit.analysis.models.evaluation import Evaluation, Fold, Trial
from nbaudit.evidence.estimators import Description, final_estimator
from nbaudit.refits.intervals import Scored, exceeds_noise, paired_gain, score_interval
from nbaudit.refits.refitting import AS_WRITTEN, as_written, refit, scored_folds
from nbaudit.rules.leaks import claimed_or_last, held_out_models, model_name, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import interval, number

MIN_GAP = 0.15
_STEADY = ("RandomForest", "ExtraTrees", "Bagging", "Dummy", "BestCut", "BalancedRandomForest")
_EXPANDS = re.compile(r"Polynomial|Spline|KBins|Nystroem|RBFSampler")
_LINEAR = ("Linear", "Logistic", "Ridge", "Lasso", "Elastic", "Poisson", "GaussianNB", "SGD")
_SIMPLER: dict[str, dict[str, Description]] = {
    "a regularised linear model": {
        "classification": {
            "class": "sklearn.linear_model.LogisticRegression",
            "params": {"C": 0.3},
        },
        "regression": {
            "class": "sklearn.linear_model.RidgeCV",
            "params": {"alphas": [0.1, 1, 10, 100, 1000]},
        },
    },
    "a tree of depth 3": {
        task: {
            "class": f"sklearn.tree.DecisionTree{kind}",
            "params": {"max_depth": 3, "min_samples_leaf": 5, "random_state": 0},
        }
        for task, kind in (("classification", "Classifier"), ("regression", "Regressor"))
    },
}


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in claimed_or_last(case, list(held_out_models(case))):
        if case.flagged("distribution-shift", evaluation):
            continue
        if _is_rigid(evaluation):
            yield Result(
                "pass",
                f"{model_name(evaluation)} is not prone to overfit rows like these.",
                evaluation,
            )
        else:
            yield _judge(case, evaluation)


def _is_rigid(evaluation: Evaluation) -> bool:
    trial = evaluation.trial
    is_narrow = trial.pool.features.shape[1] < len(trial.folds[0].train) / 12
    few_terms = is_narrow and not _EXPANDS.search(str(trial.estimator))
    tuned = "SearchCV" in str(trial.estimator) or (trial.fit and trial.fit.get("search"))
    return (
        bool(tuned)
        or evaluation.model.startswith(_STEADY)
        or (evaluation.model.startswith(_LINEAR) and few_terms)
    )


def _judge(case: Case, evaluation: Evaluation) -> Result:
    trial, metric = evaluation.trial, METRICS[DEFAULT_METRIC[evaluation.task]]
    held_out = evaluation.value if evaluation.metric is metric else trial.measure(metric)
    simpler = {
        name: scored
        for name in _SIMPLER
        if (scored := refit(_with(trial, _SIMPLER[name][trial.task]), metric, AS_WRITTEN))
    }
    if not simpler:
        return Result(
            "not_checked", "No simpler model could be fitted to these features.", evaluation
        )
    name = max(simpler, key=lambda one: simpler[one].value)
    # The student's model is refitted only when a simpler one looks better.
    own = as_written(trial, metric) if held_out is None or simpler[name].value > held_out else None
    if own is None or not _wins(simpler[name], own, trial):
        return Result("pass", "No simpler model beats it by more than noise.", evaluation)
    trained = _training_score(case, trial, own)
    if trained is None or trained - own.value < (MIN_GAP if trained > 0.97 else MIN_GAP + 0.05):
        return Result("pass", "Its training score is close to its held-out score.", evaluation)
    sound = score_interval(simpler[name], f"Refitted as {name}")
    return Result(
        "fail",
        f"{model_name(evaluation)} has {metric.label} {number(trained)} on its training rows and "
        f"{number(own.value)} on held-out rows, where {name} gets {interval(sound)}.",
        evaluation,
        site=trial.fit.site if trial.fit else None,
        evidence={
            "metric": metric.name,
            "training": trained,
            "held_out": own.value,
            "simpler_model": name,
            "simpler": sound.value,
        },
        sound=sound,
        fix=(
            f"Constrain {model_name(evaluation)} (less depth, a lower degree, more neighbours or "
            f"a penalty), choosing the setting by cross-validation, or use {name}."
        ),
        prompt=(
            f"Plot a validation curve for the complexity of {model_name(evaluation)}, using the "
            "training rows only. Pick the simplest setting within one standard error of the best, "
            f"and compare it with {name} on the same folds."
        ),
    )


def _wins(simpler: Scored, own: Scored, trial: Trial) -> bool:
    # A few wild predictions ruin R² and its interval alike, and are what overfitting looks like.
    wild = trial.task == "regression" and own.value < simpler.value - 1
    return wild or exceeds_noise(paired_gain(simpler, own, trial.pool.ids))


def _with(trial: Trial, simpler: Description) -> Trial:
    """The same trial with its last step replaced."""
    estimator = copy.deepcopy(trial.estimator or {})
    steps = [
        (
            "scale",
            {"class": "sklearn.preprocessing.StandardScaler", "params": {"with_mean": False}},
        ),
        ("model", simpler),
    ]
    if not sparse.issparse(trial.pool.features) and trial.pool.features.isna().any(axis=None):
        steps.insert(0, ("impute", {"class": "sklearn.impute.SimpleImputer", "params": {}}))
    final = final_estimator(estimator)
    if final is estimator and (text := _text_columns(trial)):
        encoder = {
            "class": "sklearn.preprocessing.OneHotEncoder",
            "params": {"handle_unknown": "ignore"},
        }
        params = {"transformers": [{"tuple": ["text", encoder, text]}], "remainder": "passthrough"}
        steps.insert(
            0, ("encode", {"class": "sklearn.compose.ColumnTransformer", "params": params})
        )
    final.clear()
    final.update(
        {
            "class": "sklearn.pipeline.Pipeline",
            "params": {"steps": [{"tuple": list(step)} for step in steps]},
        }
    )
    return replace(trial, estimator=estimator, threshold=None, refits={})


def _text_columns(trial: Trial) -> list[int]:
    """Boosters take categories as they are, and the simpler models do not."""
    dtypes = getattr(trial.pool.features, "dtypes", ())
    return [position for position, dtype in enumerate(dtypes) if dtype.kind == "O"]


def _training_score(case: Case, trial: Trial, own: Scored) -> float | None:
    for other in case.of_type(Evaluation):
        if (
            other.trial.fit is trial.fit
            and trial.fit
            and other.metric is own.metric
            and not other.held_out
        ):
            return other.value
    train = trial.folds[0].train
    scored = scored_folds(trial, own.metric, AS_WRITTEN, [Fold(train, train)])
    return scored.value if scored else None
