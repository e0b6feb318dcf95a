"""A model's score with its interval: as reported, against the trivial predictor, and repaired."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.metrics import Metric
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.refits.budget import fold_count
from nbaudit.refits.folds import forward_fold
from nbaudit.refits.intervals import Scored, exceeds_noise, paired_gain, score_interval
from nbaudit.refits.refitting import AS_WRITTEN, as_written, recorded, refit
from nbaudit.refits.repairs import ModelRepair, combined, reweighting_among
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

# A refit differs from the original in its last digits, and may do so consistently.
NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Effect:
    """What a repair does to a score. Both are None when the model could not be refitted."""

    sound: Estimate | None
    # How much the flaw flattered the score.
    gain: Estimate | None
    matters: bool = False


@lru_cache(maxsize=32)
def as_estimate(evaluation: Evaluation) -> Estimate:
    value, folds = evaluation.value or 0.0, evaluation.fold_values
    scored = recorded(evaluation.trial, evaluation.metric)
    if scored is None and len(folds) > 1:
        margin = float(stats.t.ppf(0.975, len(folds) - 1) * stats.sem(folds))
        most = 1 if evaluation.metric.higher_is_better else np.inf
        low, high = value - margin, min(value + margin, most)
        return Estimate(value=value, low=low, high=high, method="Spread over the folds")
    scored = scored or as_written(evaluation.trial, evaluation.metric)
    own = (
        score_interval(scored, f"Sampling error of {len(scored.rows):,} scored rows")
        if scored
        else None
    )
    if own is None or own.low is None or own.high is None:
        return Estimate(value=value, method="As reported")
    shift = value - own.value
    return Estimate(value=value, low=own.low + shift, high=own.high + shift, method=own.method)


def plausible_range(evaluation: Evaluation) -> tuple[float, float]:
    """Where the score of another random split could fall: three deviations of a difference."""
    own = as_estimate(evaluation)
    if own.low is None or own.high is None:
        return own.value, own.value
    widen = 3 * np.sqrt(2) / 1.96
    return own.value - widen * (own.value - own.low), own.value + widen * (own.high - own.value)


def trivial(trial: Trial, metric: Metric, rows: np.ndarray) -> tuple[Scored, str] | None:
    """The best constant prediction for these rows, and what it is in words."""
    outcome = trial.pool.outcome[rows]
    known = trial.pool.outcome[trial.folds[0].train] if trial.fitted else outcome
    positive = trial.positive_class if metric.binary else None
    if trial.task == "regression":
        middle = "median" if metric.name in ("mae", "median_ae", "mape") else "mean"
        constant, label = (
            getattr(np, middle)(known.astype(float)),
            f"always predicting the {middle}",
        )
    elif metric.needs_scores:
        if len(trial.classes) != 2:
            return None
        constant, label = np.mean(outcome == positive), "giving every row the same probability"
    else:
        constant = (
            positive if metric.name in ("f1", "precision") else pd.Series(outcome).mode().iloc[0]
        )
        label = f'always answering "{constant}"'
    output = np.full(
        len(rows), constant, dtype=outcome.dtype if isinstance(constant, str) else None
    )
    return Scored(metric, rows, outcome, output, positive), label


def baseline(evaluation: Evaluation, repairs: Sequence[Repair] = ()) -> Estimate | None:
    """The trivial predictor's score, on the rows and with the weights that the repairs leave."""
    trial, repair, reweighting = evaluation.trial, combined(repairs), reweighting_among(repairs)
    if repair.forward_by:
        trial = replace(trial, folds=forward_fold(trial.pool.distinct, repair.forward_by.values))
    if repair.as_meant:
        trial = replace(trial, folds=[fold.within(repair.as_meant.known) for fold in trial.folds])
    found = trivial(trial, evaluation.metric, trial.tested)
    if found is None:
        return None
    value = replace(found[0], weights=reweighting.by.values if reweighting else None).value
    return Estimate(value=value, method=found[1]) if np.isfinite(value) else None


def effect_of(evaluation: Evaluation, repair: ModelRepair) -> Effect:
    """Refit with the repair, and compare on the same rows with the same budget."""
    trial, metric = evaluation.trial, evaluation.metric
    sound = refit(trial, metric, repair)
    if sound is None:
        return Effect(None, None)
    clusters = repair.grouped_by.values if repair.grouped_by else None
    control = recorded(trial, metric)
    if (repair.forward_by or repair.grouped_by) and not repair.unseen:
        # The student's own test rows may overlap too little with the new ones.
        control = refit(
            trial, metric, AS_WRITTEN if _is_shuffled(trial) else ModelRepair(shuffled=True)
        )
    elif control is None or sound.caveat or not _is_like_for_like(trial, repair):
        control = refit(trial, metric, AS_WRITTEN)
    gain = paired_gain(control, sound, trial.pool.ids, clusters) if control else None
    # A flaw has not flattered a score that the repair leaves as good, whatever the paired rows say.
    flattered = metric.gain(evaluation.value or 0, sound.value) > 0 or bool(sound.caveat)
    large = gain is not None and gain.value > NEGLIGIBLE * abs(sound.value)
    estimate = score_interval(sound, repair.describe(), clusters)
    return Effect(estimate, gain, flattered and large and exceeds_noise(gain))


def _is_shuffled(trial: Trial) -> bool:
    """Whether its folds are already what fresh random ones would be."""
    folds, rows = trial.folds, len(trial.pool.distinct)
    is_scattered = (np.diff(np.sort(folds[0].test)) > 1).mean() > 0.5
    scores_each_once = len(trial.scored_ids) == len(trial.tested) == rows
    return is_scattered and scores_each_once and len(folds) == fold_count(trial.estimator or {})


def _is_like_for_like(trial: Trial, repair: ModelRepair) -> bool:
    """A refit knows no sample weights, and loses rows that were made after a repaired step."""
    weighted = trial.fit is not None and trial.fit.get("weighted")
    return not weighted and all(step.covered.all() for step in repair.steps_inside)


def corrected_score(evaluation: Evaluation, repairs: Sequence[Repair]) -> Estimate | None:
    trial, metric = evaluation.trial, evaluation.metric
    repair, reweighting = combined(repairs), reweighting_among(repairs)
    if repair == AS_WRITTEN:
        sound = as_written(trial, metric) if reweighting else None
    else:
        sound = refit(trial, metric, repair)
    if sound is None:
        return None
    changes = [] if repair == AS_WRITTEN else [repair.describe()]
    if reweighting:
        sound = replace(sound, weights=reweighting.by.values)
        changes.append(reweighting.describe())
    clusters = repair.grouped_by.values if repair.grouped_by else None
    return score_interval(sound, ", ".join(changes), clusters) if np.isfinite(sound.value) else None
