"""Whether a claim's analysis gives its number or, if it has none, its direction."""

import math
from dataclasses import dataclass, replace

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import ALPHA, Family, Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.describe import show_figure
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.linking.traced_scores import claimed_score
from nbaudit.claims.linking.views import View, best_view, group_values
from nbaudit.refits.estimates import estimate
from nbaudit.refits.scores import as_estimate, plausible_range
from nbaudit.rules.wording import number

SIGNS = {"higher": 1, "lower": -1}


@dataclass
class Reproduction:
    view: View
    # In the claim's terms.
    value: float
    # Empty if it reproduces; else a clause that says what came out in its place.
    mismatch: str = ""


def reproduces(claim: Claim, case: Case) -> bool:
    return not reproduce(claim, case).mismatch


def reproduce(claim: Claim, case: Case) -> Reproduction:
    analysis = claim.gap or claim.analysis
    if isinstance(analysis, Evaluation):
        return _score(claim, analysis, case)
    assert isinstance(analysis, Inference)
    assert analysis.value is not None
    view = best_view(claim.reading, analysis, claim.sign)
    found = Reproduction(view, view.convert(analysis.value))
    if view.claimed is None:
        found.mismatch = _direction_mismatch(claim, analysis, found)
    else:
        found.mismatch = _number_mismatch(claim, analysis, found, view.claimed, case)
    found.mismatch = found.mismatch or _p_value_mismatch(claim, analysis, case)
    return found


def _score(claim: Claim, score: Evaluation, case: Case) -> Reproduction:
    assert score.value is not None
    figure = claimed_score(claim.reading, score)
    found = Reproduction(View(score.quantity, lambda value: value, figure), score.value)
    if figure is None or figure.fits(score.value):
        return found
    if not _within_spread(figure, score, case):
        found.mismatch = f"the {score.quantity} is {number(score.value)}, not {show_figure(figure)}"
    return found


def _within_spread(figure: Figure, score: Evaluation, case: Case) -> bool:
    if case.notebook is None and score.trial.fitted:
        # The claim's own model and split are unknown, so ours can only come near its number.
        own = as_estimate(score)
        half_width = 0.0 if own.low is None or own.high is None else (own.high - own.low) / 2
        return figure.fits(own.value, max(1.5 * half_width, 0.02 * abs(own.value)))
    if not case.unseeded:
        return False
    low, high = plausible_range(score)
    return figure.fits((low + high) / 2, (high - low) / 2)


def _number_mismatch(
    claim: Claim, test: Inference, found: Reproduction, claimed: Figure, case: Case
) -> str:
    reading, value = claim.reading, test.value or 0.0
    slack = _redraw_slack(test) if case.unseeded and not _uses_whole_table(test, case) else 0.0
    sides = group_values(test, claim.sign)
    if reading.group_figures and sides:
        pairs = zip(reading.group_figures, sides, strict=False)
        if not all(one.fits(side, slack) or one.fits(side / 100) for one, side in pairs):
            quoted = " and ".join(map(show_figure, reading.group_figures))
            return f"the groups have {number(sides[0])} and {number(sides[1])}, not {quoted}"
        return (
            ""
            if reading.figure is None or found.view.fits(value, slack)
            else _instead(found, claimed)
        )
    unsigned = reading.direction in ("any", "none") and reading.kind not in ("mean", "proportion")
    if found.view.fits(value, slack) or (unsigned and found.view.fits(-value, slack)):
        return ""
    return _instead(found, claimed)


def _instead(found: Reproduction, claimed: Figure) -> str:
    shown = show_figure(claimed).removeprefix("odds ratio ").removeprefix("r = ")
    return f"the {found.view.quantity} is {number(found.value)}, not {shown}"


def _uses_whole_table(test: Inference, case: Case) -> bool:
    """A test on rows of a file gives the same number every time, whatever else is unseeded."""
    drawn = [event.step for event in case.evidence.of("unseeded")]
    return bool(case.tables) and all(step > test.step for step in drawn)


def _redraw_slack(test: Inference) -> float:
    """Two independent draws differ by up to about 1.4 times an interval's half-width."""
    if isinstance(test, Family):
        return 3 * math.sqrt(max(test.value or 0.0, 1.0))
    own = estimate(test)
    return 0.0 if own.low is None or own.high is None else 0.75 * (own.high - own.low)


def is_denied(claim: Claim, effect: float) -> bool:
    """Whether a claim of no effect rules out an effect of this sign."""
    return SIGNS.get(claim.reading.denied, 0) * claim.sign * effect >= 0


def _direction_mismatch(claim: Claim, test: Inference, found: Reproduction) -> str:
    direction = claim.reading.direction
    seen = f"the {found.view.quantity} is {number(found.value)}"
    if direction == "none" and test.significant and is_denied(claim, (test.value or 0) - test.null):
        return f"{seen} (p = {test.p_value:.2g}), which is not nothing"
    if direction in SIGNS and SIGNS[direction] * claim.sign * ((test.value or 0) - test.null) < 0:
        return f"{seen}, which points the other way"
    return ""


def _p_value_mismatch(claim: Claim, test: Inference, case: Case) -> str:
    quoted = claim.reading.p_value
    if quoted is None or test.p_value is None or isinstance(test, Family) or case.unseeded:
        return ""
    plain = estimate(replace(test, clusters=None, serial=None)).p_value
    seen = [value for value in (test.p_value, plain) if value is not None]
    if any(quoted.fits(value, 0.1 * value) or value < quoted.unit > quoted.value for value in seen):
        return ""
    # Which test gave the quoted p-value is unknown, so only its side of 0.05 can be compared.
    is_ours = claim.is_own or claim.gap is not None
    says_significant = quoted.value <= ALPHA and not quoted.bound.startswith(">")
    if is_ours and any((value < ALPHA) == says_significant for value in seen):
        return ""
    return f"the p-value is {test.p_value:.2g}, not {show_figure(quoted)}"
