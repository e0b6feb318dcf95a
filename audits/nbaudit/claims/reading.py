"""The claims of a submission, each tied to the analysis behind it."""

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.claims.claim import Claim
from nbaudit.claims.english import lexicon
from nbaudit.claims.english.randomisation import says_randomised
from nbaudit.claims.english.wording import is_causal, pattern
from nbaudit.claims.english.words import name_parts
from nbaudit.claims.judging.reproduction import reproduces
from nbaudit.claims.linking.link import link
from nbaudit.claims.linking.sources import Sources, sources_of
from nbaudit.claims.prose import Sentence, own_sentences
from nbaudit.claims.statements import Statement, statements

MOST_CONCLUSIONS = 5
_SAYS_IT_PREDICTS = pattern(
    r"predicts|(?:can|cannot|able to|not) (?:\w+ )?predict(?:ed)?|predictor"
)
_STATES_RESULT = pattern(r"""
    \d*\.\d+|\d+ ?%|\$\d\S*|(?:average|mean|median)s?(?=.*\d)|significant\w*|\w*correlat\w+
    unrelated|no (?:\w+ )?(?:effect|difference|relationship|association)
""")
_OF_BASELINE = pattern(r"\D*\b(?:baseline|guess\w*|naive|chance|always|constant|dummy)")
_MOST_SENTENCES_READ = 40


def read_claims(case: Case, text: str) -> list[Claim]:
    """The claims in `text`, or with no text the notebook's own conclusions."""
    claims = _given(case, text) if text.strip() else _conclusions(case)
    randomised = design_is_randomised(case, text)
    for claim in claims:
        claim.reading.randomised |= randomised
        _register(case, claim)
    return claims


def design_is_randomised(case: Case, claim_text: str = "") -> bool:
    texts = [claim_text, *(one.text for one in own_sentences(case)), *case.options.starter_text]
    return any(map(says_randomised, texts))


def _given(case: Case, text: str) -> list[Claim]:
    sources = sources_of(case)
    return [link(case, sources, statement) for statement in statements(text, sources.read)]


def _conclusions(case: Case) -> list[Claim]:
    sources = sources_of(case)
    claims: dict[object, Claim] = {}
    for sentence in _concluding_sentences(case):
        for statement in statements(sentence.text, sources.read, is_prose=True):
            claim = _conclusion(case, sources, statement, sentence)
            if claim is not None and claim.analysis is not None:
                key = (
                    claim.analysis.quantity,
                    claim.analysis.value,
                    claim.causal,
                    reproduces(claim, case),
                )
                if key not in claims or (claim.reading.figure and not claims[key].reading.figure):
                    claims[key] = claim
        if len(claims) >= MOST_CONCLUSIONS:
            break
    return sorted(claims.values(), key=lambda claim: claim.cell or 0)[:MOST_CONCLUSIONS]


def _concluding_sentences(case: Case) -> list[Sentence]:
    """Those under a heading such as "Conclusion" first, then the rest from the last cell back."""
    stated = [one for one in own_sentences(case) if one.is_assertion]
    stated = [
        one for one in stated if (one.concludes or one.follows_code) and _could_claim(one.text)
    ]
    return sorted(stated, key=lambda one: (not one.concludes, -one.cell))[:_MOST_SENTENCES_READ]


def _could_claim(text: str) -> bool:
    """A quick test, which spares parsing most of a long write-up."""
    words = name_parts(text)
    points = not lexicon.POLARITY.keys().isdisjoint(words)
    return bool(
        points or _STATES_RESULT.search(text) or _SAYS_IT_PREDICTS.search(text)
    ) or is_causal(text)


def _conclusion(
    case: Case, sources: Sources, statement: Statement, sentence: Sentence
) -> Claim | None:
    """Nobody offered this sentence as a claim, so it is one only if its reading is sure."""
    reading = sources.read(statement)
    has_number = bool(reading.figure or reading.group_figures)
    is_vague = reading.kind != "score" and reading.direction == "any" and not reading.causal
    if (reading.problem or (is_vague and not reading.significant)) and not has_number:
        return None
    if reading.kind == "score" and not has_number and not _SAYS_IT_PREDICTS.search(statement.text):
        return None
    if reading.kind == "score" and reading.problem and not (reading.metric and has_number):
        return None
    claim = link(case, sources, statement, sentence.site)
    names_its_score = reading.kind == "score" and reading.metric and reading.figure
    if claim.analysis is None or (reading.hedged and not has_number):
        return None
    is_own = not (sentence.quotes_assistant or _OF_BASELINE.match(statement.text))
    is_sure = names_its_score and is_own
    return claim if is_sure or reproduces(claim, case) else None


def _register(case: Case, claim: Claim) -> None:
    """Have the rules audit an analysis that nbaudit did itself, once."""
    if claim.analysis is None:
        return
    if not claim.analysis.id:
        own = [one for one in case.of_type(Inference) if not one.traced]
        claim.analysis.id = f"table-inference-{len(own) + 1}"
    known = next((one for one in case.analyses if one.id == claim.analysis.id), None)
    if known is not None and known.value == claim.analysis.value:
        claim.analysis = known
        return
    if known is not None:
        claim.analysis.id += f"-{len(case.analyses)}"
    case.analyses.append(claim.analysis)
