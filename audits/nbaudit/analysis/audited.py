"""Which of a submission's tests and estimates the rules look at."""

import re
from functools import lru_cache

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Family, Inference
from nbaudit.claims.claim import Claim
from nbaudit.claims.judging.reproduction import reproduces

MAX_UNCLAIMED = 6


@lru_cache(maxsize=1)
def claimed_inferences(case: Case) -> list[Inference]:
    claims = (claim for claim in case.claims if is_the_students(case, claim))
    found = dict.fromkeys(claim.analysis for claim in claims)
    return [one for one in found if isinstance(one, Inference) and not isinstance(one, Family)]


def is_the_students(case: Case, claim: Claim) -> bool:
    """Whether the claim's analysis is what the student did.

    One that nbaudit put together from a notebook's table is only known to be if it gives the claim.
    """
    analysis = claim.analysis
    if not isinstance(analysis, Inference) or analysis.traced or case.notebook is None:
        return analysis is not None
    return reproduces(claim, case)


@lru_cache(maxsize=1)
def audited_inferences(case: Case) -> list[Inference]:
    """Each claimed one, and the notebook's last word on every other question that it tested.

    An earlier test of the same outcome is a draft, which the later one may have repaired.
    """
    claimed = claimed_inferences(case)
    settled = {one.outcome.name for one in claimed if one.traced}
    any_claim = any(is_the_students(case, claim) for claim in case.claims)
    last: dict[object, Inference] = {}
    for one in case.of_type(Inference):
        if not one.traced or isinstance(one, Family) or one.outcome.name in settled:
            continue
        # A regression beside a claim about something else may be there to predict or to draw.
        wanted = not (any_claim or one.family) if one.kind == "slope" else not one.incidental
        question = one.outcome.name, None if one.kind == "slope" else exposure_name(one)
        if wanted and (question not in last or last[question].call is not one.call):
            last[question] = one
    final = [one for one in last.values() if one.p_value is not None and not _is_draft(case, one)]
    return claimed + final[-MAX_UNCLAIMED:]


def _is_draft(case: Case, inference: Inference) -> bool:
    return any(other.step > inference.step for other in same_question(case, inference))


def is_used_as_a_test(case: Case, inference: Inference) -> bool:
    """A regression may be fitted for its coefficients or predictions alone."""
    if inference.call is None or inference.call.kind != "regression":
        return inference.traced and inference.p_value is not None
    return bool(re.search(r"summary|pvalue|conf_int|\.bse|tvalues|anova_lm|[tf]_test", case.code))


def is_untraceable(case: Case, inference: Inference, least_rows: int = 0) -> bool:
    """Whether its rows may have other columns, in a table that they could not be traced to."""
    sizes = [one.rows for _, one, _ in case.frames()] + [len(one.frame) for one in case.tables]
    return not inference.context.shape[1] and any(size >= least_rows for size in sizes)


def audited_analyses(case: Case) -> list[Analysis]:
    """Scores and inferences alike, for the rules about their rows."""
    scores = case.evaluations()
    claimed = [one for one in scores if case.claims_on(one)]
    return [*claimed, *audited_inferences(case), *(one for one in scores if one not in claimed)]


def exposure_name(inference: Inference) -> object:
    return None if inference.exposure is None else inference.exposure.name


def same_question(case: Case, inference: Inference) -> list[Inference]:
    """The notebook's other tests of the same outcome and exposure."""
    return [
        other
        for other in case.of_type(Inference)
        if other.traced
        and other is not inference
        and other.p_value is not None
        and not isinstance(other, Family)
        and tests_the_same(other, inference)
    ]


def tests_the_same(one: Inference, other: Inference) -> bool:
    if "paired" in (one.kind, other.kind):
        return set(one.levels) == set(other.levels) or one.outcome.name == other.outcome.name
    pairs = [{test.outcome.name, exposure_name(test)} for test in (one, other)]
    if None in pairs[0] & pairs[1]:
        return len(one.outcome) == len(other.outcome) and pairs[0] == pairs[1]
    return pairs[0] == pairs[1]
