"""Finds features that give the outcome away: by formula, by a cut, or by existing only after it."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.feature_selection import f_classif, f_regression

from nbaudit.analysis.arrays import as_numbers, spread_out
from nbaudit.analysis.columns import word_set, words
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.pool import Pool, correlations

MAX_ROWS = 2000
MAX_COLUMNS = 200
MAX_TERMS = 4
EXACT = 0.9999
_BY_FORMULA = "it follows from them by a formula"
_AFTERWARDS = word_set("""
    actual after cancel cancellation cancelled canceled chargeback closed closure collection
    collections death discharge discharged eventual exit followup future next outcome payout
    post reason recovered recoveries recovery refund refunded resolution result settlement
    subsequent termination writeoff
""")
_BEFOREHAND = word_set("""
    ago avg base baseline before earlier history initial lag last mean past pre prev previous
    prior roll rolling today yesterday
""")


@dataclass(frozen=True)
class Encoding:
    labels: tuple[Any, ...]
    # Completes "... encodes the outcome: ".
    how: str
    # False when the feature is only suspiciously strong.
    certain: bool = True


def encodings(trial: Trial, exempt: set[Any]) -> list[Encoding]:
    pool = trial.pool
    rows = pool.distinct[spread_out(len(pool.distinct), MAX_ROWS)]
    rows = np.random.default_rng(0).permutation(rows)
    labels = [label for label in pool.features.columns[:MAX_COLUMNS] if label not in exempt]
    if len(rows) < 30 or not labels:
        return []
    outcome = pool.outcome[rows]
    classes = trial.task == "classification" or len(np.unique(outcome)) == 2
    outcome = pd.factorize(outcome, sort=True)[0] if classes else outcome.astype(float)
    columns = {label: pool.raw(label).take(rows) for label in labels}
    # No single dummy may give away what the column behind them all does.
    dummies = _dummies(trial, labels)
    for name in dummies:
        codes = pd.factorize(pool.context[name].take(rows), use_na_sentinel=False)[0]
        columns[name] = pd.Series(
            (np.bincount(codes, outcome) / np.bincount(codes))[codes], index=rows
        )
    table = as_numbers(pd.concat(list(columns.values()), axis=1, ignore_index=True))
    # That a value is missing can itself give the outcome away.
    table = np.where(
        np.isfinite(table), table, np.nan_to_num(np.nanmin(table, axis=0), neginf=0) - 1
    )
    varying = np.ptp(table, axis=0) > 0
    names, table = list(itertools.compress(columns, varying)), table[:, varying]
    if not names:
        return []
    if classes:
        found = _of_classes(trial, names, table, outcome)
    else:
        given = [
            columns[name] if name in dummies else pool.features[name].take(rows) for name in names
        ]
        found = _of_quantity(
            trial, names, table, np.nan_to_num(as_numbers(pd.concat(given, axis=1))), outcome
        )
    family = {label: group for name, group in dummies.items() for label in (name, *group)}
    return [
        replace(
            one,
            labels=tuple(
                dict.fromkeys(
                    member for label in one.labels for member in family.get(label, (label,))
                )
            ),
        )
        for one in found
    ]


def sparse_encodings(trial: Trial) -> list[Encoding]:
    """The same search among the columns of a sparse matrix that follow the outcome most closely."""
    pool = trial.pool
    classes = trial.task == "classification"
    strengths = (f_classif if classes else f_regression)(pool.features, pool.outcome)[0]
    strongest = np.argsort(-np.nan_to_num(strengths), kind="stable")[:20]
    dense = pd.DataFrame(pool.features[:, strongest].toarray(), columns=strongest.tolist())
    narrow = Pool(dense, pd.Series(pool.outcome, name=pool.target), pd.DataFrame(index=dense.index))
    return encodings(replace(trial, pool=narrow), set())


def _dummies(trial: Trial, labels: list[Any]) -> dict[str, tuple[Any, ...]]:
    """The text columns that reached the model as dummies, with those dummies."""
    context, found = trial.pool.context, {}
    for name in context.select_dtypes(exclude=["number", "bool", "datetime"]):
        members = tuple(
            label for label in labels if str(label).startswith((f"{name}_", f"{name}="))
        )
        if len(members) > 1 and name not in labels and len(members) <= min(20, len(context) / 15):
            found[name] = members
    return found


def _of_quantity(
    trial: Trial, labels: list[Any], table: np.ndarray, given: np.ndarray, outcome: np.ndarray
) -> Iterator[Encoding]:
    """`table` holds the features in their raw form, and `given` as the model received them."""
    left = np.ones(len(labels), dtype=bool)
    for how, terms, target in (*_scales(table, outcome), (_BY_FORMULA, given, outcome)):
        while (found := _exact_terms(terms, target, left)) is not None:
            left[found] = False
            yield Encoding(
                tuple(labels[n] for n in found),
                how if len(found) > 1 else "it is the outcome in other units",
            )
    strengths = (
        correlations(stats.rankdata(outcome)[:, None], stats.rankdata(table, axis=0))[0] ** 2
    )
    for position in np.flatnonzero(left):
        label, column = labels[position], table[:, position]
        if strengths[position] > 0.05 and _is_cut(column, outcome):
            yield Encoding((label,), "it is the outcome cut into bands")
        elif strengths[position] > 0.8 and _named_after(trial, label, strengths[position] > 0.95):
            yield Encoding(
                (label,),
                f"by its name it follows from it, and alone it explains {strengths[position]:.0%} "
                "of it",
            )
        elif strengths[position] > 0.98 and len(labels) > 2 and np.sort(strengths)[-2] < 0.6:
            yield Encoding(
                (label,), f"alone it explains {strengths[position]:.1%} of it", certain=False
            )


def _scales(table: np.ndarray, outcome: np.ndarray) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    yield "they add up to it", table, outcome
    positive = (table > 0).all(axis=0)
    logs = np.log(np.where(positive, table, 1))
    if positive.any():
        yield _BY_FORMULA, logs, outcome
    if (outcome > 0).all():
        yield "it is their product or ratio", np.where(positive, logs, table), np.log(outcome)
        yield _BY_FORMULA, table, np.log(outcome)


def _exact_terms(table: np.ndarray, outcome: np.ndarray, allowed: np.ndarray) -> list[int] | None:
    """A few columns whose weighted sum is the outcome, if there are any."""
    spread = table.std(axis=0)
    columns = np.flatnonzero(allowed & (spread > 0))
    scaled = (table[:, columns] - table[:, columns].mean(axis=0)) / spread[columns]
    target = (outcome - outcome.mean()) / outcome.std()
    gram, moments = scaled.T @ scaled / len(target), scaled.T @ target / len(target)
    if not len(columns):
        return None
    order = [int(np.abs(moments).argmax())]
    if len(target) > 2 * len(columns) and moments[order[0]] ** 2 < EXACT:
        weights = np.linalg.lstsq(gram, moments, rcond=1e-10)[0]
        order = np.argsort(-np.abs(weights))[:MAX_TERMS].tolist()
    for count in range(1, len(order) + 1):
        terms = order[:count]
        if (
            moments[terms]
            @ np.linalg.lstsq(gram[np.ix_(terms, terms)], moments[terms], rcond=1e-10)[0]
            >= EXACT
        ):
            return sorted(columns[terms].tolist())
    return None


def _of_classes(
    trial: Trial, labels: list[Any], table: np.ndarray, codes: np.ndarray
) -> Iterator[Encoding]:
    common = np.flatnonzero(np.bincount(codes) >= 8)
    if len(common) < 2:
        return
    ranks = stats.rankdata(table, axis=0)
    # Each feature's AUC for the class that it tells best from the rest.
    strengths = np.max([_auc(ranks, codes == code) for code in common[:10]], axis=0)
    found = False
    for position in np.flatnonzero(strengths > 0.6):
        label, column, strength = labels[position], table[:, position], strengths[position]
        others = np.delete(strengths, position)
        stands_out = len(others) >= 2 and np.sort(others)[-2] < 0.88
        how = None
        if _determines(column, codes):
            how = "each of its values belongs to one class"
        elif strength > 0.999 and _is_cut(codes, column):
            how = "the outcome is a cut of it"
        elif strength > 0.93 and stands_out and _absent_from_a_class(column, codes, common):
            how = "it takes a value only once the outcome is known"
        elif strength > 0.85 and _named_after(trial, label, strength > 0.95):
            how = (
                "by its name it is recorded afterwards, and alone it gives an AUC of "
                f"{strength:.2f}"
            )
        elif strength > 0.995 and stands_out and len(common) == 2:
            how = "alone it separates the classes, and the other features come nowhere near"
        elif strength > 0.97 and stands_out and len(common) == 2:
            yield Encoding((label,), f"alone it gives an AUC of {strength:.2f}", certain=False)
        if how:
            found = True
            yield Encoding((label,), how)
    # Where one feature nearly separates the classes, some sum with it will by chance.
    if not found and strengths.max() < 0.99:
        yield from _cut_combinations(trial, labels, table, codes, strengths)


def _cut_combinations(
    trial: Trial, labels: list[Any], table: np.ndarray, codes: np.ndarray, strengths: np.ndarray
) -> Iterator[Encoding]:
    # A toy problem on unnamed columns is defined by such a formula, and is no leak.
    named = [
        n
        for n in np.argsort(-strengths)[:6]
        if not trial.pool.feature_name(labels[n]).lower().startswith(("column ", "x", "feature"))
    ]
    for size in (2, 3):
        for terms in itertools.combinations([n for n in named if strengths[n] > 0.65], size):
            parts = table[:, terms]
            combined = [parts.sum(axis=1)] + ([parts[:, 0] - parts[:, 1]] if size == 2 else [])
            if any(_is_cut(codes, values) for values in combined):
                yield Encoding(
                    tuple(labels[n] for n in sorted(terms)),
                    "the outcome is a cut of their sum or difference",
                )
                return


def _auc(ranks: np.ndarray, member: np.ndarray) -> np.ndarray:
    inside, outside = member.sum(), (~member).sum()
    auc = (ranks[member].mean(axis=0) - (inside + 1) / 2) / outside
    return np.asarray(np.maximum(auc, 1 - auc))


def _determines(column: np.ndarray, codes: np.ndarray) -> bool:
    levels, positions = np.unique(column, return_inverse=True)
    if len(levels) > len(column) / 15:
        return False
    counts = np.zeros((len(levels), codes.max() + 1))
    np.add.at(counts, (positions, codes), 1)
    return bool(len(column) - counts.max(axis=1).sum() <= 0.01 * np.bincount(codes).min())


def _is_cut(bands: np.ndarray, values: np.ndarray) -> bool:
    """Whether `bands` cuts `values` where they are dense. Nature leaves a gap there."""
    levels, sizes = np.unique(bands, return_counts=True)
    if not 2 <= len(levels) <= 12 or np.sort(sizes)[-2] < 10:
        return False
    order = np.argsort(values, kind="stable")
    edges = np.flatnonzero(np.diff(bands[order]))
    # A middle band's dummy has two edges. Rounding puts a tie or two on both sides of a cut.
    tied = np.isclose(values[order][edges], values[order][edges + 1])
    cuts = np.unique(values[order][edges])
    if len(cuts) > max(len(levels) - 1, 2) or (
        tied.mean() > 0.5 and tied.sum() > 0.01 * len(values)
    ):
        return False
    steps = np.diff(np.unique(values))
    gaps = np.diff(values[order])[edges]
    on_a_grid = len(steps) < len(values) / 3
    widest = 1.5 * np.median(steps) if on_a_grid else 4 * np.quantile(steps, 0.75)
    return bool(len(steps) > 2 * len(levels) and gaps.min() <= widest)


def _absent_from_a_class(column: np.ndarray, codes: np.ndarray, common: np.ndarray) -> bool:
    for code in common:
        members = column[codes == code]
        usual = np.median(members)
        if (members == usual).mean() >= 0.97 and (column[codes != code] != usual).mean() >= 0.85:
            return True
    return False


def _named_after(trial: Trial, label: Any, by_namesake: bool) -> bool:
    """Whether the name says "afterwards", or, for the strongest features, repeats the outcome's."""
    name, target = set(words(trial.pool.feature_name(label))), set(words(trial.pool.target))
    if name & _BEFOREHAND or any(word.isdigit() for word in name - target):
        return False
    stems = {word[:5] for word in target if len(word) > 3}
    namesake = bool(stems) and stems <= {word[:5] for word in name}
    return bool((name - target) & _AFTERWARDS) or (by_namesake and namesake)
