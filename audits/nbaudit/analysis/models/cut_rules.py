"""Recognises a one-feature cut that was searched for in plain pandas or NumPy.

No hook sees such a search. It shows in the values: the notebook holds a cut that is nearly the best
one on some table, and shows the accuracy of that cut.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.best_cut import BEST_CUT, best_cut
from nbaudit.analysis.models.choices import read_for, rows_behind
from nbaudit.analysis.models.evaluation import Fold, Trial
from nbaudit.analysis.models.pool import TracedPool
from nbaudit.analysis.models.trials import Scores
from nbaudit.analysis.numbers import Number
from nbaudit.notebook import printed_text

NEARLY_BEST = 0.015
MAX_ROWS = 50_000
_SEARCHES = re.compile(r"\bfor\b|arg(max|min)|idx(max|min)")
_COMPARES = re.compile(r"[<>]|\.(gt|ge|lt|le)\(")


@dataclass(eq=False)
class _Sample:
    """A table's numeric columns with one two-valued outcome."""

    snapshot: int
    target: str
    features: pd.DataFrame
    outcome: np.ndarray


@dataclass(frozen=True)
class _Rule:
    feature: str | int
    cut: Number
    inclusive: bool
    # Whether rows above the cut get the second class.
    rising: bool

    def predict(self, sample: _Sample) -> np.ndarray:
        values = sample.features[self.feature].to_numpy()
        above = values >= self.cut.value if self.inclusive else values > self.cut.value
        return np.asarray(np.unique(sample.outcome)[(above == self.rising).astype(int)])

    def accuracy(self, sample: _Sample) -> float:
        return float(np.mean(self.predict(sample) == sample.outcome))


def cut_rules(case: Case) -> list[Scores]:
    if not (_SEARCHES.search(case.code) and _COMPARES.search(case.code)):
        return []
    samples = list(_samples(case))
    found: dict[tuple[object, ...], Scores] = {}
    for chosen_on, rule in _searched_rules(case, samples):
        for scored_on in _alike(samples, chosen_on, rule.feature):
            accuracy = rule.accuracy(scored_on)
            shown = case.shown(accuracy, 3, rule.cut.site.cell) or _shown_as_count(
                case, accuracy, scored_on
            )
            key = (rule.feature, chosen_on.snapshot, len(scored_on.outcome), accuracy)
            if shown and key not in found:
                # With most of the table left aside, a search on the scored rows is on test rows.
                rest = _holding_more(case, scored_on, _alike(samples, chosen_on, rule.feature))
                reused = rest is not None and _same_rows(case, scored_on, chosen_on)
                found[key] = _scores(
                    case, rule, rest if rest and reused else chosen_on, scored_on, shown
                )
                if reused:
                    _mark_reused(found[key].trial)
    return list(found.values())


def _same_rows(case: Case, first: _Sample, second: _Sample) -> bool:
    return np.array_equal(case.lineage.ids(first.snapshot), case.lineage.ids(second.snapshot))


def _holding_more(case: Case, sample: _Sample, others: list[_Sample]) -> _Sample | None:
    """A sample with more rows outside this one than this one has."""
    ids = case.lineage.ids(sample.snapshot)
    outside = ((one, ~np.isin(case.lineage.ids(one.snapshot), ids)) for one in others)
    return next((one for one, rows in outside if rows.sum() > len(ids)), None)


def _mark_reused(trial: Trial) -> None:
    fold, ids = trial.folds[0], trial.pool.ids
    fold.train = fold.train[~np.isin(ids[fold.train], ids[fold.test])]
    trial.chosen_on_scored = True


def _samples(case: Case) -> Iterator[_Sample]:
    latest = {name: event["snapshot"] for name, event in case.variables.items()}
    for snapshot in map(case.evidence.__getitem__, dict.fromkeys(latest.values())):
        if (
            not (20 <= snapshot.rows <= MAX_ROWS and 1 < snapshot.width <= 100)
            or snapshot.form == "sparse"
        ):
            continue
        frame = snapshot.frame
        variety = frame.nunique()
        features = frame[[n for n in frame if variety[n] > 5 and is_numeric(frame[n])]]
        outcomes = {str(n): frame[n] for n in frame if variety[n] == 2}
        for name, other in latest.items():
            vector = case.evidence[other]
            if (
                vector.width == 1
                and vector.rows == snapshot.rows
                and vector.column().nunique() == 2
            ):
                outcomes.setdefault(vector.names[0] if vector.names else name, vector.column())
        for target, outcome in list(outcomes.items())[:6]:
            if features.shape[1] and not outcome.hasnans:
                yield _Sample(snapshot.id, target, features, np.asarray(outcome))


def _alike(samples: list[_Sample], chosen_on: _Sample, feature: str | int) -> list[_Sample]:
    """Samples with the same feature and the outcome that the cut is about."""
    same = [
        sample
        for sample in samples
        if feature in sample.features
        and set(sample.outcome.tolist()) == set(chosen_on.outcome.tolist())
        and (sample.target == chosen_on.target or sample.snapshot != chosen_on.snapshot)
    ]
    return sorted(same, key=lambda sample: sample.target != chosen_on.target)


