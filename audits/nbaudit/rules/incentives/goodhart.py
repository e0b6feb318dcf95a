"""Gaming the metric.

Flagged when: never. No program can settle it, so it is put to a person: could people game the
metric once it is optimised?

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
    goodhart\w*|campbell's law|gam(?:ed|ing|eable)|(?:to|could|can|would|might|will|may) game
    cheat\w*
    manipulat\w+ (?!the data ?frame)\w+|misreport\w*|perverse|teach\w* to the test|becomes a target
    (?:could|can|would|might|will|may) (?:\w+ )?(?:inflate|fake|exploit)|strategically
""")
_METHOD = (
    "Apply Goodhart's law: list the cheapest ways to move the number without improving what it "
    "stands for, who could do each, and which audit or second metric would reveal it."
)


def check(case: Case) -> Iterator[Result]:
    if subject := subject_of(case):
        gain = (
            f"a better predicted {subject.outcome}"
            if subject.is_model
            else f"a better {subject.outcome}"
        )
        question = (
            f"If {subject.decision}, could anyone show {gain}, or a better {subject.measure}, "
            f"by working on {subject.inputs} while nothing real improves?"
        )
        yield ask(case, subject, question, _TOPIC, _METHOD)
