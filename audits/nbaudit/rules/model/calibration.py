"""Probabilities or intervals miss the rate that they state.

Flagged when: probabilities or prediction intervals that the analysis uses miss their stated rate.

Not flagged: probabilities used only to rank; low coverage where the outcome is extreme, which a
perfect interval shows too.

Shown: the reliability curve; or coverage overall and by predicted value and, for information, on
high outcomes.

Method: probabilities count as used when the text or code reads them as chances, risks or expected
values. They miss if a Hosmer-Lemeshow test over up to ten bins has p under 0.01 and the mean gap is
over 0.05. An interval misses if it covers 5 points too few overall, or 10 too few in a third of the
predictions, with a binomial p under 0.01 after Bonferroni's correction. Calibrated predictions are
flagged at most 1 time in 100.
"""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.case import Case
from nbaudit.analysis.metrics import METRICS
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.prediction_intervals import find_bounds, stated_rate
from nbaudit.analysis.writing import own_writing
from nbaudit.refits.refitting import recorded
from nbaudit.report import Series, SeriesPicture
from nbaudit.rules.leaks import claimed_or_last, model_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import percent

ALPHA = 0.01
MIN_GAP = 0.05
_AS_CHANCES = re.compile(
    r"calibrat|expected[ _](value|loss|cost|profit|revenue|number|count|\w+s\b)|\d\s?% (chance"
    r"|risk|probab|likel)"
    r"|(chance|risk|probabilit\w+)( \w+){0,3} (above|over|exceed\w*|of) \d|(as|are|gives?"
    r"|each \w+'s)( \w+){0,2} (probabilit|chance|risk)"
    r"|predicted (probabilit|risk)|(probability|chance|risk) (estimate|that|of)",
    re.IGNORECASE,
)
_AS_RANKS = re.compile(r"\brank|\bsort|\border\b|\btop\b", re.IGNORECASE)
_AS_INTERVALS = re.compile(
    r"prediction[ _]interval|forecast interval|cover|(fall|lie|land)s? (with)?in|contains?\b"
    r"|obs_ci"
    r"|\d% intervals?\b.*\b(range|will)\b",
    re.IGNORECASE,
)


def check(case: Case) -> Iterator[Result]:
    text = own_writing(case)
    evaluations = [one for one in case.evaluations() if one.held_out]
    # Intervals and probabilities are often handed out and never scored.
    evaluations = evaluations or [
        one for one in case.of_type(Evaluation) if one.trial.fitted and one.held_out
    ]
    for evaluation in claimed_or_last(case, evaluations):
        trial, result = evaluation.trial, None
        if trial.task == "regression" and _AS_INTERVALS.search(f"{text}\n{case.code}"):
            result = _intervals(case, evaluation, text)
        elif trial.probabilistic and len(trial.classes) == 2 and _reads_chances(case, evaluation):
            result = _probabilities(evaluation)
        if result:
            yield result


def _reads_chances(case: Case, evaluation: Evaluation) -> bool:
    text = own_writing(case)
    if _AS_RANKS.search(text) and not re.search(r"calibrat|expected|chance", text, re.I):
        return False
    in_code = re.search(r"expected_\w+\s*=", case.code) or evaluation.metric.name == "brier"
    return bool(in_code or _AS_CHANCES.search(text))


