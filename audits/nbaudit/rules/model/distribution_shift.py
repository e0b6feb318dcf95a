"""The training rows and the scored rows come from different populations.

Flagged when: training and scored rows come from different populations, and the claim ignores it.

Not flagged: a random split; a forward split in time or a split by unit, which differ by design; a
shift that the text discusses.

Shown: the AUC of a classifier that tells the two sides apart, and the columns that moved.

Method: a column has moved if its Kolmogorov-Smirnov distance is at least 0.25 and significant at
0.001 after Bonferroni's correction. A cross-validated tree must then tell the sides apart with an
AUC of 0.75. It fails if the score on mixed folds differs by more than noise. With no shift, it
flags under 1 analysis in 1,000.
"""

import re
from collections.abc import Iterator

import numpy as np
from scipy import sparse, stats
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

from nbaudit.analysis.arrays import as_numbers, spread_out
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation, Trial
from nbaudit.analysis.models.forecasts import history, trains_on_later_rows
from nbaudit.analysis.writing import own_writing
from nbaudit.refits.intervals import paired_gain
from nbaudit.refits.refitting import as_written, refit
from nbaudit.refits.repairs import ModelRepair
from nbaudit.rules.leaks import held_out_models, model_name, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed, number

MIN_DISTANCE = 0.25
ALPHA = 0.001
MIN_AUC = 0.75
_DISCUSSED = re.compile(
    r"shift|drift|extrapolat|transfer|external(ly)? valid|out[- ]of[- ](distribution|domain)"
    r"|stress[- ]test"
    r"|different (population|distribution)|(may|might|does|do|did|will) not (generali[sz]e|carry"
    r"|hold|apply)",
    re.IGNORECASE,
)


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in held_out_models(case):
        trial = evaluation.trial
        if _is_random(case, trial):
            yield Result("pass", "Training and scored rows are drawn from one pool.", evaluation)
        elif reason := _by_design(case, evaluation):
            yield Result("pass", reason, evaluation)
        elif sparse.issparse(trial.pool.features):
            yield Result(
                "not_checked",
                "The features are a sparse matrix, which is not compared.",
                evaluation,
            )
        else:
            yield _compare(case, evaluation)


def _is_random(case: Case, trial: Trial) -> bool:
    """Both sides are interleaved in their table. With several folds, every row has its turn."""
    sides = [set(split["outputs"]) for split in case.evidence.of("split") if split["shuffled"]]
    chains = [{link.snapshot for link in case.lineage.chain(part)} for part in trial.pool.parts]
    return len(trial.folds) > 1 or (
        bool(chains) and any(all(side & chain for chain in chains) for side in sides)
    )


def _by_design(case: Case, evaluation: Evaluation) -> str | None:
    trial, fold = evaluation.trial, evaluation.trial.folds[0]
    past = history(case, trial)
    if (past.time_name and trains_on_later_rows(trial, past.times) < 0.01) or (
        past.is_forecast and trial.ordered
    ):
        return "The split is forward in time, as a forecast's should be."
    for unit in trial.pool.units(case.options):
        column = trial.pool.context[unit]
        if not column.take(fold.test).isin(column.take(fold.train)).any() and _interleaved(trial):
            return f"The split is grouped by {code(unit)}."
    return None


def _interleaved(trial: Trial) -> bool:
    ids, fold = trial.pool.ids, trial.folds[0]
    return (
        bool(0.1 < (ids[fold.test] > np.median(ids[fold.train])).mean() < 0.9)
        or trial.groups is not None
    )


def _compare(case: Case, evaluation: Evaluation) -> Result:
    trial, pool, fold = evaluation.trial, evaluation.trial.pool, evaluation.trial.folds[0]
    train, test = (side[spread_out(len(side), 1000)] for side in (fold.train, fold.test))
    table = np.nan_to_num(as_numbers(pool.features.iloc[np.concatenate([train, test]), :100]))
    scored = np.arange(len(table)) >= len(train)
    tests = stats.ks_2samp(table[~scored], table[scored], method="asymp")
    moved = np.flatnonzero(
        (tests.statistic >= MIN_DISTANCE) & (tests.pvalue < ALPHA / table.shape[1])
    )
    auc = 0.5
    if len(moved) and min(len(train), len(test)) >= 15:
        tree = DecisionTreeClassifier(max_depth=4, min_samples_leaf=10, random_state=0)
        auc = cross_val_score(
            tree,
            table,
            scored,
            scoring="roc_auc",
            cv=StratifiedKFold(3, shuffle=True, random_state=0),
        ).mean()
    if auc < MIN_AUC:
        return Result("pass", "The training and scored rows look alike.", evaluation)
    distances = {
        pool.feature_name(pool.features.columns[n]): tests.statistic[n]
        for n in sorted(moved, key=lambda n: -tests.statistic[n])[:8]
    }
    evidence = {"two_sample_auc": auc, "moved": distances}
    if _DISCUSSED.search(own_writing(case)):
        return Result(
            "pass", "The two sides differ, and the text says so.", evaluation, evidence=evidence
        )
    own, mixed = (
        as_written(trial, evaluation.fitting_metric),
        refit(trial, evaluation.fitting_metric, ModelRepair(shuffled=True)),
    )
    gain = paired_gain(mixed, own, pool.ids) if own and mixed else None
    matters = (
        gain is not None
        and gain.low is not None
        and gain.high is not None
        and not gain.low <= 0 <= gain.high
    )
    effect = "its effect on the score could not be measured"
    if own and mixed and gain:
        evidence["score_on_mixed_folds"] = mixed.value
        effect = (
            f"{own.metric.label} is {number(own.value)}, against {number(mixed.value)} on mixed "
            "folds" + ("" if matters else ", a difference within noise")
        )
    columns = listed(map(code, distances), 3)
    return Result(
        "fail" if matters else "warn",
        f"A classifier tells the scored rows from the training rows with an AUC of {auc:.2f}, "
        f"mostly by {columns}: {effect}.",
        evaluation,
        evidence=evidence,
        fix=(
            "Shuffle the rows before you split them, or say which population "
            f"{model_name(evaluation)} was trained on and which it was scored on."
        ),
        prompt=(
            f"Compare my training and test rows on {columns}, with plots and a classifier "
            "two-sample test. Say which population the claim is about, and whether reweighting or "
            "a stratified split would match it."
        ),
    )
