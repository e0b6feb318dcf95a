import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from nbaudit.grading.grade import Grade, grade
from nbaudit.grading.marks import Decision, Dismissals, finding_key
from nbaudit.grading.rubric import Rubric
from nbaudit.grading.totals import add_up
from nbaudit.report import WORST_FIRST, Execution, Report
from tests.grading.builders import criterion, finding, report, rubric_of


def states(result):
    return {mark.criterion: mark.state for mark in result.marks}


def test_sound_work_earns_everything_without_a_ta():
    result = grade(Rubric(), report(finding("base-rate", "pass", "signal")))
    assert (result.total, result.maximum) == (100, 100)
    assert Grade.model_validate_json(result.model_dump_json()) == result


def test_a_rule_costs_its_points_once_and_a_warning_half():
    flaws = [finding("target-leak", cell=2), finding("target-leak", cell=5)]
    assert grade(Rubric(), report(*flaws, finding("overfitting", "warn"))).total == 92.5


@pytest.mark.parametrize("status", ["not_checked", "needs_human"])
def test_a_blind_spot_is_neither_a_zero_nor_a_pass(status):
    result = grade(Rubric(), report(finding("group-leak", status)))
    mark = next(mark for mark in result.marks if mark.criterion == "model-rules")
    assert (mark.state, mark.points, result.total) == ("needs_ta", None, None)
    assert "group-leak" in mark.reason


def test_an_open_question_on_a_rule_that_failed_cannot_change_the_total():
    both = report(finding("group-leak"), finding("group-leak", "needs_human"))
    assert grade(Rubric(), both).total == 95


def test_a_refused_run_goes_to_a_ta_whole():
    refused = Report(execution=Execution(status="not_run", reason="No sandbox on this host."))
    result = grade(Rubric(), refused)
    assert set(states(result).values()) == {"needs_ta"}
    assert "No sandbox" in result.marks[0].reason


def test_a_table_alone_is_graded_on_its_claim():
    assert grade(Rubric(), report(status="not_run")).total == 100


def test_a_crash_passes_no_rule_and_its_zero_waits_for_a_ta():
    result = grade(Rubric(), report(verdict="undetermined", status="crashed", cell=3))
    assert states(result).pop("runs") == "suggested"
    assert [mark.points for mark in result.marks] == [0, None, None, None, None, None]


def test_a_notebook_that_does_nothing_earns_no_points_for_rules():
    result = grade(Rubric(), Report(execution=Execution(status="ok")))
    assert states(result)["model-rules"] == "needs_ta"


def test_tampering_voids_every_automatic_mark():
    result = grade(Rubric(), report(tampering=["Cell 2 imports nbaudit."]))
    assert set(states(result).values()) == {"needs_ta"}


def test_dismissals_regrade_a_stored_report():
    first, second = finding("target-leak", cell=2), finding("group-leak", "not_checked")
    stored = Report.model_validate_json(report(first, second).model_dump_json())
    by_rule = Dismissals(rules={"group-leak"})
    assert grade(Rubric(), stored, dismissed=by_rule).total == 95
    both = Dismissals(rules={"group-leak"}, findings={finding_key(first)})
    assert grade(Rubric(), stored, dismissed=both).total == 100


def test_a_decision_closes_the_total_and_keeps_its_share_when_the_maximum_moves():
    decisions = {"manual": Decision(points=6, out_of=10, comment="Thin.")}
    for points, expected in [(10, 6), (20, 12)]:
        rubric = rubric_of({"id": "1", "criteria": [criterion("manual", points)]})
        marks = grade(rubric, report()).marks
        assert add_up(rubric, marks).total is None
        decided = add_up(rubric, marks, decisions)
        assert (decided.total, decided.marks[0].comment) == (expected, "Thin.")


@pytest.mark.parametrize(("points", "level"), [(0, 0), (2.9, 0), (3, 1), (7.9, 1), (8, 2)])
def test_levels(points, level):
    rubric = rubric_of({"id": "1", "criteria": [criterion("manual")]}, scale="levels")
    decisions = {"manual": Decision(points=points, out_of=10)}
    result = add_up(rubric, grade(rubric, report()).marks, decisions)
    assert (result.total, result.maximum) == (level, 2)


def test_criterion_ids_must_be_unique():
    with pytest.raises(ValidationError, match="'runs' is used 2 times"):
        rubric_of({"id": "1", "criteria": [criterion("runs"), criterion("runs")]})


@given(
    st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from(WORST_FIRST)), max_size=8),
    st.sampled_from(["ok", "cell_errors", "timeout", "out_of_memory", "crashed"]),
)
def test_a_total_exists_only_when_everything_ran_and_was_checked(results, status):
    result = grade(Rubric(), report(*(finding(*pair) for pair in results), status=status))
    unfailed = [state for rule, state in results if (rule, "fail") not in results]
    is_blind = any(state in ("not_checked", "needs_human") for state in unfailed)
    assert (result.total is None) == (is_blind or status != "ok")
    assert all(mark.points is None or 0 <= mark.points <= mark.maximum for mark in result.marks)


def test_grading_loads_no_data_library():
    code = (
        "import sys, nbaudit.grading.grade, nbaudit.grading.folder, nbaudit.grading.review_session;"
        "print({'pandas', 'numpy', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