def _probabilities(evaluation: Evaluation) -> Result | None:
    scored = recorded(evaluation.trial, METRICS["brier"])
    if scored is None:
        return None
    rows = pd.DataFrame(
        {"stated": scored.output, "happened": scored.outcome == evaluation.trial.classes[-1]}
    )
    count = int(np.clip(len(rows) // 30, 2, 10))
    bins = rows.groupby(pd.qcut(rows["stated"].rank(), count, duplicates="drop"), observed=True)
    stated, observed, sizes = bins["stated"].mean(), bins["happened"].mean(), bins.size()
    # One surprise among near-certain predictions should not decide the test.
    variance = (stated * (1 - stated)).clip(lower=1 / sizes)
    p_value = float(stats.chi2.sf((sizes * (observed - stated) ** 2 / variance).sum(), len(sizes)))
    gap = float(np.average((observed - stated).abs(), weights=sizes))
    evidence = {
        "mean_gap": gap,
        "p_value": p_value,
        "stated": stated.tolist(),
        "observed": observed.tolist(),
    }
    curve = Series(
        label=evaluation.variable or evaluation.model, x=stated.tolist(), y=observed.tolist()
    )
    picture = SeriesPicture(
        kind="calibration",
        title="Stated against observed rates",
        x_axis="stated probability",
        y_axis="observed rate",
        series=[curve],
    )
    if p_value >= ALPHA or gap <= MIN_GAP:
        return Result(
            "pass",
            f"The probabilities are off by {gap:.3f} on average, which is small or within noise.",
            evaluation,
            evidence=evidence,
            picture=picture,
        )
    worst = (observed - stated).abs().idxmax()
    return Result(
        "fail",
        f"Where {model_name(evaluation)} states {percent(stated[worst])}, the outcome happens "
        f"{percent(observed[worst])} of the time; its probabilities are off by {gap:.2f} on "
        "average.",
        evaluation,
        evidence=evidence,
        picture=picture,
        fix=(
            f"Wrap {model_name(evaluation)} in `CalibratedClassifierCV`, and undo any class "
            "weights or resampling before you read its output as a probability."
        ),
        prompt=(
            f"Draw a reliability curve and compute the Brier score for {model_name(evaluation)} on "
            "held-out rows. Recalibrate it with Platt scaling or isotonic regression on separate "
            "rows, and check that the training rows have the real base rate."
        ),
    )


def _intervals(case: Case, evaluation: Evaluation, text: str) -> Result | None:
    scored, rate = recorded(evaluation.trial, METRICS["mae"]), stated_rate(case, text)
    if scored is None or rate is None:
        return None
    outcome = scored.outcome.astype(float)
    bounds = find_bounds(case, scored.output, outcome, rate)
    if bounds is None:
        return Result(
            "not_checked",
            "The text speaks of an interval, but its bounds were not found.",
            evaluation,
        )
    covered = bounds.covers(outcome)
    thirds = np.array_split(covered[np.argsort(scored.output, kind="stable")], 3)
    names = (f"the {third} predictions" for third in ("lowest", "middle", "highest"))
    parts = dict(zip(names, thirds, strict=True))
    high = _round_high_mark(outcome)
    evidence = {
        "stated": rate,
        "coverage": covered.mean(),
        "by_predicted_value": {name: part.mean() for name, part in parts.items()},
        "high_outcomes": {
            "above": high,
            "rows": int((outcome > high).sum()),
            "coverage": covered[outcome > high].mean(),
        },
    }
    checks = [("all scored rows", covered, MIN_GAP)] + [
        (name, part, 2 * MIN_GAP) for name, part in parts.items()
    ]
    for name, part, gap in checks:
        by_chance = stats.binom.cdf(part.sum(), len(part), rate) >= ALPHA / len(checks)
        if rate - part.mean() > gap and not by_chance:
            return Result(
                "fail",
                f"The {percent(rate)} interval covers {percent(part.mean())} of the outcomes for "
                f"{name} ({len(part):,} rows).",
                evaluation,
                site=bounds.site,
                evidence=evidence,
                fix=(
                    f"Take the interval's width from errors of {model_name(evaluation)} on rows "
                    "that it never trained on, and let it grow with the prediction."
                ),
                prompt=(
                    f"Replace my {percent(rate)} interval with split conformal prediction, "
                    "calibrated on held-out rows. Check that it is an interval for a new outcome "
                    "and not for the mean, and report coverage by predicted value."
                ),
            )
    summary = (
        f"The {percent(rate)} interval covers {percent(covered.mean())} of the outcomes. On the "
        f"{(outcome > high).sum()} above {high:g} it covers "
        f"{percent(covered[outcome > high].mean())}, and even a perfect interval covers fewer "
        "there."
    )
    return Result("pass", summary, evaluation, site=bounds.site, evidence=evidence)


def _round_high_mark(outcome: np.ndarray) -> float:
    """The roundest number that between 2% and 10% of the outcomes exceed."""
    low, high = np.quantile(outcome, [0.9, 0.98])
    for digits in range(-9, 7):
        mark = round(float(high - 0.5 * 10.0**-digits), digits)
        if low <= mark <= high:
            return mark
    return float(low)
