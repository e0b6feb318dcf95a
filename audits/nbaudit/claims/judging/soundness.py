"""What the sound estimate says of a claim that reproduces."""

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import ALPHA, Family, Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.lexicon import POLARITY
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.judging.reproduction import SIGNS, is_denied
from nbaudit.report import Estimate, Verdict
from nbaudit.rules.result import Result
from nbaudit.rules.wording import interval, number

# An effect is materially weaker once it has lost this share of its size.
WEAKER_EFFECT = 1 / 3
# A score is, once it has lost this much: of its whole scale, or of its size if it is an error.
WEAKER_SCORE = 0.01
WEAKER_ERROR = 0.03
# Where a flaw's effect is within noise, it must be this many times larger.
NOISY_FACTOR = 10
_NOT_SIGNIFICANT = pattern(r"(?:(?:not?|\w+n't) (?:\w+ ){0,2}|non-?|in)significant(?:ly)?")
_COMPARES = pattern(r"than|differ\w*|gap|only|just|associated|depends?|varie[sd]")

# A verdict, and the clause that explains it.
Ruling = tuple[Verdict, str]


def rule_on_effect(claim: Claim, test: Inference, sound: Estimate, shown: str) -> Ruling | None:
    """`sound` is in the analysis's terms; `shown` says it in the claim's."""
    reading, own = claim.reading, (test.value or 0.0) - test.null
    if isinstance(test, Family):
        counted = reading.figure.value if reading.figure else own
        is_fewer = sound.value < counted * (1 - WEAKER_EFFECT)
        return (
            ("overstated", f"a correction for the search leaves {sound.value:.0f}")
            if is_fewer
            else None
        )
    if reading.kind in ("mean", "proportion") or test.kind in ("mean", "proportion"):
        return None
    significant = _is_significant(sound, test.null)
    if reading.direction == "none":
        refutes = significant and is_denied(claim, sound.value - test.null)
        if refutes and claim.by_number_alone and (reading.figure or reading.group_figures):
            return "undetermined", f"it is not clear what it denies, since {shown}"
        return ("contradicted", f"{shown}, which is not nothing") if refutes else None
    way = SIGNS[reading.direction] * claim.sign if reading.direction in SIGNS else 0
    effect = (sound.value - test.null) * (way or (1 if own >= 0 else -1))
    if way and significant and effect < 0:
        return "contradicted", f"{shown}, which points the other way"
    if not significant and not test.significant and _allows_for_chance(claim):
        return None
    if not significant:
        return "overstated", f"{shown}, which could be chance"
    if effect < abs(own) * (1 - WEAKER_EFFECT):
        return "overstated", f"{shown}, which is much weaker"
    return None


def _allows_for_chance(claim: Claim) -> bool:
    """Its words, p-value or interval admit as much, or it only sets two numbers side by side."""
    reading, quoted = claim.reading, claim.reading.p_value
    if _NOT_SIGNIFICANT.search(claim.text):
        return True
    if reading.significant or claim.causal:
        return False
    if quoted is not None:
        return quoted.value >= ALPHA and not quoted.bound.startswith("<")
    if reading.has_interval:
        return True
    is_worded = not POLARITY.keys().isdisjoint(name_parts(claim.text))
    return bool(reading.group_figures) and not (is_worded or _COMPARES.search(claim.text))


def _is_significant(sound: Estimate, null: float) -> bool:
    if sound.p_value is not None:
        return sound.p_value < ALPHA
    return sound.low is not None and sound.high is not None and not sound.low <= null <= sound.high


def rule_on_score(
    claim: Claim,
    score: Evaluation,
    case: Case,
    results: list[Result],
    sound: Estimate | None,
    trivial: float | None,
) -> Ruling | None:
    is_trivial = any(one.status == "fail" for one in case.flagged("base-rate", score))
    failed = any(one.status == "fail" and one.repair for one in results)
    if sound is not None and trivial is not None:
        beats_it = score.metric.gain(sound.value, trivial) > 0
        if is_trivial and beats_it:
            # The claim is about the model as it was handed in, however well a mended one does.
            sound = None
        is_trivial |= failed and not beats_it
    seen = f"its {score.quantity} " + (
        f"is {number(score.value)}" if sound is None else f"is {interval(sound)} when done soundly"
    )
    against = (
        f", against {number(trivial)} for the trivial predictor" if trivial is not None else ""
    )
    if claim.reading.direction == "none":
        judged = (one for one in case.results("base-rate") if one.analysis is score)
        beats = next((one.evidence.get("beats_baseline") for one in judged), None)
        if is_trivial or beats is False:
            return None
        if beats is None:
            return "undetermined", "it was not held against the trivial predictor"
        return "contradicted", f"it does predict: {seen}{against}"
    if is_trivial:
        return "contradicted", f"it is no better than guessing: {seen}{against}"
    if sound is not None and _is_weaker(claim, score, sound, 1 if failed else NOISY_FACTOR):
        return "overstated", seen
    return None


def _is_weaker(claim: Claim, score: Evaluation, sound: Estimate, factor: float) -> bool:
    figure = claim.reading.figure
    if figure and figure.bound and figure.fits(sound.value):
        return False
    is_error = score.task == "regression" and not score.metric.higher_is_better
    margin = WEAKER_ERROR * abs(sound.value) if is_error else WEAKER_SCORE
    return score.metric.gain(score.value or 0.0, sound.value) > margin * factor
