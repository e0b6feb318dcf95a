"""The model errs more for some groups of people than for others.

Flagged when: error differs across groups of people (sex, race, age band, or columns that the
assignment names) by more than chance allows, and the analysis does not report it.

Not flagged: small groups within noise; a gap that the notebook prints or discusses.

Shown: recall, false-positive rate and selection rate, or MAE, for each group.

Method: groups need 20 rows that bear on a rate. The groups' rates are compared by a chi-square
test, and their absolute errors by Kruskal-Wallis, at 0.01 after Bonferroni's correction over all
columns and rates. The gap must be 10 points, or a ratio of 1.4 in MAE; between age bands, where
risk itself differs, 30 points, or a ratio of 2 that is still 1.4 against the outcome's size. With
no gap, it flags at most 1 analysis in 100.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.multitest import multipletests

from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric, people_columns, words
from nbaudit.analysis.metrics import DEFAULT_METRIC, METRICS
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.prose import own_sentences
from nbaudit.refits.intervals import Scored
from nbaudit.refits.refitting import as_written
from nbaudit.report import Mark, MarksPicture
from nbaudit.rules.leaks import claimed_or_last, model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed, number, percent

MIN_ROWS = 20
ALPHA = 0.01
_DISCUSSED = re.compile(
    r"fair|bias|disparit|\bgap|worse|less (accurate|well)|differ|unequal|higher|lower", re.I
)
_OF_ERRORS = re.compile(
    r"error|recall|false[- ](pos|neg)|accura|\bmae\b|miss|perform|sensitivity|fair|disparit", re.I
)


@dataclass
class _Gap:
    column: str
    measure: str
    # Each group's values of what is averaged.
    groups: dict[str, np.ndarray]
    p_value: float
    # For a regression, each group's typical size of outcome.
    sizes: dict[str, float]

    def widest(self) -> tuple[str, str]:
        """The two groups that differ most surely, the higher first."""

        def sureness(pair: tuple[str, ...]) -> float:
            first, second = (self.groups[name] for name in pair)
            return float((first.mean() - second.mean()) / np.sqrt(1 / len(first) + 1 / len(second)))

        high, low = max(itertools.permutations(self.groups, 2), key=sureness)
        return high, low

    def is_large(self, by_age: bool) -> bool:
        high, low = (self.groups[name].mean() for name in self.widest())
        if self.measure == "MAE" and by_age:
            larger, smaller = (self.sizes[name] for name in self.widest())
            return bool(high >= 2 * low and high * smaller >= 1.4 * low * larger)
        if self.measure == "MAE":
            return bool(high >= 1.4 * low)
        return bool(high - low >= (0.3 if by_age else 0.1))

    def described(self) -> str:
        show = number if self.measure == "MAE" else percent
        high, low = self.widest()
        return (
            f"{self.measure} is {show(self.groups[high].mean())} for {high} and "
            f"{show(self.groups[low].mean())} for {low}"
        )


def check(case: Case) -> Iterator[Result]:
    evaluations = [one for one in case.evaluations() if one.held_out]
    for evaluation in claimed_or_last(case, evaluations):
        trial = evaluation.trial
        columns = [
            name
            for name in people_columns(trial.pool.context, case.options)
            if name != evaluation.target
        ]
        if not columns:
            continue
        scored = as_written(trial, METRICS[DEFAULT_METRIC[trial.task]])
        if scored is None:
            yield Result(
                "not_checked", "The predictions for single rows could not be recovered.", evaluation
            )
        else:
            groups = {name: _groups(trial.pool.context[name].take(scored.rows)) for name in columns}
            yield _judge(case, evaluation, scored, groups)


def _groups(column: pd.Series) -> np.ndarray:
    if is_numeric(column) and column.nunique() > 8:
        column = pd.qcut(column, 3, duplicates="drop", precision=0)
    named = (
        column.astype(str) if not is_numeric(column) else f"{column.name} = " + column.astype(str)
    )
    return np.asarray(named.where(column.notna(), ""), dtype=object)


def _measures(evaluation: Evaluation, scored: Scored) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """Each measure's value for every row, and the rows that it applies to."""
    everyone = np.ones(len(scored.rows), dtype=bool)
    if evaluation.task == "regression":
        return {"MAE": (np.abs(scored.outcome.astype(float) - scored.output), everyone)}
    if len(evaluation.trial.classes) > 2:
        return {"accuracy": (scored.outcome == scored.output, everyone)}
    actual, selected = (
        values == evaluation.trial.positive_class for values in (scored.outcome, scored.output)
    )
    return {
        "the false-positive rate": (selected, ~actual),
        "recall": (selected, actual),
        "the selection rate": (selected, everyone),
    }


