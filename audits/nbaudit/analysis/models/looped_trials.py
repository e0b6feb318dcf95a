"""Joins the hold-outs that one loop made into a trial of several folds."""

import json
from collections import defaultdict
from dataclasses import replace

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Fold
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.trials import Scores


def joined_folds(case: Case, holdouts: list[Scores]) -> list[Scores]:
    """Hold-outs that one loop made on separate rows, joined into one trial of several folds."""
    loops: dict[object, list[Scores]] = defaultdict(list)
    for scores in holdouts:
        trial = scores.trial
        fit = trial.fit.site if trial.fit else None
        loops[fit, trial.site, trial.step, trial.threshold, json.dumps(trial.estimator)].append(
            scores
        )
    joined = []
    for turns in loops.values():
        fits = {id(turn.trial.fit) for turn in turns}
        apart = len(fits) == len(turns) > 1 and _test_rows_differ(case, turns)
        if apart:
            joined.append(_join(case, turns))
        else:
            joined += turns + _repeated_splits(case, turns)
    return joined


def _repeated_splits(case: Case, turns: list[Scores]) -> list[Scores]:
    """Splits drawn again and again are folds too, if the notebook shows their mean."""
    metric = next(iter(turns[0].values), None)
    if len(turns) < 3 or metric is None or not all(metric in turn.values for turn in turns):
        return []
    calls = case.evidence.of("metric", "score")
    site, step = turns[0].values[metric][1], turns[0].trial.step
    values = [
        e["value"] for e in calls if (e.site, e.step) == (site, step) and e["value"] is not None
    ]
    if len(values) < len(turns) or not case.shown(float(np.mean(values)), 2, site.cell):
        return []
    return [Scores(_join(case, turns[:10]).trial, {metric: (values, site)})]


def _test_rows_differ(case: Case, turns: list[Scores]) -> bool:
    seen: set[int] = set()
    for turn in turns:
        ids = case.lineage.ids(turn.trial.pool.parts[1]).tolist()
        if len(seen.intersection(ids)) > 0.02 * len(ids):
            return False
        seen.update(ids)
    return True


def _join(case: Case, turns: list[Scores]) -> Scores:
    trials = [turn.trial for turn in turns]
    starts = np.cumsum([0] + [len(trial.pool) for trial in trials])
    folds = [
        Fold(fold.train + start, fold.test + start, fold.predictions, fold.scores)
        for trial, start in zip(trials, starts, strict=False)
        for fold in trial.folds
    ]
    parts = [part for trial in trials for part in trial.pool.parts]
    outcome = np.concatenate([trial.pool.outcome for trial in trials])
    pool = TracedPool(case.evidence, case.lineage, parts, outcome, trials[0].pool.target)
    joined = replace(trials[0], pool=pool, folds=folds, refits={})
    values = {
        metric: ([turn.values[metric][0][0] for turn in turns], site)
        for metric, (_, site) in turns[0].values.items()
        if all(metric in turn.values for turn in turns)
    }
    return Scores(joined, values)
