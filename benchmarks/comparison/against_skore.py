"""Findings and a verdict for a table alone, against skore's checks on the same table."""

import tempfile
from pathlib import Path

import pandas as pd
import skore
from sklearn import datasets
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from benchmarks.comparison.clock import timed
from nbaudit.auditor import Auditor

CLAIM = "The other columns predict outcome with 85% accuracy."


def write_table(path, rows):
    features, outcome = datasets.make_classification(rows, 19, n_informative=8, random_state=0)
    table = pd.DataFrame(features.round(4)).add_prefix("measure_").assign(outcome=outcome)
    table.to_csv(path, index=False)
    return path


def skore_checks(model, path):
    table = pd.read_csv(path)
    report = skore.evaluate(model, table.drop(columns="outcome"), table["outcome"], splitter=0.2)
    return report.checks.summarize()


def run(data, quick):
    with tempfile.TemporaryDirectory() as folder, Auditor(Path(folder, "jobs")) as auditor:
        # Both sides are warmed up on a small table first.
        small = write_table(Path(folder, "small.csv"), 300)
        auditor.audit(small, claim=CLAIM)
        skore_checks(LogisticRegression(), small)
        path = write_table(Path(folder, "table.csv"), 5_000 if quick else 50_000)
        outcome, ours = timed(auditor.audit, path, claim=CLAIM)
        claim = outcome.report.claims[0]
        print(f"nbaudit{'':32}{ours}  {claim.verdict}: {claim.read_as}")
        for model in (LogisticRegression(), HistGradientBoostingClassifier(random_state=0)):
            _, theirs = timed(skore_checks, model, path)
            ratio = theirs.cpu / ours.cpu
            print(f"skore, {type(model).__name__:32}{theirs}  {ratio:.1f} times nbaudit's CPU")
