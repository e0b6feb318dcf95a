"""Whether a row states a flaw at all, or only gestures at some."""

import re

from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.grading.audit_rows.topics import rule_wordings
from nbaudit.grading.marks import AuditRow
from nbaudit.grading.text import stems, words

# Words that could be said of any analysis.
_GENERAL = frozenset(
    stems("""
    accuracy accurate actually affect analysis anything appear approach assumption bad best better
    bias biased big bit careful check claim clean code concern conclusion correct data dataset
    done enough error evaluation feel flaw general generally good great hard high important improve
    inaccurate incentive incorrect issue kind know leak leakage limitation little look lot low make
    matter maybe method methodology misleading mistake model more most need noise noisy number off
    overall overfit overfitting perfect perform performance perhaps poor possible possibly potential
    prediction pretty probably problem problematic properly quality questionable quite really
    reliable report result right rigorous risk robust seem set signal some something somehow
    somewhat somewhere sort statistical statistics strong stuff sure suspicious thing think too
    true trust trustworthy unclear unreliable use valid validation various way weak weird well
    work wrong
    """)
)
_HEDGE = re.compile(
    r"\b(may|might|could|maybe|perhaps|possibl\w+|potential\w*|probably|some\w*|seems?)\b", re.I
)
_OTHER_JARGON = (r"leak", r"\bbias")
MOST_JARGON = 2


def vagueness(row: AuditRow) -> str | None:
    """What is wrong with how the row states its issue, if anything."""
    if _is_stuffed(row.issue):
        return "It lists terms and does not state one issue."
    particular = set(stems(row.issue)) - _GENERAL
    explained = set(stems(row.why)) - _GENERAL
    needed = 3 if _HEDGE.search(row.issue) else 1
    if len(particular) < needed and len(explained) < 5:
        return "It does not say what is wrong."
    return None


def _is_stuffed(issue: str) -> bool:
    named = [
        rule.jargon for rule in rule_wordings().values() if re.search(rule.jargon, issue, re.I)
    ]
    rest = re.sub("|".join(named), " ", issue, flags=re.I) if named else issue
    broad = sum(bool(re.search(pattern, rest, re.I)) for pattern in _OTHER_JARGON)
    said = words(issue)
    joined = sum(word in FUNCTION_WORDS - {"and", "or"} for word in said)
    is_a_list = len(said) >= 4 and joined <= len(said) / 10
    if len(named) + broad / 2 > MOST_JARGON:
        return True
    return is_a_list and (len(named) + broad > MOST_JARGON or issue.count(",") >= 3)
