"""Preprocessing written by hand, which gives itself away in the values.

Scored and training rows that only together have mean 0 and deviation 1 were scaled together; a gap
filled with the mean of all rows was filled from all rows; and so on.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from nbaudit.analysis.case import Case
from nbaudit.analysis.evaluation import Trial
from nbaudit.analysis.matching import spread_out
from nbaudit.analysis.pool import correlations
from nbaudit.analysis.steps import Step
from nbaudit.evidence.events import Site
from nbaudit.evidence.snapshot import Snapshot

MAX_COLUMNS = 60


@dataclass
class _Ancestor:
    """An earlier table that holds the scored rows, with its numeric columns."""

    snapshot: Snapshot
    # For each row of the pool, its row here, or -1.
    positions: np.ndarray
    table: pd.DataFrame


@dataclass
class _Rescaling:
    """A feature that equals `slope` times an ancestor's column, plus `shift`."""

    feature: Any
    ancestor: _Ancestor
    column: np.ndarray
    slope: float
    shift: float

    @property
    def raw(self) -> np.ndarray:
        """The ancestor's column for each row of the pool; 0 for rows that it lacks."""
        positions = self.ancestor.positions
        return np.where(positions >= 0, self.column[positions], 0)

    @property
    def unchanged(self) -> bool:
        return bool(np.isclose(self.slope, 1) and abs(self.shift) < 1e-6)


def hand_steps(case: Case, trial: Trial, explained: set[str]) -> list[Step]:
    """`explained` are the kinds that a library was seen to do."""
    pool = trial.pool
    if not pool.parts or sparse.issparse(pool.features):
        return []
    chain = case.lineage.chain(pool.parts[min(1, len(pool.parts) - 1)])
    ancestors = [
        _Ancestor(
            snapshot, pool.positions_in(case.lineage.ids(snapshot.id)), _numeric(snapshot.frame)
        )
        for snapshot in (case.evidence[link.snapshot] for link in chain)
        if snapshot.form != "sparse"
    ]
    features = _numeric(pool.features)
    steps = list(_target_encoding(case, trial, features)) + list(
        _selection(case, trial, features, ancestors)
    )
    if re.search(r"mean|median|std|max|zscore|scale\(", case.code):
        rescalings = [r for ancestor in ancestors for r in _rescalings(trial, features, ancestor)]
        steps += _fills(case, trial, rescalings)
        if "scaling" not in explained:
            steps += _scaling(case, trial, rescalings, ancestors[-1])
    return [step for step in steps if step.kind not in explained]


