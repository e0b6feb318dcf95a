"""Who gains from the result.

Flagged when: never. No program can settle it, so it is put to a person: who gains if this result is
believed?

Not flagged: a submission with no model, test or estimate is not asked.

Shown: the question, in terms of this analysis, and the student's sentences that address it.

Method: the question is about the analysis behind the first claim, or else the notebook's last.
Sentences are picked by their words, and are not judged.
"""

from collections.abc import Iterator

from nbaudit.analysis.case import Case
from nbaudit.claims.english.wording import pattern
from nbaudit.rules.incentives._subject import ask, subject_of
from nbaudit.rules.result import Result

_TOPIC = pattern(r"""
    conflicts? of interest|vested|incentiv\w+|fund(?:ed|er|ers|ing)|sponsor\w*|commission(?:ed|s)?
    who (?:benefits|gains|profits|pays)|stands? to (?:gain|lose|benefit|profit)|profits? from
    (?:is|are|gets?) paid|has a stake|motive|self-interest\w*|selling (?:the|this|a)
""")
_METHOD = (
    "List who collected the data, who ran the analysis and who acts on it, what each gains from "
    "this answer, and which choice of rows, metric or test an independent analyst might make "
    "differently."
)


def check(case: Case) -> Iterator[Result]:
    if subject := subject_of(case):
        question = (
            f"If {subject.decision}, who gains, and did they have a hand in recording "
            f"{subject.outcome} or in choosing the {subject.measure} as the measure?"
        )
        yield ask(case, subject, question, _TOPIC, _METHOD)
