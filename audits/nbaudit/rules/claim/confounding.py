"""A third column accounts for the association.

Flagged when: the association reverses (Simpson's paradox) or shrinks by over half given a column
that the exposure cannot have caused: the unit, something fixed within a unit, the time, a
background attribute such as age, species or department, or a column that the assignment names.

Not flagged: an analysis that adjusts for it, or a claim or conclusion that says it explains the
effect; a randomised treatment; a column that merely restates the outcome or the exposure. A column
measured alongside the outcome may be a mediator, so it is left to a person and never sets the
corrected number. So is a further column that weakens an already adjusted effect and leaves it
standing.

Shown: the pooled effect, the effect given the column, and the effect within each of its groups.

Method: each other column of the table is added in turn to a least-squares fit, as groups or as a
quantity. It counts only if the change in the effect is too large for chance, at 5% shared among the
columns tried, so at most 5% of analyses with no confounder are flagged. The strongest is then
refitted with the analysis's own model.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from nbaudit.analysis.audited import (
    audited_inferences,
    claimed_inferences,
    exposure_name,
    is_the_students,
    is_untraceable,
)
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import words
from nbaudit.analysis.effects.confounders import Confounder, find_confounders
from nbaudit.analysis.effects.dependence import allow_for_dependence
from nbaudit.analysis.effects.inference import ALPHA, Inference
from nbaudit.claims.english.randomisation import says_randomised
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.prose import own_sentences, said_with
from nbaudit.refits.effects import Amend, odds_ratio, on_rows
from nbaudit.refits.estimates import estimate
from nbaudit.refits.regressions import codes_of, terms_of
from nbaudit.report import Estimate, MarksPicture
from nbaudit.rules.effect_wording import mark, p_value, regression_call, term
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, interval, listed, number

MOST_GROUPS_SHOWN = 12
MIN_GROUP_ROWS = 6
MOST_MEDIATORS = 8
_EXPLAINS_AWAY = pattern(r"""
    (?<!not )(?<!no )(?:Simpson's|confounded|spurious)
    but (?:\S+ ){0,8}(?:within|after (?:adjust|controll|account)\w+|disappears|vanishes|reverses)
""")
_CREDITS = re.compile(
    r"^(?!.*(?:\bnot\b|n't|\bno\b)[^,;]*(?:within|account|explain|confound))"
    r".*\b(?:within (?:each|every|the same)|accounts? for|explains?|confound\w+)"
    r"|^(?=.*\b(?:adjust|controll?)\w* for)"
    r".*\b(?:shr[iau]nk|fall|fell|drop|vanish|disappear|revers)",
    re.IGNORECASE,
)


def check(case: Case) -> Iterator[Result]:
    any_claim = any(is_the_students(case, claim) for claim in case.claims)
    for inference in claimed_inferences(case) if any_claim else audited_inferences(case):
        if inference.kind in ("difference", "correlation", "slope"):
            yield from _check(case, inference)


def _check(case: Case, inference: Inference) -> Iterator[Result]:
    if _randomised(case, inference):
        yield Result("pass", "The treatment is said to have been assigned at random.", inference)
        return
    if is_untraceable(case, inference) or not inference.refittable:
        gap = "rows have no table" if inference.refittable else "model cannot be refitted"
        yield Result("not_checked", f"The test's {gap}, so no other column was tried.", inference)
        return
    pooled = estimate(inference)
    sound = allow_for_dependence(inference, case.options)
    found, tried = find_confounders(sound, case.options)
    if not _asserted(case, inference, pooled):
        found = []
    if any(_acknowledged(case, inference, one) for one in found):
        yield Result(
            "pass", "The claim itself says what accounts for the pooled effect.", inference
        )
        return
    background = (_flagged(case, inference, pooled, one) for one in found if one.background)
    flagged = next(filter(None, background), None)
    measured = [one for one in found if not one.background][:MOST_MEDIATORS]
    alongside = list(itertools.dropwhile(lambda one: not _halves(sound, pooled, one), measured))
    if flagged:
        yield flagged
    if alongside:
        yield _possible_mediators(inference, pooled, alongside)
    if not flagged and not alongside:
        summary = f"None of {tried} other columns reverses or halves the {inference.quantity}."
        yield Result("pass", summary, inference, evidence={"columns_tried": tried})


def _randomised(case: Case, inference: Inference) -> bool:
    if any(claim.reading.randomised for claim in case.claims_on(inference)):
        return inference.kind != "correlation" or bool(inference.levels)
    return bool(inference.levels) and any(says_randomised(s.text) for s in own_sentences(case))


def _asserted(case: Case, inference: Inference, pooled: Estimate) -> bool:
    """An effect of nothing is halved or reversed by any change at all."""
    directions = {claim.reading.direction for claim in case.claims_on(inference)}
    if directions == {"none"}:
        return False
    return bool(directions & {"higher", "lower"}) or (pooled.p_value or 0) < ALPHA


def _acknowledged(case: Case, inference: Inference, confounder: Confounder) -> bool:
    """The pooled effect is quoted only to be set against the adjusted one."""
    others = (claim for claim in case.claims if claim.analysis is not inference)
    if any(confounder.column.name in claim.reading.adjusted_for for claim in others):
        return True
    if any(map(_EXPLAINS_AWAY.search, [case.claim_text, *(one.text for one in case.claims)])):
        return True
    name = set(words(str(confounder.column.name)))
    said = (text for claim in case.claims_on(inference) for text in said_with(case, claim))
    return any(name <= set(words(text)) and _CREDITS.search(text) for text in said)


def _adjustment(inference: Inference, confounder: Confounder) -> dict[str, Any]:
    column = confounder.column
    if confounder.grouped:
        if inference.strata is None:
            return {"strata": column}
        both = codes_of(column) * len(column) + codes_of(inference.strata)
        return {"strata": pd.Series(both, name=f"{inference.strata.name} and {column.name}")}
    added = column.astype(float).to_frame()
    terms = terms_of(added.assign(unknown=column.isna()) if column.hasnans else added)
    design = pd.concat([inference.design, terms], axis=1, ignore_index=True)
    return {"design": design, "covariates": [*inference.covariates, str(column.name)]}


def _halves(inference: Inference, pooled: Estimate, confounder: Confounder) -> Estimate | None:
    """The adjusted effect, if in the analysis's own model too it is under half the pooled one."""
    adjusted = estimate(replace(inference, **_adjustment(inference, confounder)))
    is_known = adjusted.low is not None and pooled.value != 0
    return adjusted if is_known and adjusted.value / pooled.value < 0.5 else None


def _flagged(
    case: Case, inference: Inference, pooled: Estimate, confounder: Confounder
) -> Result | None:
    changes = _adjustment(inference, confounder)
    adjusted = _halves(allow_for_dependence(inference, case.options), pooled, confounder)
    if adjusted is None:
        return None
    name = confounder.column.name
    given = f"within each {code(name)}" if confounder.grouped else f"given {code(name)}"
    plain = given.replace("`", "")
    turn = "reverses" if adjusted.value * pooled.value < 0 else "shrinks"
    summary = (
        f"The {inference.quantity} is {number(pooled.value)} overall, but "
        f"{given} it {turn} to {interval(adjusted)}"
    )
    if inference.covariates and turn == "shrinks" and (adjusted.p_value or 0) < ALPHA:
        question = f"{summary}: should the model adjust for that too?"
        return Result("needs_human", question, inference, evidence={"column": name})
    within = _within_groups(inference, confounder)
    evidence = {
        "column": name,
        "background_because": confounder.background,
        "pooled": pooled.value,
        "adjusted": adjusted.value,
        "low": adjusted.low,
        "high": adjusted.high,
        "p_value": adjusted.p_value,
        "within_groups": {group: effect.value for group, effect in within.items()},
    }
    before, after = odds_ratio(inference), odds_ratio(replace(inference, **changes))
    if inference.levels and before and after:
        evidence |= {"odds_ratio": before.value, "adjusted_odds_ratio": after.value}
        summary += (
            f"; the odds ratio of {before.value:.2f} becomes {after.value:.2f} "
            f"({p_value(after.p_value)})"
        )
    added = f"C({term(name, '')})" if confounder.grouped else term(name, "")
    marks = [mark("pooled", pooled), *(mark(*item) for item in within.items())]
    return Result(
        "fail",
        f"{summary}.",
        inference,
        evidence=evidence,
        fix=(
            "Compare like with like: fit "
            f"{code(regression_call(case, inference, added) + '.fit()')} and report that "
            "coefficient."
        ),
        prompt=(
            f"Re-estimate the {inference.quantity} with a regression that adjusts for {name}, and "
            f"show it overall and {plain}. Check that {exposure_name(inference) or 'the exposure'} "
            f"cannot have caused {name}, that it still varies {plain}, and which other common "
            "causes were never measured."
        ),
        picture=MarksPicture(
            kind="intervals",
            title=f"Overall and {plain}",
            axis=inference.quantity,
            marks=[*marks, mark(f"given {name}", adjusted)],
        ),
        repair=Amend(changes),
        sound=adjusted,
        overstates=f"the effect {turn} to {number(adjusted.value)} {given}",
    )


def _within_groups(inference: Inference, confounder: Confounder) -> dict[str, Estimate]:
    column = confounder.column
    if not confounder.grouped or column.nunique() > MOST_GROUPS_SHOWN:
        return {}
    effects = {}
    for group, rows in column.groupby(column, observed=True).indices.items():
        part = on_rows(inference, rows)
        assert part.exposure is not None
        if len(rows) >= MIN_GROUP_ROWS and min(part.exposure.nunique(), part.outcome.nunique()) > 1:
            effects[str(group)] = estimate(part)
    return {group: effect for group, effect in effects.items() if effect.low is not None}


def _possible_mediators(inference: Inference, pooled: Estimate, found: list[Confounder]) -> Result:
    names = [one.column.name for one in found]
    adjusted = estimate(replace(inference, **_adjustment(inference, found[0])))
    exposure = code(exposure_name(inference) or "the exposure")
    return Result(
        "needs_human",
        f"Given {code(names[0])}, the {inference.quantity} goes from {number(pooled.value)} to "
        f"{interval(adjusted)}: is that column a cause of {exposure}, or one of its effects?",
        inference,
        evidence={"possible_mediators": {one.column.name: one.share_left for one in found}},
        fix=(
            f"Say whether {listed(map(code, names))} came before {exposure}, "
            "and adjust only for what did."
        ),
        prompt=(
            f"Draw a causal diagram for the {inference.quantity} that includes {listed(names)}. "
            "Say for each whether it is a confounder, a mediator or a collider, and why."
        ),
    )