def _gaps(evaluation: Evaluation, scored: Scored, groups: dict[str, np.ndarray]) -> Iterator[_Gap]:
    for column, labels in groups.items():
        for measure, (values, applies) in _measures(evaluation, scored).items():
            by_group = {
                name: values[applies & (labels == name)] for name in sorted(set(labels) - {""})[:20]
            }
            by_group = {name: part for name, part in by_group.items() if len(part) >= MIN_ROWS}
            if len(by_group) < 2:
                continue
            counts = np.array([[part.sum(), len(part) - part.sum()] for part in by_group.values()])
            sizes = {}
            if measure == "MAE":
                outcomes = np.abs(scored.outcome.astype(float))
                sizes = {name: outcomes[labels == name].mean() for name in by_group}
                p_value = stats.kruskal(*by_group.values()).pvalue
            else:
                p_value = stats.chi2_contingency(counts).pvalue if counts.sum(axis=0).all() else 1.0
            yield _Gap(column, measure, by_group, float(np.nan_to_num(p_value, nan=1)), sizes)


def _judge(
    case: Case, evaluation: Evaluation, scored: Scored, groups: dict[str, np.ndarray]
) -> Result:
    gaps = list(_gaps(evaluation, scored, groups))
    evidence: dict[str, dict[str, dict[str, float]]] = {}
    for gap in gaps:
        key = gap.measure.removeprefix("the ").replace("-", " ").replace(" ", "_").lower()
        evidence.setdefault(gap.column, {})[key] = {
            name: part.mean() for name, part in gap.groups.items()
        }
    # Groups with different base rates are rightly selected at different rates.
    errors = [gap for gap in gaps if gap.measure != "the selection rate"]
    if not errors:
        summary = (
            f"The groups by {listed(map(code, groups))} are too small for any gap to stand out "
            "from noise."
        )
        return Result("pass", summary, evaluation)
    significant = multipletests([gap.p_value for gap in errors], ALPHA, "bonferroni")[0]
    found = [
        gap
        for gap, sure in zip(errors, significant, strict=True)
        if sure and gap.is_large(_is_age(case, gap.column))
    ]
    if not found:
        return Result(
            "pass",
            f"Errors are alike by {listed(map(code, groups))}, within noise.",
            evaluation,
            evidence=evidence,
        )
    found.sort(key=lambda gap: (_is_age(case, gap.column), gap.p_value))
    unreported = [
        gap
        for gap in found
        if not _is_reported(
            case, scored, groups[gap.column], [g for g in gaps if g.column == gap.column]
        )
    ]
    # An analysis that reports its gaps by sex or race has asked the question.
    reported = len(unreported) < len(found) and all(_is_age(case, gap.column) for gap in unreported)
    found = found if reported else unreported
    column = found[0].column
    described = listed(gap.described() for gap in found if gap.column == column)
    if reported:
        summary = f"By {code(column)}, {described}, and the analysis reports it."
        return Result("pass", summary, evaluation, evidence=evidence)
    others = listed(dict.fromkeys(code(gap.column) for gap in found if gap.column != column))
    marks = [Mark(label=name, value=part.mean()) for name, part in found[0].groups.items()]
    return Result(
        "fail",
        f"By {code(column)}, {described}"
        + (f"; errors also differ by {others}." if others else "."),
        evaluation,
        evidence=evidence,
        picture=MarksPicture(
            kind="bars",
            title=f"Errors by {column}",
            axis=found[0].measure.removeprefix("the "),
            marks=marks,
        ),
        fix=(
            f"Report the errors of {model_name(evaluation)} for each value of {code(column)} "
            "beside the overall score, and say who bears them."
        ),
        prompt=(
            f"Break my model's errors down by {code(column)}, with 95% intervals and group sizes. "
            "Check whether base rates differ between the groups, and explain which kind of error "
            "matters most for the decision."
        ),
    )


def _is_age(case: Case, column: str) -> bool:
    return "age" in words(column) and column not in case.options.sensitive_columns


def _is_reported(case: Case, scored: Scored, labels: np.ndarray, gaps: list[_Gap]) -> bool:
    """The notebook shows an error rate for both groups, or its text discusses the difference."""
    pair = gaps[0].widest()
    readings = [
        [gap.groups[name].mean() for name in pair]
        for gap in gaps
        if gap.measure != "the selection rate" and set(pair) <= gap.groups.keys()
    ]
    readings += [[1 - value for value in reading] for reading in readings]
    readings.append([scored.only(labels == name).value for name in pair])
    mentioned = gaps[0].column in case.code
    if mentioned and any(all(case.shown(value, 2) for value in reading) for reading in readings):
        return True
    names = {
        *words(gaps[0].column),
        *(word for name in pair for word in words(name) if len(word) > 2),
        "group",
        "groups",
        "subgroup",
        "women",
    }
    sentences = (one.text for one in own_sentences(case))
    return any(
        _DISCUSSED.search(text) and _OF_ERRORS.search(text) and names & set(words(text))
        for text in sentences
    )
