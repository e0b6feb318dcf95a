"""Many tests ran, and raw p-values picked the winners.

Flagged when: six or more tests ran in a loop, in one call, or one after another on the same outcome
or groups; some fall under 0.05; nothing corrects them; and the code or a claim singles those out.
It fails if any winner that is relied on does not survive Benjamini-Hochberg.

Not flagged: a correction, by a library or by hand; a few planned tests; permutation, bootstrap and
simulation loops; a search with no winner; a claimed winner that survives; balance checks beside a
planned test; a claim that none of the results is real.

Shown: the tests run, how many fall under 0.05, how many would by chance, and how many survive
Holm's and Benjamini-Hochberg's corrections.

Method: every p-value of the loop is recorded as it runs, and corrected with statsmodels.
"""

import re
from collections.abc import Iterator

import numpy as np

from nbaudit.analysis.audited import exposure_name, tests_the_same
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import ALPHA, Family, Inference
from nbaudit.analysis.effects.searches import picks_winners, thresholds
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import pattern
from nbaudit.refits.effects import CorrectForSearch, corrected_effect
from nbaudit.report import Series, SeriesPicture
from nbaudit.rules.effect_wording import p_value
from nbaudit.rules.result import Result

BINS = 20
# With fewer tests than this, it takes a claim on the winners to make them a search.
MANY_UNCLAIMED = 8
_NAMES_CORRECTION = pattern("false discovery|FDR|Bonferroni|Holm|Benjamini|correct(?:ed|ion|ing)")
_ALLOWS_FOR_CHANCE = pattern(r"""
    (?:expect\w*|explained|consistent with|what|as) (?:\w+ ){0,3}(?:chance|luck|noise)
    false (?:positives?|alarms?)|type (?:I|1) errors?|power|under the null|none (?:\w+ )?survives?
    replicat\w+|held[ -]out|(?:fresh|new|independent|second|validation) (?:data|sample|half|cohort)
""")


def check(case: Case) -> Iterator[Result]:
    families = case.of_type(Family)
    for family in families:
        claimed = [one for one in (family, *family.members) if _relied_on(case, one)]
        if claimed:
            yield from (_judged(case, family, one) for one in claimed)
        elif _is_search(case, family) and _stands_alone(case, family):
            yield _judged(case, family, family)
    if families or any(one.p_value is not None for one in case.of_type(Inference)):
        yield Result("pass", "No search over many tests picks its winners by raw p-values.")


def _relied_on(case: Case, inference: Inference) -> bool:
    claims = case.claims_on(inference)
    if isinstance(inference, Family):
        # A sentence that could not be tied to any analysis may still quote the count.
        count = re.compile(rf"(?<![\d.]){inference.value:.0f} (?!%)")
        claims += [one for one in case.claims if not one.analysis and count.search(one.text)]
    elif not inference.significant:
        return False
    return not all(map(_denies, claims))


def _denies(claim: Claim) -> bool:
    return claim.reading.direction == "none" or bool(_ALLOWS_FOR_CHANCE.search(claim.text))


def _is_search(case: Case, family: Family) -> bool:
    # One model's coefficients are a search only if a claim picks among them.
    one_model = bool(family.members) and all(one.call is family.call for one in family.members)
    if not family.traced or family.simulated or one_model or any(map(_denies, case.claims)):
        return False
    level = min(ALPHA, max(thresholds(case), default=ALPHA))
    picks_too_many = family.survivors("fdr_bh") < int((family.p_values < level).sum())
    return len(family.p_values) >= MANY_UNCLAIMED and picks_too_many and picks_winners(case)


def _stands_alone(case: Case, family: Family) -> bool:
    """False if the tests only prepare for what is claimed, and had no part in choosing it.

    So it is with a table of balance checks, or a screen that fresh rows then confirm.
    """
    return not case.claims or not all(_prepares(family, claim.analysis) for claim in case.claims)


def _prepares(family: Family, analysis: Analysis | None) -> bool:
    tested = {name for one in family.members for name in (one.outcome.name, exposure_name(one))}
    if isinstance(analysis, Evaluation):
        # Choosing a model's features is for the rules on models to judge.
        return not family.members or analysis.target in tested
    if not isinstance(analysis, Inference) or not analysis.traced or analysis.family is family:
        return False
    if any(_follows(analysis, member) for member in family.members if member.significant):
        return False
    return not family.members or not tested.isdisjoint(
        (analysis.outcome.name, exposure_name(analysis))
    )