def _searched_rules(case: Case, samples: list[_Sample]) -> Iterator[tuple[_Sample, _Rule]]:
    """Each held cut that is nearly the best for a feature, with the rows that it was chosen on."""
    sizes = {
        (e.step, name): len(values)
        for e in case.evidence.of("values")
        for name, values in e.fields.items()
    }
    cuts = [n for n in case.numbers if n.name and sizes[n.step, n.name] <= 8 and read_for(case, n)]
    mentioned = _mentions(case)
    for cut in {cut.value: cut for cut in reversed(cuts)}.values():
        readable = _read_for(case, cut, samples)
        fits = [
            (gap, one, rule) for one in readable for gap, rule in _nearly_best(one, cut, mentioned)
        ]
        if fits:
            # Rows that the cut fits as well as any, and the most of them, get the benefit of doubt.
            _, sample, rule = min(
                fits, key=lambda fit: (fit[0] > 1e-9, -len(fit[1].outcome), fit[0])
            )
            yield sample, rule


def _read_for(case: Case, cut: Number, samples: list[_Sample]) -> list[_Sample]:
    """The samples whose rows the code that found the cut read."""
    read = read_for(case, cut)
    # Code that reads a table and a part of it wants only the column names from the table.
    chains = [case.lineage.chain(one)[1:] for one in read]
    wholes = {
        link.snapshot
        for chain in chains
        for link in chain
        if len(link.positions) < case.evidence[link.snapshot].rows
    }
    read = [one for one in read if one not in wholes]
    return [
        one
        for one in samples
        if rows_behind(case, read, case.lineage.ids(one.snapshot)).mean() > 0.9
    ]


def _mentions(case: Case) -> str:
    cells = case.notebook.of_kind("code") if case.notebook else []
    held = (
        v
        for e in case.evidence.of("values")
        for values in e.fields.values()
        if len(values) <= 8
        for v in values
    )
    return "\n".join([case.code, *(printed_text(cell.outputs) for cell in cells), *map(str, held)])


def _nearly_best(sample: _Sample, cut: Number, mentioned: str) -> Iterator[tuple[float, _Rule]]:
    second = sample.outcome == np.unique(sample.outcome)[-1]
    trivial = max(second.mean(), 1 - second.mean())
    values = sample.features.to_numpy(dtype=float)
    for inclusive in (False, True):
        above = values >= cut.value if inclusive else values > cut.value
        shares = (above == second[:, None]).mean(axis=0)
        for position in np.flatnonzero(np.maximum(shares, 1 - shares) > trivial + 0.01):
            feature, share = sample.features.columns[position], shares[position]
            named = (
                str(feature) in mentioned
                if isinstance(feature, str)
                else _is_candidate_cut(values[:, position], cut.value)
            )
            gap = best_cut(values[:, position], second)[0] - max(share, 1 - share)
            # An outcome that the cut gives exactly is its own predictions.
            if named and gap <= NEARLY_BEST and 0 < share < 1:
                yield gap, _Rule(feature, cut, inclusive, bool(share >= 0.5))


def _is_candidate_cut(values: np.ndarray, cut: float) -> bool:
    below, above = (
        values[values <= cut].max(initial=-np.inf),
        values[values > cut].min(initial=np.inf),
    )
    return bool(np.isclose(cut, [below, (below + above) / 2]).any())


def _shown_as_count(case: Case, accuracy: float, sample: _Sample) -> Number | None:
    rows = len(sample.outcome)
    counts = [
        n for n in case.numbers if n.decimals == 0 and n.value in (round(accuracy * rows), rows)
    ]
    return counts[0] if len({number.value for number in counts}) == 2 else None


def _scores(
    case: Case, rule: _Rule, chosen_on: _Sample, scored_on: _Sample, shown: Number
) -> Scores:
    outcome = np.concatenate([chosen_on.outcome, scored_on.outcome])
    parts = [chosen_on.snapshot, scored_on.snapshot]
    pool = TracedPool(case.evidence, case.lineage, parts, outcome, chosen_on.target)
    complete = chosen_on.features.dropna(axis="columns").columns
    searched = [name for name in scored_on.features if name in complete or name == rule.feature]
    pool.features = pd.concat(
        [chosen_on.features[searched], scored_on.features[searched]], ignore_index=True
    )
    trained = len(chosen_on.outcome)
    fold = Fold(np.arange(trained), np.arange(trained, len(outcome)), rule.predict(scored_on))
    trial = Trial(
        task="classification",
        pool=pool,
        folds=[fold],
        estimator=BEST_CUT,
        site=rule.cut.site,
        step=rule.cut.step,
        variable=rule.cut.name,
    )
    return Scores(trial, {METRICS["accuracy"]: ([rule.accuracy(scored_on)], shown.site)})
