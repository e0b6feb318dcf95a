"""How the class did, and what it most often got wrong."""

import statistics
from collections import Counter

from pydantic import Field
from sqlalchemy import select

from nbaudit.rules.catalogue import catalogue
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.schemas import Output
from nbaudit_api.gradebook.models import Breakdown, Entry
from nbaudit_api.gradebook.people import in_class
from nbaudit_api.gradebook.table import class_table
from nbaudit_api.marking.grades import full_marks

MOST_BINS = 10


class Bin(Output):
    low: float
    high: float = Field(description="Belongs to the next bin, if there is one.")
    students: int


class Share(Output):
    id: str
    title: str
    students: int


class Missed(Share):
    criterion: str


class CriterionSummary(Output):
    id: str
    title: str
    problem: str
    maximum: float
    mean: float | None = Field(description="Of the marks that are settled.")
    open: int


class ClassSummary(Output):
    students: int
    statuses: dict[str, int]
    late: int
    maximum: float
    mean: float | None = Field(description="Of graded work only, as are the median and bins.")
    median: float | None
    distribution: list[Bin]
    flaws: list[Share] = Field(description="Rules flagged on students' work, commonest first.")
    missed: list[Missed] = Field(description="What audit tables left out, commonest first.")
    verdicts: dict[str, int]
    runs: dict[str, int]
    criteria: list[CriterionSummary]


def class_summary(db: Database, assignment: Assignment) -> ClassSummary:
    rows = class_table(db, assignment)
    points = [row.points for row in rows if row.points is not None]
    maximum = full_marks(assignment.rubric)
    breakdowns = _breakdowns(db, assignment)
    titles = {rule.id: rule.title for rule in catalogue()}
    flaws = Counter(rule for row in rows for rule in row.flagged_rules)
    return ClassSummary(
        students=len(rows),
        statuses=Counter[str](row.status for row in rows),
        late=sum(1 for row in rows if row.is_late),
        maximum=maximum,
        mean=_mean(points),
        median=round(statistics.median(points), 2) if points else None,
        distribution=_distribution(points, maximum),
        flaws=[
            Share(id=rule, title=titles.get(rule, rule), students=students)
            for rule, students in flaws.most_common()
        ],
        missed=_missed(breakdowns, titles | {i.id: i.summary for i in assignment.materials.key}),
        verdicts=Counter(row.verdict for row in rows if row.verdict),
        runs=Counter[str](row.execution_status for row in rows if row.execution_status),
        criteria=_criteria(assignment, breakdowns),
    )


def _breakdowns(db: Database, assignment: Assignment) -> list[Breakdown]:
    query = select(Entry.breakdown).join(Entry.user).where(in_class(assignment.course_id))
    return [*filter(None, db.scalars(query.where(Entry.assignment_id == assignment.id)))]


def _mean(values: list[float]) -> float | None:
    return round(statistics.fmean(values), 2) if values else None


def _distribution(points: list[float], maximum: float) -> list[Bin]:
    if not maximum:
        return []
    bins = max(1, min(MOST_BINS, int(maximum)))
    counts = Counter(min(bins - 1, int(each * bins / maximum)) for each in points)
    edges = [round(maximum * index / bins, 2) for index in range(bins + 1)]
    return [Bin(low=edges[i], high=edges[i + 1], students=counts[i]) for i in range(bins)]


def _missed(breakdowns: list[Breakdown], titles: dict[str, str]) -> list[Missed]:
    counts = Counter(
        (criterion, issue)
        for breakdown in breakdowns
        for criterion, issues in breakdown.missed.items()
        for issue in dict.fromkeys(issues)
    )
    return [
        Missed(id=issue, title=titles.get(issue, issue), students=students, criterion=criterion)
        for (criterion, issue), students in counts.most_common()
    ]


def _criteria(assignment: Assignment, breakdowns: list[Breakdown]) -> list[CriterionSummary]:
    summaries = []
    for problem, _, criterion in assignment.rubric.criteria():
        settled = [each.points[criterion.id] for each in breakdowns if criterion.id in each.points]
        summaries.append(
            CriterionSummary(
                id=criterion.id,
                title=criterion.title,
                problem=problem.id,
                maximum=criterion.points,
                mean=_mean(settled),
                open=len(breakdowns) - len(settled),
            )
        )
    return summaries
