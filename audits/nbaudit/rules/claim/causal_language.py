"""Causal wording on observational evidence.

Flagged when: a claim says that one column causes, raises or lowers another, and nothing says that
the treatment was assigned at random. It fails for a claim, and warns for another of the notebook's
conclusions.

Not flagged: hedged or negated wording ("may", "is associated with", "does not cause"); a randomised
design, stated in the claim, the notebook or the assignment; a slope put in words ("each extra room
adds $50"); what a change to the model did to its score; questions, plans and quotations.

Shown: the sentence.

Method: the sentence is read against the table's columns. Causal wording is a verb of causing, or a
verb of change that takes an object ("rest lowers scoring", but not "scoring falls with rest").
"""

from collections.abc import Iterator

from nbaudit.analysis.case import Case
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.wording import is_causal, is_hedged, pattern
from nbaudit.claims.linking.sources import sources_of
from nbaudit.claims.meaning import Reading
from nbaudit.claims.prose import own_sentences
from nbaudit.claims.reading import design_is_randomised
from nbaudit.claims.statements import Statement
from nbaudit.evidence.events import Site
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code

_ABOUT_METHOD = pattern(r"""
    models?|fit|overfit\w*|leak\w*|features?|scal\w+|tuning|splits?|errors?|outliers?|bias|variance
    missing|imput\w+|regulari\w+|training|performance|collinear\w*|multicollinear\w*|confound\w*
""")
_OUTRIGHT = pattern(r"causes|caused|leads to|led to|drives?")
_MOST_SENTENCES = 20


def check(case: Case) -> Iterator[Result]:
    for claim in case.claims:
        if claim.reading.kind != "score":
            yield from _of_claim(claim)
    if not design_is_randomised(case, " ".join(claim.text for claim in case.claims)):
        yield from _of_prose(case)


def _of_claim(claim: Claim) -> Iterator[Result]:
    reading = claim.reading
    if claim.analysis is None and (not claim.causal or _ABOUT_METHOD.search(claim.text)):
        return
    if claim.causal and not reading.randomised:
        result = _flag(claim.text, reading, claim.site)
        result.status, result.analysis = "fail", claim.analysis
        if claim.analysis is not None:
            result.overstates = "it is worded as a cause, and the evidence is observational"
        yield result
    elif claim.causal:
        summary = "The claim is causal, and the treatment is said to have been assigned at random."
        yield Result("pass", summary, claim.analysis, claim.site, {"sentence": claim.text})
    elif reading.kind not in ("mean", "proportion"):
        summary = "The claim does not say that one thing causes another."
        yield Result("pass", summary, claim.analysis, claim.site, {"sentence": claim.text})


def _of_prose(case: Case) -> Iterator[Result]:
    worded = [
        sentence
        for sentence in own_sentences(case)
        if sentence.is_assertion and is_causal(sentence.text) and not is_hedged(sentence.text)
        if not _ABOUT_METHOD.search(sentence.text) and sentence.follows_code
        if not any(claim.causal and claim.text in sentence.text for claim in case.claims)
    ]
    for sentence in worded[:_MOST_SENTENCES]:
        reading = sources_of(case).read(Statement(sentence.text, is_prose=True))
        claimed = [claim.reading.columns() for claim in case.claims if claim.causal]
        # A sentence that could not be read in full must be plain about it, and about the data.
        is_sure = not reading.problem or (reading.mentioned and _OUTRIGHT.search(sentence.text))
        if reading.causal and is_sure and reading.columns() not in claimed:
            yield _flag(sentence.text, reading, sentence.site)


def _flag(text: str, reading: Reading, site: Site | None) -> Result:
    cause = (
        code(reading.exposure) if reading.exposure and not reading.problem else "the supposed cause"
    )
    effect = code(reading.outcome) if reading.outcome and not reading.problem else "the outcome"
    return Result(
        "warn",
        f"“{text}” claims a cause, but nothing says that {cause} was assigned at random, "
        f"so the data show only that it goes together with {effect}.",
        site=site,
        evidence={"sentence": text, "exposure": reading.exposure, "outcome": reading.outcome},
        fix=f"Write that {cause} is associated with {effect}, or name the design that makes it a "
        "cause. If it was assigned at random, say so.",
        prompt=f"I found that {cause} is associated with {effect} in observational data. Draw a "
        "causal diagram, list the confounders and reverse causes that could produce this without "
        "any effect, and tell me which assumptions an adjusted regression would need to "
        "identify one.",
    )
