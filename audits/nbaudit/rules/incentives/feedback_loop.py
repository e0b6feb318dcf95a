"""Predictions that change their outcome.

Flagged when: never. No program can settle it, so it is put to a person: could acting on the result
change the outcome that it measures?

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
    feedback|self-(?:fulfilling|defeating|reinforcing)|vicious|performativ\w+|reinforc(?:es?|ing)
    (?:after|once) (?:\w+ ){0,3}deploy\w*|future (?:training )?data|retrain\w*|selective labels?
    (?:chang|alter|adapt|adjust)\w* (?:their|its|the) (?:behaviou?r|odds|lines?|prices?)
""")
_METHOD = (
    "Trace the path from result to action to next period's data. Say which outcomes would no "
    "longer be observed, and whether a randomised holdout would keep the evaluation honest."
)


def check(case: Case) -> Iterator[Result]:
    if subject := subject_of(case):
        question = (
            f"If {subject.decision}, would that change {subject.outcome} itself, or for whom it is "
            f"recorded, so that the {subject.measure} no longer holds?"
        )
        yield ask(case, subject, question, _TOPIC, _METHOD)
