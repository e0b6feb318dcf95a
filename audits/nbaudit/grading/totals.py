"""Adds marks up, with TAs' decisions laid over them."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from nbaudit.grading.marks import SETTLED, Decision, Mark
from nbaudit.grading.rubric import Problem, Rubric, Strict

TOP_LEVEL = 2


class ProblemScore(Strict):
    id: str
    title: str
    score: float | None = Field(description="On the rubric's scale; None while a mark is open.")
    provisional: float = Field(description="With suggestions accepted and nothing for the rest.")
    maximum: float


class Grade(Strict):
    scale: Literal["points", "levels"]
    total: float | None = Field(description="None while any mark is suggested or needs a TA.")
    provisional: float = Field(description="For staff only: never export or show it as a grade.")
    maximum: float
    problems: list[ProblemScore]
    marks: list[Mark]


def add_up(
    rubric: Rubric, marks: list[Mark], decisions: Mapping[str, Decision] | None = None
) -> Grade:
    """The grade that `marks` give once `decisions`, by criterion id, replace them."""
    marks = [_decided(mark, (decisions or {}).get(mark.criterion)) for mark in marks]
    problems = [_score(rubric, problem, marks) for problem in rubric.problems]
    provisional = round(sum(problem.provisional for problem in problems), 2)
    return Grade(
        scale=rubric.scale,
        total=provisional if all(mark.state in SETTLED for mark in marks) else None,
        provisional=provisional,
        maximum=round(sum(problem.maximum for problem in problems), 2),
        problems=problems,
        marks=marks,
    )


def _decided(mark: Mark, decision: Decision | None) -> Mark:
    if decision is None:
        return mark
    points = decision.points * (mark.maximum / decision.out_of if decision.out_of else 1)
    return mark.model_copy(
        update={"state": "decided", "points": round(points, 2), "comment": decision.comment}
    )


def _score(rubric: Rubric, problem: Problem, marks: list[Mark]) -> ProblemScore:
    own = [mark for mark in marks if mark.problem == problem.id]
    score = round(sum(mark.points or 0 for mark in own), 2)
    maximum = round(sum(mark.maximum for mark in own), 2)
    if rubric.scale == "levels" and maximum:
        share = round(score / maximum, 6)
        score, maximum = (share >= rubric.one_from) + (share >= rubric.two_from), TOP_LEVEL
    return ProblemScore(
        id=problem.id,
        title=problem.title,
        score=score if all(mark.state in SETTLED for mark in own) else None,
        provisional=score,
        maximum=maximum,
    )
