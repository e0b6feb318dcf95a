"""The thorough comparison against FLAML, which gets at least twice the CPU time."""

import numpy as np
import pandas as pd
from flaml import AutoML
from sklearn import datasets
from sklearn.model_selection import train_test_split

from benchmarks.comparison.clock import timed
from nbaudit.analysis.metrics import METRICS
from nbaudit.intake.tables import read_table
from nbaudit.options import AuditOptions
from nbaudit.refits.comparison import compare_all
from nbaudit.refits.comparison.problem import Problem, dump_problems

MOST_ROWS = 3_000
# Each file's outcome, its metric, and the columns that identify a row or give the outcome away.
FILES = {
    "actg175.csv": ("cd420", "r2", "cd496 r cd820 cens days offtrt"),
    "bikeshare.csv": ("bikers", "r2", "casual registered"),
    "compas.csv": ("two_year_recid", "roc_auc", ""),
    "credit_default.csv": ("default", "roc_auc", ""),
    "nba_load_management.csv.gz": ("WL", "roc_auc", "PLUS_MINUS PLAYER_NAME GAME_ID GAME_DATE"),
    "penguins.csv": ("body_mass_g", "r2", ""),
    "scorecard.csv": ("MD_EARN_WNE_P10", "r2", "UNITID INSTNM"),
    "telco_churn.csv": ("churn", "roc_auc", ""),
}


def tables(data):
    for name, (target, metric, dropped) in FILES.items():
        table = read_table(data / name, name).drop(columns=dropped.split()).dropna(subset=target)
        table = table.sample(min(len(table), MOST_ROWS), random_state=0, ignore_index=True)
        yield name, table.drop(columns=target), table[target], metric
    yield "diabetes", *datasets.load_diabetes(return_X_y=True, as_frame=True), "r2"
    yield "cancer", *datasets.load_breast_cancer(return_X_y=True, as_frame=True), "roc_auc"


def flaml_score(features, outcome, metric, train, test, seconds):
    text = features.select_dtypes(exclude="number").columns
    features = features.astype(dict.fromkeys(text, "category"))
    search = AutoML()
    search.fit(
        features.iloc[train],
        outcome.iloc[train],
        task=metric.task,
        metric=metric.name,
        time_budget=seconds,
        n_jobs=1,
        seed=0,
        verbose=0,
    )
    if metric.needs_scores:
        return metric.score(outcome.iloc[test], search.predict_proba(features.iloc[test])[:, 1])
    return metric.score(outcome.iloc[test], search.predict(features.iloc[test]))


def run(data, quick):
    results = []
    for name, features, outcome, metric_name in list(tables(data))[-2 if quick else 0 :]:
        metric = METRICS[metric_name]
        if metric.task == "classification":
            outcome = pd.Series(pd.factorize(outcome, sort=True)[0])
        fold = train_test_split(np.arange(len(outcome)), test_size=0.3, random_state=0)
        problem = Problem(name, features, outcome, metric.task, [tuple(fold)], metric.name)
        options = AuditOptions(comparison="thorough")
        [refit], ours = timed(compare_all, dump_problems([problem]), options)
        # FLAML's budget is in wall time, so on a busy machine it is raised until it had the CPU.
        seconds = 2.1 * ours.wall
        while True:
            score, theirs = timed(flaml_score, features, outcome, metric, *fold, seconds)
            if theirs.cpu >= 2 * ours.cpu:
                break
            seconds *= 2.4 * ours.cpu / theirs.cpu
        results.append((refit.estimate.value, score))
        print(f"{name:26} {metric.label:4} nbaudit {refit.estimate.value:.4f} {ours}", end="")
        print(f" | FLAML {score:.4f} {theirs}", flush=True)
    ours, theirs = np.transpose(results)
    print(f"mean: nbaudit {ours.mean():.4f}, FLAML {theirs.mean():.4f}; ", end="")
    print(f"nbaudit is ahead on {(ours > theirs).sum()} of {len(results)}")
