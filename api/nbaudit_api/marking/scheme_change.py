"""Which prepared marks a new scheme cannot affect, so that they need not be worked out again."""

from nbaudit.grading.marks import Mark
from nbaudit.grading.rubric import (
    AuditTable,
    ClaimReproduces,
    Criterion,
    FlawsAbsent,
    Manual,
    NumberMatches,
    Rubric,
    Runs,
)
from nbaudit.report import Finding, Report
from nbaudit_api.marking.grades import Scheme

ALL_OR_NOTHING = (Runs, ClaimReproduces, NumberMatches, Manual)


class SchemeChange:
    def __init__(self, before: Scheme, after: Scheme) -> None:
        self.same_answers = (_layout(before.rubric), before.materials.starter) == (
            _layout(after.rubric),
            after.materials.starter,
        )
        is_comparable = self.same_answers and before.materials == after.materials
        self._unchanged = _unchanged_criteria(before.rubric, after.rubric) if is_comparable else []
        self._rules = before.dismissed_rules ^ after.dismissed_rules
        # Under another rubric a mark may mean something else, so there every decision stands.
        self.only_dismissals = bool(self._rules) and before.rubric == after.rubric
        self._in_reference = self._touched(after.materials.reference_report)

    @property
    def reads_reports(self) -> bool:
        return bool(self._rules)

    def kept(self, marks: list[Mark], report: Report | None) -> list[Mark]:
        """The new scheme's marks that follow from the old one's, in the rubric's order."""
        touched, old = self._touched(report), {mark.criterion: mark for mark in marks}
        return [
            _restated(old[criterion.id], criterion)
            for criterion in self._unchanged
            if not self._is_affected(criterion, touched)
        ]

    def _touched(self, report: Report | None) -> list[Finding]:
        return [
            finding
            for finding in (report.findings if report else [])
            if finding.rule in self._rules and finding.status not in ("pass", "not_applicable")
        ]

    def _is_affected(self, criterion: Criterion, touched: list[Finding]) -> bool:
        if isinstance(criterion, AuditTable):
            return bool(touched if criterion.report == "own" else self._in_reference)
        return isinstance(criterion, FlawsAbsent) and any(
            each.rule in criterion.rules or each.cluster in criterion.clusters for each in touched
        )


def _layout(rubric: Rubric) -> list[tuple[str, str, str, bool]]:
    return [
        (problem.id, part.id, part.starts_at, part.whole_notebook)
        for problem in rubric.problems
        for part in problem.parts
    ]


def _unchanged_criteria(before: Rubric, after: Rubric) -> list[Criterion]:
    earlier = [(part.id, _test_of(criterion)) for _, part, criterion in before.criteria()]
    # A flaw can be acknowledged in an audit table.
    same_tables = _own_tables(before) == _own_tables(after)
    return [
        criterion
        for _, part, criterion in after.criteria()
        if (part.id, _test_of(criterion)) in earlier
        and (same_tables or not isinstance(criterion, FlawsAbsent))
    ]


def _test_of(criterion: Criterion) -> Criterion:
    """Without its wording and, where it gives all or nothing, without its worth."""
    worth = bool(criterion.points) if isinstance(criterion, ALL_OR_NOTHING) else criterion.points
    return criterion.model_copy(update={"title": "", "comments": [], "points": worth})


def _restated(mark: Mark, criterion: Criterion) -> Mark:
    points = criterion.points if mark.points == mark.maximum else mark.points
    wording = {"title": criterion.title, "comments": criterion.comments}
    return mark.model_copy(update={"points": points, "maximum": criterion.points, **wording})


def _own_tables(rubric: Rubric) -> list[tuple[str, list[str]]]:
    return [
        (part.id, table.analysis_in)
        for _, part, table in rubric.criteria()
        if isinstance(table, AuditTable) and table.report == "own"
    ]
