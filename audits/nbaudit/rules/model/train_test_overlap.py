"""The model was scored on rows that it trained on.

Flagged when: scored rows, or copies or synthetic descendants of them (oversampling, SMOTE), were
trained on; or a predictive claim rests on a training score alone.

Not flagged: a training score printed beside a held-out one; a regression fitted for inference; a
final refit on all rows; rows that are equal by chance.

Shown: the rows shared, and the score on rows that training never met.

Method: rows are followed back to their table. At least 3 scored rows, and 2% of them, must be
shared. Equal rows count as copies only if shuffling each column on its own makes under 0.2% of rows
equal. Noisy copies count in a notebook that stacks rows and adds noise, if a fifth of the rows have
a near twin. A claimed score always fails; another fails if the paired interval excludes zero.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.copies import exact_copies, noisy_copies
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.analysis.models.forecasts import history
from nbaudit.evidence.estimators import Description, class_name
from nbaudit.evidence.events import Site
from nbaudit.refits.repairs import Key, ModelRepair, Unseen
from nbaudit.rules.leaks import leak, model_name, unseen_fits
from nbaudit.rules.result import Result

MIN_SHARE = 0.02
MIN_ROWS = 3
_PREDICTIVE = re.compile(
    r"predict(?!ors\b)|forecast|classif|accura|generali[sz]|unseen|\bnew\b|detect|identif", re.I
)
_DENIED = re.compile(r"\b(?:not (?:an?|how|for)|rather than)\b[^,.;]*", re.I)
_ADMITTED = re.compile(
    r"in[- ]sample|\btrain(ing)?[- ](accuracy|score|r|error|set|data|rows|auc)", re.I
)
_OVERSAMPLER: Description = {
    "class": "imblearn.over_sampling.RandomOverSampler",
    "params": {"random_state": 0},
}


@dataclass
class _Overlap:
    cause: str
    shared: int
    unseen: Unseen
    fix: str
    site: Site | None = None


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in case.evaluations():
        trial = evaluation.trial
        if not trial.fitted:
            continue
        overlap = (
            _resampled(case, evaluation) or _shared(case, evaluation) or _copied(case, evaluation)
        )
        if overlap is None:
            summary = f"None of the {len(trial.tested):,} scored rows was trained on."
            yield Result("pass", summary, evaluation, evidence={"rows_shared": 0})
        elif excuse := _excuse(case, evaluation):
            yield Result("pass", excuse, evaluation)
        else:
            yield _flag(case, evaluation, overlap)


def _flag(case: Case, evaluation: Evaluation, overlap: _Overlap) -> Result:
    past = history(case, evaluation.trial)
    forward = Key(past.time_name or "row order", past.times) if past.is_forecast else None
    return leak(
        evaluation,
        ModelRepair(unseen=overlap.unseen, forward_by=forward),
        overlap.cause,
        "on unseen rows",
        always_fails=bool(case.claims_on(evaluation)),
        site=overlap.site,
        evidence={"rows_shared": overlap.shared, "rows_scored": len(evaluation.trial.tested)},
        fix=overlap.fix,
        prompt=(
            f"Rewrite my evaluation of {model_name(evaluation)} so that no scored row, copy of one "
            "or synthetic neighbour of one is in the training data. Split first, resample inside "
            "each training fold only, assert that the two sides share no row, and report the "
            f"held-out {evaluation.metric.label} with a 95% interval."
        ),
    )


def _count_shared(trial: Trial, keys: np.ndarray) -> int:
    shared = sum(
        int(pd.Index(keys[fold.test]).isin(keys[fold.train]).sum()) for fold in trial.folds
    )
    return shared if shared >= max(MIN_ROWS, MIN_SHARE * len(trial.tested)) else 0


def _resampled(case: Case, evaluation: Evaluation) -> _Overlap | None:
    trial = evaluation.trial
    for event in case.evidence.of("resample") if trial.held_out else ():
        before, after = event["features"], event["output"]
        if (
            before is None
            or after is None
            or case.evidence[after].rows <= case.evidence[before].rows
        ):
            continue
        chains = [case.lineage.chain(part) for part in trial.pool.parts]
        if all(any(link.snapshot == after for link in chain) for chain in chains):
            real = np.isin(trial.pool.ids, case.lineage.ids(before))
            sampler = class_name(event["estimator"])
            shared = _count_shared(trial, trial.pool.ids) + int((~real[trial.tested]).sum())
            return _Overlap(
                f"`{sampler}` ran before the split, so {shared:,} of the {len(trial.tested):,} "
                "scored rows are copies or blends of rows that the model could train on",
                shared,
                Unseen(np.where(real, trial.pool.ids, -1), event["estimator"]),
                "Split first, then call `fit_resample` on the training rows alone, or put "
                f"`{sampler}` and {model_name(evaluation)} in an `imblearn.pipeline.Pipeline`.",
                event.site,
            )
    return None


def _shared(case: Case, evaluation: Evaluation) -> _Overlap | None:
    trial, model = evaluation.trial, model_name(evaluation)
    scored = len(trial.tested)
    shared = _count_shared(trial, trial.pool.ids)
    if not shared:
        return None
    names = [case.lineage.name(part) for part in trial.pool.parts[:2]]
    if _is_training_score(trial):
        rows = f"`{names[0]}`" if names and names[0] else "the rows"
        fix = (
            f"Hold some of {rows} out with `train_test_split`, or use `cross_val_score`, and "
            f"report that score for {model}."
        )
        return _Overlap(
            f"{model} is scored on the {scored:,} rows that it was fitted to",
            shared,
            Unseen(trial.pool.ids),
            fix,
        )
    sides = (
        " and ".join(f"`{name}`" for name in names)
        if len(names) == 2 and all(names)
        else "the two sides"
    )
    return _Overlap(
        f"{shared:,} of the {scored:,} scored rows also trained {model}",
        shared,
        Unseen(trial.pool.ids, _balancing(trial, trial.pool.ids)),
        f"Split the original rows once, so that {sides} share none, and fit {model} on the "
        "training side alone. Make any copies after the split.",
    )


def _copied(case: Case, evaluation: Evaluation) -> _Overlap | None:
    trial, pool = evaluation.trial, evaluation.trial.pool
    if sparse.issparse(pool.features):
        return None
    for kind, find in (("exact", exact_copies), ("noisy", partial(noisy_copies, case))):
        originals = find(pool)
        if originals is not None and (shared := _count_shared(trial, originals)):
            return _Overlap(
                f"{shared:,} of the {len(trial.tested):,} scored rows are {kind} copies of "
                "training rows",
                shared,
                Unseen(originals, _balancing(trial, originals)),
                "Drop the copies before you split, or make them only from the training rows of "
                f"{model_name(evaluation)}.",
            )
    return None


def _balancing(trial: Trial, originals: np.ndarray) -> Description | None:
    """Copies of one class alone were meant to balance the classes, so a refit should too."""
    train = trial.folds[0].train
    copies = trial.pool.outcome[train][pd.Series(originals[train]).duplicated().to_numpy()]
    one_sided = trial.task == "classification" and 0 < len(np.unique(copies)) < len(trial.classes)
    return _OVERSAMPLER if one_sided else None


def _is_training_score(trial: Trial) -> bool:
    fold, ids = trial.folds[0], trial.pool.ids
    return not trial.held_out and bool(np.isin(ids[fold.train], ids[fold.test]).mean() > 0.95)


def _excuse(case: Case, evaluation: Evaluation) -> str | None:
    trial = evaluation.trial
    claims = " ".join(claim.text for claim in case.claims_on(evaluation))
    held_out = [
        one
        for one in case.of_type(Evaluation)
        if one.trial is not trial
        and one.trial.fitted
        and one.target == evaluation.target
        and one.held_out
    ]
    if _is_training_score(trial):
        if held_out and (not claims or _ADMITTED.search(claims)):
            return "A training score is shown beside a held-out one."
        regression = (
            evaluation.model in ("LinearRegression", "PoissonRegressor") or not trial.predictive
        )
        if (
            regression or (not claims and evaluation.model == "LogisticRegression")
        ) and not _PREDICTIVE.search(_DENIED.sub("", claims)):
            return (
                "The regression describes the rows that it was fitted to, and no prediction is "
                "claimed."
            )
    elif not claims and any(one.trial.fit is trial.fit for one in held_out):
        return "A score on all rows is shown beside a held-out one."
    return None