def _numeric(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.loc[:, [dtype.kind in "iuf" for dtype in frame.dtypes]]


def _rescalings(trial: Trial, features: pd.DataFrame, ancestor: _Ancestor) -> Iterator[_Rescaling]:
    rows = trial.tested[ancestor.positions[trial.tested] >= 0]
    if len(rows) < 5 or not ancestor.table.shape[1] or not features.shape[1]:
        return
    rows = rows[spread_out(len(rows), 200)]
    ours = features.iloc[rows, :MAX_COLUMNS].to_numpy(dtype=float)
    theirs = ancestor.table.iloc[ancestor.positions[rows], : 5 * MAX_COLUMNS].to_numpy(dtype=float)
    fit = correlations(ours, theirs)
    for position in np.flatnonzero(fit.max(axis=1) > 1 - 1e-7):
        other = fit[position].argmax()
        known = ~np.isnan(theirs[:, other] + ours[:, position])
        x, y = theirs[known, other], ours[known, position]
        slope = (y[x.argmax()] - y[x.argmin()]) / np.ptp(x)
        column = ancestor.table.iloc[:, other].to_numpy(dtype=float)
        yield _Rescaling(
            features.columns[position], ancestor, column, slope, y.mean() - slope * x.mean()
        )


def _scaling(
    case: Case, trial: Trial, rescalings: list[_Rescaling], root: _Ancestor
) -> Iterator[Step]:
    arrived_so = {r.feature for r in rescalings if r.ancestor is root and r.unchanged}
    made_here = [r for r in rescalings if r.feature not in arrived_so and r.slope > 0]
    standard = {r.feature: r for r in made_here if _is_standard(r.slope * r.column + r.shift)}
    if standard:
        yield _rescale(case, trial, standard, "StandardScaler", r"\.std\(|zscore|scale\(")
    elif re.search(r"max\(|ptp\(|minmax", case.code):
        unit = {r.feature: r for r in made_here if _spans_unit(r.slope * r.column + r.shift)}
        trained = trial.pool.features[list(unit)].take(trial.folds[0].train)
        # Dividing every column by one known maximum learns nothing.
        slopes = {r.feature: round(r.slope, 9) for r in made_here if not r.unchanged}
        fixed = len(slopes) > 1 and len(set(slopes.values())) == 1
        spans = (_spans_unit(column.to_numpy(dtype=float)) for _, column in trained.items())
        if len(unit) >= len(slopes) / 2 and not fixed and not all(spans):
            yield _rescale(case, trial, unit, "MinMaxScaler", r"max\(|ptp\(|minmax")


def _is_standard(values: np.ndarray) -> bool:
    values = values[~np.isnan(values)]
    # A column of a few values can have the training rows' very mean by chance.
    return (
        abs(values.mean()) < 1e-6
        and len(np.unique(values[:: len(values) // 500 + 1])) > 5
        and min(abs(values.std(ddof=n) - 1) for n in (0, 1)) < 1e-6
    )


def _spans_unit(values: np.ndarray) -> bool:
    spans = abs(np.nanmin(values)) < 1e-9 and abs(np.nanmax(values) - 1) < 1e-9
    return bool(spans and ((values > 1e-9) & (values < 1 - 1e-9)).any())


def _rescale(
    case: Case, trial: Trial, found: dict[Any, _Rescaling], scaler: str, pattern: str
) -> Step:
    # Scaling scaled values afresh gives what scaling the raw ones would.
    values = trial.pool.features[list(found)]
    return _step(case, trial, "scaling", pattern, f"preprocessing.{scaler}", {}, values, values)


def _fills(case: Case, trial: Trial, rescalings: list[_Rescaling]) -> Iterator[Step]:
    train, features = trial.folds[0].train, trial.pool.features
    gappy = {
        r.feature: r
        for r in rescalings
        if np.isnan(r.column).any() and (r.ancestor.positions[train] >= 0).mean() > 0.5
    }
    for strategy, statistic in (("mean", np.nanmean), ("median", np.nanmedian)):
        inputs = {
            label: features[label].mask(np.isnan(found.raw))
            for label, found in gappy.items()
            if strategy in case.code
            and _is_filled_from_all(case, trial, found, statistic, rescalings)
        }
        if inputs:
            pattern = rf"fillna.*{strategy}|nan{strategy}|\.{strategy}\("
            yield _step(
                case,
                trial,
                "imputing",
                pattern,
                "impute.SimpleImputer",
                {"strategy": strategy},
                pd.DataFrame(inputs),
                features[list(inputs)],
            )


def _is_filled_from_all(
    case: Case,
    trial: Trial,
    found: _Rescaling,
    statistic: Callable[..., Any],
    rescalings: list[_Rescaling],
) -> bool:
    gaps, train = np.isnan(found.raw), trial.folds[0].train
    filled = (
        trial.pool.features[found.feature].to_numpy(dtype=float)[gaps] - found.shift
    ) / found.slope
    if not len(filled):
        return False
    if not np.allclose(filled, statistic(found.column), rtol=1e-6):
        # A fill for each class of the outcome hands the scored rows their own labels.
        by_class = pd.Series(filled).round(6).groupby(trial.pool.outcome[gaps])
        differs = by_class.nunique().max() == 1 < by_class.first().nunique()
        return trial.task == "classification" and differs and gaps[trial.tested].sum() >= 5
    # A median is often the training rows' too. Then only the order of events tells.
    own = statistic(found.raw[train[found.ancestor.positions[train] >= 0]])
    return not np.isclose(filled[0], own, rtol=1e-6) or _filled_before_split(
        case, rescalings, found.feature
    )


def _filled_before_split(case: Case, rescalings: list[_Rescaling], label: Any) -> bool:
    first_split = next(iter(case.evidence.of("split", "cross_validation")), None)
    filled = (r.ancestor for r in rescalings if r.feature == label and not np.isnan(r.column).any())
    made = (case.lineage.made(one.snapshot.id) for one in filled if (one.positions >= 0).all())
    return first_split is not None and any(e and e.number < first_split.number for e in made)


def _target_encoding(case: Case, trial: Trial, features: pd.DataFrame) -> Iterator[Step]:
    pool = trial.pool
    if not re.search(r"groupby|pivot_table|bincount", case.code) or (
        trial.task == "classification" and len(trial.classes) != 2
    ):
        return
    outcome = (
        pool.outcome == trial.classes[-1] if trial.task == "classification" else pool.outcome
    ).astype(float)[pool.distinct]
    for label in features.columns[:MAX_COLUMNS]:
        values = pool.raw(label) if pool.raw(label).dtype.kind == "f" else features[label]
        levels, codes = np.unique(values.to_numpy(dtype=float)[pool.distinct], return_inverse=True)
        if not 3 <= len(levels) <= 0.9 * len(codes) or np.array_equal(levels[codes], outcome):
            continue
        sizes = np.bincount(codes)
        means = np.bincount(codes, outcome) / sizes
        # Smoothing pulls each mean towards the overall one by the same number of rows.
        pull = sizes * (means - levels) / (levels - outcome.mean())
        if np.allclose(means, levels) or np.average(
            np.isclose(pull, np.median(pull), rtol=1e-5), weights=sizes
        ) > 0.6 > 3 / len(levels):
            inputs = pd.DataFrame({0: pd.factorize(features[label])[0]})
            params = {"target_type": "binary" if trial.task == "classification" else "continuous"}
            yield _step(
                case,
                trial,
                "target-encoding",
                r"groupby.*mean|groupby",
                "preprocessing.TargetEncoder",
                params,
                inputs,
                features[[label]],
            )


def _selection(
    case: Case, trial: Trial, features: pd.DataFrame, ancestors: list[_Ancestor]
) -> Iterator[Step]:
    """Features that are the ones most correlated with the outcome only when scored rows count."""
    pool, kept = trial.pool, features.shape[1]
    pattern = r"corr|ttest|pearsonr|f_classif|f_regression|argsort|nlargest"
    wider = [a for a in ancestors if a.table.shape[1] >= kept + 4 and (a.positions >= 0).all()]
    if kept < 2 or not wider or not re.search(pattern, case.code):
        return
    ancestor = wider[0]
    rows = pool.distinct[spread_out(len(pool.distinct), 20_000)]
    offered = ancestor.table.take(ancestor.positions[rows]).to_numpy(dtype=float)
    outcome = (
        pool.outcome if trial.task == "regression" else pd.factorize(pool.outcome, sort=True)[0]
    ).astype(float)[rows, None]
    fit = correlations(features.take(rows[:200]).to_numpy(dtype=float), offered[:200])
    strength = correlations(outcome, offered)[0]
    usable = strength < 0.99999
    chosen = set(fit.argmax(axis=1)[fit.max(axis=1) > 0.99999].tolist())

    def agreement(strengths: np.ndarray) -> float:
        strongest = np.argsort(-strengths * usable)[:kept]
        return float(len(chosen.intersection(strongest.tolist())) / kept)

    trained = [np.isin(pool.ids[rows], pool.ids[fold.train]) for fold in trial.folds[:5]]
    on_training = min(agreement(correlations(outcome[side], offered[side])[0]) for side in trained)
    if agreement(strength) >= (
        0.75 if usable.sum() >= 10 * kept else 1
    ) and on_training < agreement(strength):
        inputs = ancestor.table.loc[:, usable].take(ancestor.positions).reset_index(drop=True)
        params = {
            "k": kept,
            "score_func": {
                "function": "f_classif" if trial.task == "classification" else "f_regression"
            },
        }
        yield _step(
            case,
            trial,
            "selecting",
            pattern,
            "feature_selection.SelectKBest",
            params,
            inputs,
            features,
        )


def _step(
    case: Case,
    trial: Trial,
    kind: str,
    pattern: str,
    path: str,
    params: dict[str, Any],
    inputs: pd.DataFrame,
    outputs: pd.DataFrame,
) -> Step:
    names = [trial.pool.feature_name(label) for label in outputs.columns]
    return Step(
        kind=kind,
        name=names[0] if len(names) == 1 else "",
        site=_line_matching(case, trial, pattern),
        transformer={"class": f"sklearn.{path}", "params": params},
        inputs=inputs,
        outputs=outputs,
        covered=np.ones(len(trial.pool), dtype=bool),
        scored_rows_seen=len(trial.folds[0].test),
    )


def _line_matching(case: Case, trial: Trial, pattern: str) -> Site | None:
    """Values show that the step was taken; only the source shows where."""
    lines = [
        (Site(cell.number, number), line)
        for cell in (case.notebook.of_kind("code") if case.notebook else [])
        for number, line in enumerate(cell.source.splitlines(), 1)
        if not line.lstrip().startswith(("#", "print", "import", "from"))
    ]
    before = [(site, line) for site, line in lines if trial.site is None or site < trial.site]
    for alternative in pattern.split("|"):
        for site, line in reversed(before):
            if re.search(alternative, line):
                return site
    return None
