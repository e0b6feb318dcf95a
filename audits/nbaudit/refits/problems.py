"""Hands a predictive claim to the model comparison, on the folds and features that are sound."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.pool import take_rows
from nbaudit.analysis.models.steps import equal_columns
from nbaudit.refits.comparison.problem import Problem
from nbaudit.refits.folds import sound_folds
from nbaudit.refits.refitting import AS_WRITTEN, refit
from nbaudit.refits.repairs import ModelRepair, combined
from nbaudit.rules.result import Repair

MAX_SPARSE_COLUMNS = 300


def sound_problem(evaluation: Evaluation, repairs: Sequence[Repair]) -> Problem | None:
    trial, pool, repair = evaluation.trial, evaluation.trial.pool, combined(repairs)
    if not trial.fitted:
        return None
    if not trial.held_out and not repair.unseen:
        repair = combined([repair, ModelRepair(shuffled=True)])
    features = _features(evaluation, repair)
    if not features.shape[1]:
        return None
    folds = sound_folds(trial, repair, repair.usable(len(pool)))
    own_scores = evaluation.fold_values
    if repair != AS_WRITTEN or len(own_scores) != len(folds):
        sound = refit(trial, evaluation.metric, repair) if repair in trial.refits else None
        own_scores = [sound.value] if sound else []
    return Problem(
        analysis=evaluation.id,
        features=features,
        outcome=pool.outcome,
        task=trial.task,
        folds=[(fold.train, fold.test) for fold in folds],
        metric=evaluation.metric.name,
        groups=repair.grouped_by.values if repair.grouped_by else trial.groups,
        times=repair.forward_by.values if repair.forward_by else trial.times,
        positive=trial.positive,
        own_scores=own_scores,
    )


def _features(evaluation: Evaluation, repair: ModelRepair) -> pd.DataFrame:
    pool = evaluation.trial.pool
    # Columns chosen or encoded with the scored rows' outcomes would flatter every family.
    supervised = [
        step for step in repair.steps_inside if step.kind in ("selecting", "target-encoding")
    ]
    features, every_row = pool.features, np.arange(len(pool))
    if supervised and supervised[0].kind == "selecting":
        features = take_rows(supervised[0].inputs, every_row)
    if sparse.issparse(features):
        commonest = np.argsort(-features.getnnz(axis=0), kind="stable")[:MAX_SPARSE_COLUMNS]
        return pd.DataFrame(
            features[:, commonest].toarray(), columns=[f"column {n}" for n in commonest]
        )
    if features is not pool.features:
        return features
    features = features.drop(columns=[label for label, _ in repair.without])
    for step in supervised:
        for position in equal_columns(features, step.outputs, np.flatnonzero(step.covered)[:100]):
            levels = take_rows(step.inputs, every_row).iloc[:, 0]
            features.isetitem(position, levels.astype(str).to_numpy())
    if repair.as_meant:
        removed = [label for label, _ in repair.without]
        [features] = repair.as_meant.applied([(features, every_row)], removed)
    return features.rename(columns=pool.feature_name)
