from pathlib import Path

from nbaudit.analysis.case import Case
from nbaudit.evidence.reader import Evidence
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.rules.catalogue import catalogue
from nbaudit.rules.findings import findings_and_refits
from nbaudit.rules.reference import reference
from nbaudit.rules.running import rule_module


def test_all_thirty_rules_are_documented():
    assert len(catalogue()) == 30
    for rule in catalogue():
        assert all(rule.model_dump().values()), rule.id


def test_the_reference_page_is_up_to_date():
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    assert page.read_text(encoding="utf-8") == reference() + "\n", "run `make docs`"


def test_a_rule_that_crashes_leaves_the_others_standing(monkeypatch):
    monkeypatch.setattr(rule_module("group-leak"), "check", lambda case: 1 / 0)
    case = Case(None, Execution(status="not_run"), Evidence(), AuditOptions())

    findings, _ = findings_and_refits(case)

    assert {finding.rule for finding in findings} == {rule.id for rule in catalogue()}
    assert [f.rule for f in findings if f.status == "not_checked"] == ["group-leak"]
