"""Keeping the marks that a change cannot affect gives the same grade as marking afresh."""

from dataclasses import replace

import pytest

from nbaudit.grading.folder import load_assignment
from nbaudit.grading.grade import grade
from nbaudit.grading.marks import Dismissals
from nbaudit.report import FLAGGED
from nbaudit_api.marking.grades import Scheme
from nbaudit_api.marking.scheme_change import ALL_OR_NOTHING, SchemeChange
from tests.support.hw5_submissions import HW5, audit, with_reference


@pytest.fixture(scope="module")
def marked(auditor):
    hw5 = load_assignment(HW5)
    scheme = Scheme(1, hw5.assignment.rubric, with_reference(auditor, hw5), frozenset())
    return scheme, *audit(auditor, hw5, HW5 / "samples" / "weak.ipynb")


def redone(marked, before, after):
    """The criteria that are worked out again, once the result is shown to be the same."""
    _, report, notebook = marked

    def graded(scheme, kept=()):
        given = {"notebook": notebook, "materials": scheme.materials, "kept": kept}
        dismissed = Dismissals(rules=scheme.dismissed_rules)
        return grade(scheme.rubric, report, dismissed=dismissed, **given)

    kept, afresh = SchemeChange(before, after).kept(graded(before).marks, report), graded(after)
    assert graded(after, kept) == afresh
    return {mark.criterion for mark in afresh.marks if mark not in kept}


def edited(scheme, id, **fields):
    rubric = scheme.rubric.model_copy(deep=True)
    *_, item = [each for part in rubric.parts for each in (part, *part.criteria) if each.id == id]
    for name, value in fields.items():
        setattr(item, name, value)
    return replace(scheme, rubric=rubric)


def test_dismissing_or_restoring_a_rule_redoes_only_what_its_findings_reach(marked):
    scheme, report, _ = marked
    findings = report.findings + scheme.materials.reference_report.findings
    for rule in {finding.rule for finding in findings if finding.status in FLAGGED}:
        without = replace(scheme, dismissed_rules=frozenset({rule}))
        assert redone(marked, scheme, without) <= {"1a-leaks", "2b-own", "2b-reference"}
        assert redone(marked, without, scheme)
    assert not redone(marked, scheme, replace(scheme, dismissed_rules=frozenset({"id-as-feature"})))


def test_a_new_rubric_redoes_only_the_criteria_that_it_reaches(marked):
    scheme = marked[0]
    everything = {criterion.id for _, _, criterion in scheme.rubric.criteria()}
    no_key = replace(scheme, materials=scheme.materials.model_copy(update={"key": []}))

    assert redone(marked, scheme, edited(scheme, "1a-mae", tolerance=9)) == {"1a-mae"}
    for _, _, criterion in scheme.rubric.criteria():
        reworded = edited(scheme, criterion.id, title="Another", comments=[])
        assert not redone(marked, scheme, reworded)
        again = redone(marked, scheme, edited(scheme, criterion.id, points=criterion.points + 1.5))
        assert again == (set() if isinstance(criterion, ALL_OR_NOTHING) else {criterion.id})
    wider = edited(scheme, "2b-own", analysis_in=["1a", "2a"])
    assert redone(marked, scheme, wider) == {"2b-own", "1a-leaks"}
    assert redone(marked, scheme, edited(scheme, "1b", whole_notebook=True)) == everything
    assert redone(marked, scheme, no_key) == everything
