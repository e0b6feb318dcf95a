"""Whether a row states a flaw at all, or only gestures at some."""

import re

from nbaudit.claims.english.lexicon import FUNCTION_WORDS
from nbaudit.grading.audit_rows.topics import rule_wordings
from nbaudit.grading.audit_rows.vocabulary import GENERAL, telling_numbers
from nbaudit.grading.marks import AuditRow
from nbaudit.grading.text import stems, words

_HEDGE = re.compile(
    r"\b(may|might|could|maybe|perhaps|possibl\w+|potential\w*|probably|some\w*|seems?)\b", re.I
)
_VERB = re.compile(
    r"\b(\w{3,}ed|uses?|(ignore|make|treat|assume|include|inflate|give|let|cause|contain|see|leak"
    r"|count|train|predict|pay|claim|mean|lack|get|drop|break|mixe|cross|span|overstate)s)\b",
    re.I,
)
_JOINING = (FUNCTION_WORDS - {"and", "or", "i"}) | set(
    words("""
    after although because before despite even instead like never once rather since someone though
    through unless until whether whoever why how yet already always still here
    """)
)
# These say what a row is about, and not what is wrong with it.
_SUBJECT = re.compile(
    r"\b(random forest|decision tree|neural net\w*|(logistic |linear )?regression|classifier"
    r"|row|column|feature|variable)s?\b",
    re.I,
)
_CONTRACTION = re.compile(r"\w['’]\w")
_OTHER_JARGON = (r"leak", r"\bbias")
MOST_JARGON = 2


def says_nothing(row: AuditRow) -> bool:
    explained = set(stems(row.why)) - GENERAL
    # Naming what the evidence already names adds nothing, unless the row goes on to explain.
    particular = set(stems(_SUBJECT.sub(" ", row.issue))) - GENERAL
    particular -= set([] if explained else stems(row.evidence))
    particular.update(set(telling_numbers(row.issue)) - set(telling_numbers(row.evidence)))
    needed = 3 if _HEDGE.search(row.issue) else 1
    is_terse = len(particular | explained) < 3 and len(words(row.issue)) < 4
    return is_terse or (len(particular) < needed and len(explained) < 5)


def is_stuffed(issue: str) -> bool:
    named = [
        rule.jargon for rule in rule_wordings().values() if re.search(rule.jargon, issue, re.I)
    ]
    rest = re.sub("|".join(named), " ", issue, flags=re.I) if named else issue
    broad = sum(bool(re.search(pattern, rest, re.I)) for pattern in _OTHER_JARGON)
    said = words(issue)
    joined = sum(word in _JOINING for word in said) + len(_CONTRACTION.findall(issue))
    if len(named) + broad / 2 > MOST_JARGON:
        return True
    if len(said) < 4 or joined > len(said) / 10:
        return False
    # Words strung together with no grammar between them.
    is_long = len(said) >= 6 and not joined
    return (
        len(named) + broad > MOST_JARGON
        or issue.count(",") >= 3
        or (is_long and not _VERB.search(issue))
    )
