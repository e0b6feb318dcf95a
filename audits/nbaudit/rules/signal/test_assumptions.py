"""The test does not fit its data.

Flagged when: correlated pairs are tested as independent groups; variance is pooled over groups of
unequal spread and size; a sample of 30 or fewer has a skewness over 1.5, or one of 60 over 3; over
a fifth of a chi-square test's expected counts are under 5; or a regression's residuals fan out
under ordinary standard errors. It fails if the right test changes the conclusion or the interval's
width by half, and otherwise warns.

Not flagged: large or balanced samples that make it harmless, which for unequal spreads means that
the right interval is within a fifth of the reported one; skew where both tests give p < 0.001; a
notebook that confirms the result with the right test.

Shown: the measure of the mismatch, and the result of the right test.

Method: Levene's, Shapiro and Wilk's and Breusch and Pagan's tests, each at 0.5%, and the pairs'
rank correlation. At most 2% of tests whose assumptions hold are flagged.
"""

from collections.abc import Iterator
from dataclasses import replace

from nbaudit.analysis.audited import audited_inferences, is_used_as_a_test, same_question
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.assumptions import Breach, find_breach
from nbaudit.analysis.effects.inference import Inference
from nbaudit.refits.effects import Amend, changes_conclusion, widening
from nbaudit.refits.estimates import estimate
from nbaudit.rules.effect_wording import p_value, regression_call, with_p
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code

WIDENING_THAT_MATTERS = 1.5
DECISIVE = 0.001


def check(case: Case) -> Iterator[Result]:
    for inference in audited_inferences(case):
        if not inference.traced:
            continue
        breach = find_breach(inference) if is_used_as_a_test(case, inference) else None
        result = breach and inference.refittable and _flagged(case, inference, breach)
        yield result or Result("pass", f"The data suit the method ({inference.method}).", inference)


def _flagged(case: Case, inference: Inference, breach: Breach) -> Result | None:
    # Errors that ignore dependence are wrong already, and clustering them mends this too.
    mended = breach.kind not in ("skew", "sparse counts")
    if mended and case.flagged("non-independence", inference):
        return None
    reported = estimate(inference).model_copy(update={"p_value": inference.p_value})
    sound = estimate(replace(inference, **breach.changes))
    ratio = widening(reported, sound)
    change = max(ratio, 1 / ratio) if ratio else None
    turns = changes_conclusion(reported, sound)
    decisive = max(reported.p_value or 0, sound.p_value or 0) < DECISIVE
    if breach.harmless_within > 1 and (change < breach.harmless_within if change else decisive):
        return None
    if decisive and breach.kind == "skew":
        return None
    if _confirmed(case, inference, breach) and not (turns and case.claims_on(inference)):
        return None
    matters = turns or (change or 0) >= WIDENING_THAT_MATTERS
    found = with_p(sound) if breach.kind != "skew" else p_value(sound.p_value)
    return Result(
        "fail" if matters else "warn",
        f"{breach.what}; it reports {p_value(inference.p_value)}, and {breach.remedy} "
        f"{'give' if breach.remedy.endswith('errors') else 'gives'} {found}.",
        inference,
        evidence={
            "problem": breach.kind,
            **breach.figures,
            "p_value": inference.p_value,
            "sound_p_value": sound.p_value,
        },
        fix=f"Replace the test on this line with {code(_right_call(case, inference, breach))}.",
        prompt=(
            f"I used {inference.method} for the {inference.quantity}. {breach.what}. Redo it with "
            f"{breach.remedy}, state what that assumes, and check each assumption on my data."
        ),
        repair=Amend(breach.changes),
        sound=sound,
        overstates=(
            f"with {breach.remedy} it has {p_value(sound.p_value)}"
            if turns and inference.significant
            else ""
        ),
    )


def _confirmed(case: Case, inference: Inference, breach: Breach) -> bool:
    """Whether the notebook also ran a test that does not make the broken assumption."""
    others = same_question(case, inference)
    if breach.kind == "pairs":
        return any(other.kind == "paired" or other.clusters is not None for other in others)
    broken = {"skew": "normal", "sparse counts": "large counts"}.get(breach.kind, "equal spread")
    return any(broken not in one.assumes for one in others if one.call is not inference.call)


def _right_call(case: Case, inference: Inference, breach: Breach) -> str:
    if breach.kind == "uneven residuals":
        return f'{regression_call(case, inference)}.fit(cov_type="HC3")'
    if breach.kind == "sparse counts":
        return (
            "stats.binomtest(k, n, p)"
            if inference.exposure is None
            else "stats.fisher_exact(table)"
        )
    given = _arguments(case, inference)
    if breach.kind == "pairs":
        return f"stats.ttest_rel({given})"
    if breach.kind == "unequal spreads":
        test = "f_oneway" if inference.kind == "association" else "ttest_ind"
        return f"stats.{test}({given}, equal_var=False)"
    on_ranks = {"difference": "mannwhitneyu", "association": "kruskal", "correlation": "spearmanr"}
    return f"stats.{on_ranks.get(inference.kind, 'wilcoxon')}({given})"


def _arguments(case: Case, inference: Inference) -> str:
    """The samples, by the names that the notebook gave them."""
    samples = inference.call.get("samples", []) if inference.call else []
    names = [case.lineage.name(sample) for sample in samples]
    return ", ".join(filter(None, names)) if names and all(names) else "..."
