"""A feature gives the outcome away.

Flagged when: a feature, or a simple combination of features, encodes the outcome or is recorded
after it; a rolling window that includes the current row counts.

Not flagged: an easy problem with honest strong features; a proper lag.

Shown: the features, how they encode the outcome, and the score without them.

Method: on up to 2,000 rows, it looks for up to four features whose sum, product or ratio is the
outcome (R² of 0.9999); a cut of one that is the other; a feature that has a value in one class
only; a column that the source computes from the outcome; a window or difference that holds the
current outcome; and a strong feature (AUC 0.85, or 80% of the variance) whose name says that it
comes afterwards. These always fail. A feature that is only suspiciously strong is `needs_human`.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.column_recipes import recipes
from nbaudit.analysis.models.encodings import Encoding, encodings, sparse_encodings
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.forecasts import history
from nbaudit.analysis.models.steps import equal_columns
from nbaudit.evidence.estimators import drops_column
from nbaudit.refits.repairs import ModelRepair
from nbaudit.rules.leaks import leak, model_name, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed

_WINDOWED = "it is computed from the row being predicted, or from later ones"


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in case.evaluations():
        trial = evaluation.trial
        if not trial.fitted:
            continue
        is_sparse = sparse.issparse(trial.pool.features)
        found = sparse_encodings(trial) if is_sparse else _find(case, evaluation)
        if certain := [one for one in found if one.certain]:
            yield _flag(case, evaluation, certain)
        elif found:
            name = code(trial.pool.feature_name(found[0].labels[0]))
            question = (
                f"Is {name} known before {code(evaluation.target)} is? It is far stronger than "
                f"the other features: {found[0].how}."
            )
            yield Result("needs_human", question, evaluation)
        else:
            yield Result("pass", f"No feature gives {code(evaluation.target)} away.", evaluation)


def _find(case: Case, evaluation: Evaluation) -> list[Encoding]:
    trial, past = evaluation.trial, history(case, evaluation.trial)
    unused = {
        label for label in trial.pool.features.columns[:200] if drops_column(trial.estimator, label)
    }
    windows = [
        Encoding((label,), _WINDOWED)
        for label, (_, includes_current) in past.windows.items()
        if includes_current and label not in unused
    ]
    exempt = {*unused, *past.lags, *past.windows, *_explained_elsewhere(case, evaluation)}
    found = windows + encodings(trial, exempt)
    exempt |= {label for one in found if one.certain for label in one.labels}
    return found + list(_computed_from_outcome(case, evaluation, exempt, found))


def _computed_from_outcome(
    case: Case, evaluation: Evaluation, exempt: set[Any], suspects: list[Encoding]
) -> Iterator[Encoding]:
    pool, made = evaluation.trial.pool, recipes(case)
    behind = {name for name in made.get(pool.target, ()) if name in pool.context}
    # An outcome that is a cut or a logarithm of one column stands for that column.
    outcomes = {pool.target} | (behind if len(behind) == 1 else set())
    observed = any(name in table.frame for table in case.tables for name in outcomes)
    for label in pool.features.columns[:200]:
        used = sorted(
            made.get(pool.feature_name(label), set()) & outcomes - {pool.feature_name(label)}
        )
        # A simulation may draw honest features from the outcome, as symptoms follow a disease.
        if (
            used
            and label not in exempt
            and (observed or any(label in one.labels for one in suspects))
        ):
            yield Encoding((label,), f"the notebook computes it from {code(used[0])}")


def _explained_elsewhere(case: Case, evaluation: Evaluation) -> Iterator[Any]:
    features = evaluation.trial.pool.features
    for rule in ("id-as-feature", "preprocessing-leak"):
        for result in case.flagged(rule, evaluation):
            if isinstance(result.repair, ModelRepair):
                yield from (label for label, _ in result.repair.without)
                for step in result.repair.steps_inside:
                    if step.kind == "target-encoding":
                        encoded = equal_columns(
                            features, step.outputs, np.flatnonzero(step.covered)[:100]
                        )
                        yield from features.columns[list(encoded)]


def _flag(case: Case, evaluation: Evaluation, found: list[Encoding]) -> Result:
    pool, target = evaluation.trial.pool, code(evaluation.target)
    first = listed(code(pool.feature_name(label)) for label in found[0].labels)
    names: dict[Any, str] = {}
    for one in found:
        # Of a formula's terms, one that was computed from the outcome is to blame for it all.
        derived = [
            n for n in one.labels if pool.target in recipes(case).get(pool.feature_name(n), ())
        ]
        names |= {label: pool.feature_name(label) for label in derived or one.labels}
    everything = listed(map(code, names.values()))
    windowed = found[0].how == _WINDOWED
    return leak(
        evaluation,
        ModelRepair(without=tuple(names.items())),
        f"{first} give{'s' if len(found[0].labels) == 1 else ''} {target} away, as {found[0].how}",
        f"without {everything}",
        always_fails=True,
        site=evaluation.trial.fit.site if evaluation.trial.fit else None,
        evidence={"features": list(names.values()), "how": [one.how for one in found]},
        fix=(
            f"Build {first} from earlier rows only, with `.shift(1)` before the window, and refit."
            if windowed
            else f"Drop {everything} from the features of {model_name(evaluation)} and refit."
        ),
        prompt=(
            f"For each feature of my model of {target}, say when its value becomes known. Remove "
            f"{everything} and any other that is derived from {target} or recorded after it, refit "
            f"on the same split, and report the {evaluation.metric.label} with and without them."
        ),
    )
