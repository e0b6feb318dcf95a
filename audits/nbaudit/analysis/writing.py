"""What the student wrote, for the rules that take a hint from it."""

from functools import lru_cache

from nbaudit.analysis.case import Case
from nbaudit.claims.prose import own_sentences


@lru_cache(maxsize=1)
def own_writing(case: Case) -> str:
    """The claims and the student's own prose, a sentence to a line."""
    claims = [case.claim_text, *(claim.text for claim in case.claims)]
    return "\n".join(dict.fromkeys(claims + [one.text for one in own_sentences(case)]))
