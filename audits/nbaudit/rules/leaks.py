"""What the rules about leaks share: measure the repair, then say what it did."""

from collections.abc import Iterator
from typing import Any

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Site
from nbaudit.refits.repairs import ModelRepair
from nbaudit.refits.scores import Effect, as_estimate, effect_of
from nbaudit.report import Estimate, MarksPicture
from nbaudit.rules.effect_wording import mark
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, interval, number

UNSEEN_FIT = "The predictions were scored, but the fit that made them was not seen."


def held_out_models(case: Case) -> Iterator[Evaluation]:
    return (one for one in case.evaluations() if one.trial.fitted and one.held_out)


def claimed_or_last(case: Case, evaluations: list[Evaluation]) -> list[Evaluation]:
    """For the rules that leave alone a model which was only tried on the way to another."""
    return [one for one in evaluations if case.claims_on(one)] or evaluations[-1:]


def unseen_fits(case: Case) -> Iterator[Result]:
    """A blind spot for every rule that needs a model's training rows."""
    for evaluation in case.evaluations() if case.notebook else ():
        if not evaluation.trial.fitted and not evaluation.trial.given:
            yield Result("not_checked", UNSEEN_FIT, evaluation)


def split_site(case: Case, evaluation: Evaluation) -> Site | None:
    """The library call that parted the scored rows from the training rows, if one did."""
    parts = evaluation.trial.pool.parts
    behind = {link.snapshot for link in case.lineage.chain(parts[1])} if len(parts) == 2 else set()
    splits = (event for event in case.evidence.of("split") if behind.intersection(event["outputs"]))
    return max((event.site for event in splits), default=None)


def model_name(evaluation: Evaluation) -> str:
    return code(evaluation.variable or evaluation.model)


def leak(
    evaluation: Evaluation,
    repair: ModelRepair,
    cause: str,
    repaired: str,
    *,
    always_fails: bool = False,
    evidence: dict[str, Any],
    **fields: Any,
) -> Result:
    """`cause` is a sentence without its full stop; `repaired` is a phrase such as "without it"."""
    effect = effect_of(evaluation, repair)
    fails = always_fails or effect.matters
    measured = {
        "metric": evaluation.metric.name,
        "reported": evaluation.value,
        "sound": effect.sound.value if effect.sound else None,
        "difference": effect.gain.model_dump(include={"value", "low", "high"})
        if effect.gain
        else None,
    }
    if effect.sound and not fields.get("picture"):
        fields["picture"] = _before_and_after(evaluation, effect.sound, repaired)
    return Result(
        "fail" if fails else "warn",
        f"{cause}: {_outcome(evaluation, effect, repaired, fails)}.",
        evaluation,
        evidence=evidence | measured,
        repair=repair,
        sound=effect.sound,
        overstates="its score was not earned on unseen rows"
        if fails and effect.sound is None
        else "",
        **fields,
    )


def _outcome(evaluation: Evaluation, effect: Effect, repaired: str, fails: bool) -> str:
    reported = f"{evaluation.metric.label} is {number(evaluation.value)}"
    sound, gain = effect.sound, effect.gain
    if sound is None:
        why = "the model cannot be refitted"
        return f"{reported}, and the effect could not be measured because {why}"
    outcome = f"{reported}, and {repaired} it is {interval(sound)}"
    if effect.matters and gain and abs(sound.value - (evaluation.value or 0)) < gain.value / 2:
        worse = f"{number(gain.value)} worse than the flawed way on the same rows"
        return f"{outcome}, which is {worse}"
    if fails:
        return outcome
    return outcome + (
        ", a difference within noise" if gain else ", too few rows to tell them apart"
    )


def _before_and_after(evaluation: Evaluation, sound: Estimate, repaired: str) -> MarksPicture:
    estimates = {"as submitted": as_estimate(evaluation), repaired.replace("`", ""): sound}
    marks = [mark(*item) for item in estimates.items()]
    return MarksPicture(
        kind="intervals",
        title="The score before and after the repair",
        axis=evaluation.metric.label,
        marks=marks,
    )
