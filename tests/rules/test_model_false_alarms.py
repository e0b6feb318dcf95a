"""On simulated data with no flaw, each model rule flags at no more than the rate that it states."""

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats
from sklearn.linear_model import LogisticRegression

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.evaluation import Fold, Trial, evaluation_of
from nbaudit.analysis.models.pool import Pool
from nbaudit.claims.claim import Claim
from nbaudit.claims.meaning import Reading
from nbaudit.evidence.estimators import describe
from nbaudit.evidence.reader import Evidence
from nbaudit.notebook import Cell, Notebook
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.rules.running import rule_module

DRAWS = 80
CLAIM = "The model gives the chance that a part is good."


def sound_case(seed):
    rng = np.random.default_rng(seed)
    rows = int(rng.choice([300, 600]))
    features = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["a", "b", "c"])
    chance = special.expit(features.to_numpy() @ [1.5, 1, 0.5])
    outcome = pd.Series(rng.random(rows) < chance, name="good")
    people = features.assign(
        sex=rng.choice(["male", "female"], rows), age=rng.integers(20, 80, rows)
    )
    train, test = np.array_split(rng.permutation(rows), 2)
    model = LogisticRegression().fit(features.take(train), outcome[train])
    fold = Fold(train, test, model.predict(features.take(test)), chance[test])
    pool = Pool(features, outcome, people)
    trial = Trial(
        task="classification",
        pool=pool,
        folds=[fold],
        estimator=describe(model),
        probabilistic=True,
    )
    evaluation = evaluation_of(
        trial, "score", METRICS["accuracy"], trial.measure(METRICS["accuracy"])
    )
    notebook = Notebook([Cell(1, "code", "rng.permutation(rows)", outputs=[])])
    case = Case(notebook, Execution(status="ok"), Evidence(), AuditOptions(), analyses=[evaluation])
    case.claims = [Claim(text=CLAIM, reading=Reading(kind="score"), analysis=evaluation)]
    return case


@pytest.fixture(scope="module")
def cases():
    return [sound_case(seed) for seed in range(DRAWS)]


@pytest.mark.parametrize(
    ("rule", "rate"),
    [
        ("calibration", 0.01),
        ("subgroup-gap", 0.01),
        ("distribution-shift", 0.001),
        ("seed-sensitivity", 0.02),
        ("target-leak", 0.001),
        ("base-rate", 0.001),
    ],
)
def test_sound_models_are_flagged_within_the_stated_rate(cases, rule, rate):
    results = [result for case in cases for result in rule_module(rule).check(case)]
    flagged = sum(result.flagged for result in results)

    assert len(results) == DRAWS
    assert {result.status for result in results if not result.flagged} == {"pass"}
    assert flagged <= stats.binom.ppf(0.95, DRAWS, rate)
