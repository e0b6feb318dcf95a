"""What the questions on incentives are asked about, and what the student already wrote on them."""

import re
from dataclasses import dataclass

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.prose import own_sentences
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed

_DECIDING = pattern(r"""
    (?:I|we) (?:\w+ )?(?:recommend|advise|propose)|recommendation
    (?:could|can|will|should) be used to
    (?<!\bI )should (?:not )?(?!have|be\b)\w+(?= )|plan to deploy
""")
_MOST_QUOTED = 4
_LONGEST_DECISION = 160


@dataclass(frozen=True)
class Subject:
    analysis: Analysis
    is_model: bool
    # Each in words, ready for a sentence.
    outcome: str
    inputs: str
    measure: str
    # What might be done on the strength of it.
    decision: str


def subject_of(case: Case) -> Subject | None:
    """The analysis behind the first claim, or else the notebook's last."""
    tests = [test for test in case.of_type(Inference) if not test.incidental]
    claimed = [claim.analysis for claim in case.claims if claim.analysis]
    analysis = next(iter(claimed or case.evaluations()[::-1] or tests[::-1]), None)
    decided = [
        one.text
        for one in own_sentences(case)
        if _DECIDING.search(one.text) and len(one.text) < _LONGEST_DECISION
    ]
    if isinstance(analysis, Evaluation):
        outcome = _named(analysis.target, "the outcome")
        inputs = listed(map(code, analysis.feature_names)) or "the model's inputs"
        decision = f"decisions follow the predictions of {outcome}"
    elif isinstance(analysis, Inference):
        outcome = _named(analysis.outcome.name, "the outcome")
        exposure = None if analysis.exposure is None else analysis.exposure.name
        inputs = _named(exposure, "which rows are recorded")
        decision = f"decisions follow this result on {outcome}"
    else:
        return None
    if decided:
        decision = f"someone acts on “{decided[0].rstrip('.')}”"
    is_model = isinstance(analysis, Evaluation)
    return Subject(analysis, is_model, outcome, inputs, analysis.quantity, decision)


def _named(name: object, otherwise: str) -> str:
    return otherwise if name in (None, "", "None") else code(name)


def ask(case: Case, subject: Subject, question: str, topic: re.Pattern[str], method: str) -> Result:
    """The question for a person, with the student's sentences on its topic."""
    said = [one for one in own_sentences(case) if topic.search(one.text)][:_MOST_QUOTED]
    quoted = f" The notebook says: “{said[0].text}”" if said else ""
    return Result(
        "needs_human",
        question + quoted,
        subject.analysis,
        said[0].site if said else None,
        {
            "question": question,
            "target": subject.outcome.strip("`"),
            "metric": subject.measure,
            "sentences": [{"text": one.text, "cell": one.cell, "line": one.line} for one in said],
        },
        fix=""
        if said
        else "Answer this in a sentence or two: who would act, how, and to what effect.",
        prompt=f"{question} {method}",
    )
