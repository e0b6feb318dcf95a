"""Which prepared marks a new scheme cannot affect, so that they need not be worked out again."""

from nbaudit.grading.marks import Mark
from nbaudit.grading.rubric import AuditTable, Criterion, FlawsAbsent, Rubric
from nbaudit.report import Finding, Report
from nbaudit_api.marking.grades import Scheme


class SchemeChange:
    def __init__(self, before: Scheme, after: Scheme) -> None:
        self.same_answers = (_layout(before.rubric), before.materials.starter) == (
            _layout(after.rubric),
            after.materials.starter,
        )
        is_comparable = self.same_answers and before.materials == after.materials
        self._unchanged = _unchanged_criteria(before.rubric, after.rubric) if is_comparable else {}
        self._rules = before.dismissed_rules ^ after.dismissed_rules
        self._in_reference = self._touched(after.materials.reference_report)

    def kept(self, marks: list[Mark], report: Report) -> list[Mark]:
        """Of a report's marks under the old scheme, those that the new one would repeat."""
        touched = self._touched(report)
        return [
            mark
            for mark in marks
            if (criterion := self._unchanged.get(mark.criterion))
            and not self._is_affected(criterion, touched)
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


def _unchanged_criteria(before: Rubric, after: Rubric) -> dict[str, Criterion]:
    earlier = [(part.id, criterion) for _, part, criterion in before.criteria()]
    # A flaw can be acknowledged in an audit table.
    same_tables = _own_tables(before) == _own_tables(after)
    return {
        criterion.id: criterion
        for _, part, criterion in after.criteria()
        if (part.id, criterion) in earlier
        and (same_tables or not isinstance(criterion, FlawsAbsent))
    }


def _own_tables(rubric: Rubric) -> list[tuple[str, list[str]]]:
    return [
        (part.id, table.analysis_in)
        for _, part, table in rubric.criteria()
        if isinstance(table, AuditTable) and table.report == "own"
    ]
