"""Analyses with known answers, by HTTP upload through a real worker on both stacks."""

import pytest

from nbaudit_api.submissions.schemas import ReportOut
from tests.acceptance import inference_cases
from tests.acceptance.inference_cases import KnownCase
from tests.support.course import ok
from tests.support.inference import worst
from tests.support.servers import wait_until

SCALED_BEFORE_THE_SPLIT = KnownCase(
    claim="The model classifies biopsies with 99% accuracy.",
    data=("breast_cancer_split.csv",),
    cells=(
        """
        import pandas as pd
        from sklearn.linear_model import LogisticRegression
        from sklearn.preprocessing import StandardScaler

        biopsies = pd.read_csv("breast_cancer_split.csv")
        X = StandardScaler().fit_transform(biopsies.drop(columns=["diagnosis", "split"]))
        y, train = biopsies.diagnosis, biopsies.split == "train"
        model = LogisticRegression().fit(X[train], y[train])
        print(model.score(X[~train], y[~train]))
        """,
    ),
)


@pytest.fixture
def hand_in(live_course, shared_data):
    def submit(case, comparison="off"):
        course, files = live_course, [shared_data / name for name in case.data]
        course.assignment(options={"comparison": comparison})
        if case.cells:
            return course.submit(course.student, case.cells, claim=case.claim, data=files)
        return course.submit(course.student, files[0], claim=case.claim)

    return submit


@pytest.fixture
def audit(live_course, hand_in):
    return lambda case: ReportOut(**live_course.report(hand_in(case)))


def test_dropped_colleges(audit):
    report = audit(inference_cases.COMPLETE_COLLEGES)

    finding = worst(report, "dropped-rows")
    assert (finding.status, finding.evidence["kept"], finding.evidence["rows"]) == (
        "fail",
        1236,
        7703,
    )
    assert report.claims[0].verdict == "overstated"
    assert report.grade["total"] < report.grade["maximum"]


def test_rest_confounded_by_player(audit):
    [claim] = audit(inference_cases.REST_AND_POINTS).claims

    assert claim.verdict == "overstated"
    assert (claim.reproduced, claim.corrected.value) == pytest.approx((-2.06, -0.86), abs=0.005)


def test_many_players_tested(audit):
    evidence = worst(audit(inference_cases.REST_BY_PLAYER), "multiple-testing").evidence

    assert (evidence["tests"], evidence["significant"], evidence["survive_holm"]) == (431, 37, 2)


def test_admissions_from_the_table_alone(audit):
    report = audit(inference_cases.ADMISSIONS)

    assert worst(report, "confounding").evidence["column"] == "Dept"
    assert (report.execution.status, report.claims[0].verdict) == ("not_run", "overstated")


def test_a_harmless_leak_only_warns_and_the_comparison_joins_later(live_course, hand_in):
    submission = hand_in(SCALED_BEFORE_THE_SPLIT, comparison="light")
    first = ReportOut(**live_course.report(submission))

    def compared():
        report = ReportOut(**ok(live_course.ta.get(f"/submissions/{submission}/report")))
        return report.comparison == "done" and report

    later = wait_until(compared, "the model comparison")

    assert worst(first, "preprocessing-leak").status == "warn"
    assert first.claims[0].verdict == "supported"
    assert "comparison" in {refit.kind for refit in later.refits}
    assert (later.claims, later.findings, later.grade) == (
        first.claims,
        first.findings,
        first.grade,
    )
