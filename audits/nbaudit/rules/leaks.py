"""What the rules about leaks share: measure the repair, then say what it did."""

from collections.abc import Iterator
from typing import Any

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.evidence.events import Site
from nbaudit.refits.repairs import ModelRepair
from nbaudit.refits.scores import as_estimate, effect_of
from nbaudit.report import Estimate, Mark, MarksPicture
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, interval, number

UNSEEN_FIT = "The predictions were scored, but the fit that made them was not seen."


def held_out_models(case: Case) -> Iterator[Evaluation]:
    return (one for one in case.evaluations() if one.trial.fitted and one.held_out)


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
    reported = f"{evaluation.metric.label} is {number(evaluation.value)}"
    if effect.sound is None:
        outcome = (
            f"{reported}, and the effect could not be measured because the model cannot be refitted"
        )
    else:
        outcome = f"{reported}, and {repaired} it is {interval(effect.sound)}"
        if (
            effect.matters
            and effect.gain
            and abs(effect.sound.value - (evaluation.value or 0)) < effect.gain.value / 2
        ):
            outcome += (
                f", which is {number(effect.gain.value)} worse than the flawed way on the same rows"
            )
        elif not (always_fails or effect.matters):
            outcome += (
                ", a difference within noise"
                if effect.gain
                else ", too few rows to tell them apart"
            )
    measured = {
        "metric": evaluation.metric.name,
        "reported": evaluation.value,
        "sound": effect.sound.value if effect.sound else None,
        "difference": effect.gain.model_dump(include={"value", "low", "high"})
        if effect.gain
        else None,
    }
    fails = always_fails or effect.matters
    if effect.sound and not fields.get("picture"):
        fields["picture"] = _before_and_after(evaluation, effect.sound, repaired)
    return Result(
        "fail" if fails else "warn",
        f"{cause}: {outcome}.",
        evaluation,
        evidence=evidence | measured,
        repair=repair,
        sound=effect.sound,
        overstates="its score was not earned on unseen rows"
        if fails and effect.sound is None
        else "",
        **fields,
    )


def _before_and_after(evaluation: Evaluation, sound: Estimate, repaired: str) -> MarksPicture:
    estimates = {"as submitted": as_estimate(evaluation), repaired.replace("`", ""): sound}
    marks = [
        Mark(label=k, value=one.value, low=one.low, high=one.high) for k, one in estimates.items()
    ]
    return MarksPicture(
        kind="intervals",
        title="The score before and after the repair",
        axis=evaluation.metric.label,
        marks=marks,
    )
