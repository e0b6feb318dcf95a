"""The transformers whose output reached a model, and the rows that each learned from."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from nbaudit.analysis.arrays import spread_out
from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.pool import Gathered, positions_among
from nbaudit.analysis.models.steps import Step, equal_columns
from nbaudit.evidence.estimators import Description
from nbaudit.evidence.events import Event

MAX_TRANSFORMS = 80
# The first that a transformer's class names match; the rest learn nothing that can leak.
_KINDS = {
    "selecting": r"Select(KBest|Percentile|FromModel|F[dpw][re])|RFE|SequentialFeature|VarianceThr",
    "target-encoding": r"TargetEncoder",
    "projecting": r"PCA|SVD|NMF|LinearDiscriminant|PLS|FastICA|FactorAnalysis|KMeans|Isomap",
    "imputing": r"Imputer",
    "scaling": r"Scaler|PowerTransformer|QuantileTransformer|Tfidf|KBins",
}


@dataclass
class _Application:
    """One transformer applied to the rows of one part of a pool."""

    fit: Event
    inputs: Gathered
    outputs: Gathered
    covered: np.ndarray


def kind_of(transformer: Description) -> str:
    classes = " ".join(re.findall(r"'class': '([\w.]+)'", str(transformer)))
    if transformer.get("params", {}).get("strategy") == "constant":
        return ""
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, classes)), "")


def library_steps(case: Case, trial: Trial) -> list[Step]:
    """In the order in which they ran. Empty unless one of them learned from scored rows."""
    fits = [
        f
        for f in case.evidence.of("fit")
        if f["features"] is not None and f.step <= trial.step and kind_of(f["estimator"])
    ]
    scored = trial.pool.ids[trial.folds[0].test]
    if not any(
        np.isin(scored, case.lineage.ids(fit["features"])).any() for fit in fits[-MAX_TRANSFORMS:]
    ):
        return []
    by_part = [_applications(case, part) for part in trial.pool.parts]
    # The first fold's scored rows are the second part of a hold-out, or in the only part.
    scoring = by_part[min(1, len(by_part) - 1)]
    if any(
        [a.fit["estimator"] for a in part] != [a.fit["estimator"] for a in scoring]
        for part in by_part
    ):
        # The sides went through different steps, so there is no one pipeline to move.
        nowhere = np.zeros(len(trial.pool), dtype=bool)
        return [replace(_step(case, [one], scored), covered=nowhere) for one in scoring]
    return [_step(case, list(group), scored) for group in zip(*by_part, strict=True)]


def _step(case: Case, parts: list[_Application], scored: np.ndarray) -> Step:
    fit = parts[min(1, len(parts) - 1)].fit
    path = fit["estimator"].get("class", fit["estimator"].get("opaque", ""))
    return Step(
        kind=kind_of(fit["estimator"]),
        name=fit["name"] or path.rpartition(".")[2],
        site=fit.site,
        transformer=fit["estimator"],
        inputs=Gathered([piece for part in parts for piece in part.inputs.parts]),
        outputs=Gathered([piece for part in parts for piece in part.outputs.parts]),
        covered=np.concatenate([part.covered for part in parts]),
        scored_rows_seen=int(np.isin(scored, case.lineage.ids(fit["features"])).sum()),
    )


def _applications(case: Case, part: int) -> list[_Application]:
    ids = case.lineage.ids(part)
    consumers = [case.evidence[part].matrix]
    found: list[_Application] = []
    for fit, features, outputs in reversed(_transforms(case, part)[-MAX_TRANSFORMS:]):
        located = positions_among(ids, case.lineage.ids(features))
        if (located >= 0).mean() < 0.4:
            continue
        rows = np.flatnonzero(located >= 0)
        applied = _Application(
            fit,
            Gathered([(case.evidence[features].matrix, located)]),
            Gathered([(outputs, located)]),
            located >= 0,
        )
        sample = rows[spread_out(len(rows))]
        if any(_repeats(applied, later, sample) for later in found):
            continue
        if any(_feeds(applied, consumer, sample) for consumer in consumers):
            found.append(applied)
            consumers.append(applied.inputs)
    return found[::-1]


def _repeats(applied: _Application, later: _Application, rows: np.ndarray) -> bool:
    """Where two steps turn the same input into the same output, the later one gets the credit."""
    pairs = ((applied.inputs, later.inputs), (applied.outputs, later.outputs))
    return all(
        ours.shape == theirs.shape
        and len(equal_columns(ours, theirs, rows)) == len(equal_columns(ours, ours, rows))
        for ours, theirs in pairs
    )


def _transforms(case: Case, part: int) -> list[tuple[Event, int, Any]]:
    """Each transform that `part` could hold: its fit, its input's snapshot and its output."""
    made = case.lineage.made(part)
    fits: dict[int, Event] = {}
    found = []
    for event in case.evidence.of("fit", "transform") if made else ():
        features = event["features"]
        if event.kind == "fit":
            fits[event["model"]] = event
        fit = fits.get(event["model"])
        if (
            features is None
            or fit is None
            or fit["features"] is None
            or (made and fit.number > made.number)
        ):
            continue
        if event.get("support"):
            # The notebook may pick the chosen columns by name, and never call `transform`.
            matrix = case.evidence[features].matrix
            columns = matrix if sparse.issparse(matrix) else matrix.iloc
            found.append((fit, features, columns[:, event["support"]]))
        elif event.get("output") is not None and event["output"] <= part:
            found.append((fit, features, case.evidence[event["output"]].matrix))
    return found


def _feeds(applied: _Application, consumer: Any, rows: np.ndarray) -> bool:
    """Whether the consumer holds something that only this step could have given it."""
    kind = kind_of(applied.fit["estimator"])
    matrix, positions = applied.inputs.parts[0]
    if kind == "imputing" and not sparse.issparse(matrix):
        gaps = np.flatnonzero(matrix.isna().any(axis=1).to_numpy()[positions] & applied.covered)
        rows = np.concatenate([gaps[:60], rows])
    from_outputs = equal_columns(consumer, applied.outputs, rows)
    from_inputs = equal_columns(consumer, applied.inputs, rows)
    if kind == "selecting" and applied.outputs.shape[1] < applied.inputs.shape[1]:
        whole = sparse.issparse(matrix) or len(from_outputs) >= 0.9 * applied.outputs.shape[1]
        return bool(from_outputs) and whole and from_inputs.keys() <= from_outputs.keys()
    return bool(from_outputs.keys() - from_inputs.keys())