def _follows(test: Inference, winner: Inference) -> bool:
    if not tests_the_same(test, winner):
        return False
    if test.origins is None or winner.origins is None:
        return True
    shares = (test.origins.isin(winner.origins).mean(), winner.origins.isin(test.origins).mean())
    return bool(min(shares) > 0.5)


def _judged(case: Case, family: Family, subject: Inference) -> Result:
    tests, winners = len(family.p_values), int(family.value or 0)
    if not winners:
        return Result("pass", f"None of the {tests:,} tests falls under {ALPHA}.", subject)
    survivors = family.survivors("fdr_bh")
    sound = corrected_effect(subject, [CorrectForSearch()])
    assert sound is not None
    holds = survivors == winners if subject is family else (sound.p_value or 0) < ALPHA
    corrected = family.corrected or _counts_survivors(case, family)
    if corrected and (holds or not _counts_raw_winners(case, family, subject)):
        return Result("pass", f"The {tests:,} tests are corrected for their number.", subject)
    if holds and subject is not family:
        return Result("pass", f"It survives a correction for all {tests:,} tests.", subject)
    holm = family.survivors("holm")
    summary = (
        f"{winners:,} of {tests:,} tests fall under {ALPHA}, where chance alone would give about "
        f"{_expected(tests)}; {holm:,} survive Holm's correction "
        f"and {survivors:,} Benjamini-Hochberg"
    )
    if subject is not family:
        summary += (
            f", which turns this one's {p_value(subject.p_value)} into {p_value(sound.p_value)}"
        )
    lost = "it is not significant" if subject is not family else f"only {survivors:,} survive"
    return Result(
        "warn" if holds else "fail",
        f"{summary}.",
        subject,
        family.site,
        evidence={
            "tests": tests,
            "significant": winners,
            "expected_by_chance": tests * ALPHA,
            "survive_holm": holm,
            "survive_benjamini_hochberg": survivors,
        },
        fix=(
            f"Collect all {tests:,} p-values from this line, pass them to "
            '`multipletests(p_values, method="fdr_bh")`, and report only what it rejects.'
        ),
        prompt=(
            f"I ran {tests:,} tests ({family.method}). Correct them with Holm and with "
            "Benjamini-Hochberg, plot the p-values' histogram, and check that the count includes "
            "every test I tried and whether the winners hold on data that did not pick them."
        ),
        picture=_histogram(family),
        repair=CorrectForSearch(),
        sound=sound,
        overstates="" if holds else f"{lost} once the {tests:,} tests are allowed for",
    )


def _counts_survivors(case: Case, family: Family) -> bool:
    """A claim that names a correction and gives its count has made it, in whatever way."""
    named = [claim for claim in case.claims if _NAMES_CORRECTION.search(claim.text)]
    quoted = {one.figure.value for claim in named for one in quoted_numbers(claim.text)}
    return bool(quoted) and not quoted.isdisjoint(map(family.survivors, ("fdr_bh", "bonferroni")))


def _counts_raw_winners(case: Case, family: Family, subject: Inference) -> bool:
    """The notebook made a correction, and the claim goes by the raw p-values all the same."""
    readings = [claim.reading for claim in case.claims_on(subject)]
    if subject is not family:
        return any(reading.significant for reading in readings)
    return any(one.figure and one.figure.fits(family.value or 0) for one in readings)


def _expected(tests: int) -> str:
    return f"{tests * ALPHA:,.{0 if tests >= 100 else 1}f}"


def _histogram(family: Family) -> SeriesPicture:
    counts, edges = np.histogram(family.p_values, BINS, (0, 1))
    middles = (edges[1:] + edges[:-1]) / 2
    return SeriesPicture(
        kind="p_values",
        title=f"The p-values of {len(family.p_values):,} tests",
        x_axis="p-value",
        y_axis="tests",
        series=[Series(label="tests", x=middles.tolist(), y=counts.tolist())],
        reference=len(family.p_values) / BINS,
    )
