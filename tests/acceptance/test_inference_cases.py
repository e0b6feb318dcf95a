import pytest

from tests.acceptance import inference_cases as cases
from tests.support.inference import worst


@pytest.fixture
def audit(auditor, audit_cells, shared_data):
    def run(case):
        files = [shared_data / name for name in case.data]
        if case.cells:
            return audit_cells(*case.cells, claim=case.claim, data=files)
        return auditor.audit(files[0], claim=case.claim).report

    return run


def test_complete_cases_leave_out_the_for_profit_colleges(audit):
    report = audit(cases.COMPLETE_COLLEGES)
    finding = worst(report, "dropped-rows")
    assert (finding.status, finding.cell, finding.line) == ("fail", 2, 1)
    assert (finding.evidence["kept"], finding.evidence["rows"]) == (1236, 7703)
    assert finding.evidence["mostly_lost_to"] == "SAT_AVG"
    assert finding.evidence["group_column"] == "CONTROL"
    assert finding.evidence["retention"] == {
        "1": {"kept": 483, "total": 2044},
        "2": {"kept": 748, "total": 1956},
        "3": {"kept": 5, "total": 3703},
    }
    assert report.claims[0].verdict == "overstated"


def test_the_effect_of_rest_is_mostly_who_gets_rested(audit):
    report = audit(cases.REST_AND_POINTS)
    claim, finding = report.claims[0], worst(report, "confounding")
    assert claim.verdict == "overstated"
    assert claim.reproduced == pytest.approx(-2.06, abs=0.005)
    assert claim.corrected.value == pytest.approx(-0.86, abs=0.005)
    assert finding.evidence["column"].startswith("PLAYER")
    assert '"PTS ~ I(REST_DAYS >= 3) + C(PLAYER_ID)", games' in finding.fix
    ends = finding.evidence["low"], finding.evidence["high"]
    assert ends == pytest.approx((-1.02, -0.70), abs=0.005)
    asked = next(f for f in report.findings if f.rule == "confounding" and f is not finding)
    assert asked.status == "needs_human"
    assert asked.evidence["possible_mediators"]["MIN"] < 0
    assert worst(report, "non-independence").status in ("fail", "warn")
    assert worst(report, "causal-language").status in ("fail", "warn")


def test_two_of_the_players_who_respond_to_rest_survive_a_correction(audit):
    report = audit(cases.REST_BY_PLAYER)
    assert worst(report, "multiple-testing").evidence == {
        "tests": 431,
        "significant": 37,
        "expected_by_chance": pytest.approx(22, abs=0.5),
        "survive_holm": 2,
        "survive_benjamini_hochberg": 2,
    }
    claim = report.claims[0]
    assert (claim.verdict, claim.reproduced, claim.corrected.value) == ("overstated", 37, 2)


def test_department_accounts_for_the_gap_in_admissions(audit):
    report = audit(cases.ADMISSIONS)
    finding = worst(report, "confounding")
    assert finding.evidence["column"] == "Dept"
    assert "I(1 * (Admit == 'Admitted')) ~ Gender + C(Dept)" in finding.fix
    assert "the odds ratio of 1.84 becomes 0.90 (p = 0.22)" in finding.summary
    assert report.claims[0].verdict == "overstated"


def test_bills_deepen_with_length_within_each_species(audit):
    report = audit(cases.PENGUIN_BILLS)
    evidence = worst(report, "confounding").evidence
    assert evidence["pooled"] == pytest.approx(-0.235, abs=0.0005)
    within = {"Adelie": 0.391, "Chinstrap": 0.654, "Gentoo": 0.643}
    assert evidence["within_groups"] == pytest.approx(within, abs=0.0005)
    assert report.claims[0].verdict == "contradicted"


def test_a_randomised_trial_is_not_confounded(audit):
    report = audit(cases.STREPTOMYCIN)
    assert worst(report, "confounding").status == "pass"
    assert report.claims[0].verdict == "supported"


def test_the_backtest_counts_each_game_twice_and_its_return_is_uncertain(audit):
    report = audit(cases.BACKTEST)
    dependence = worst(report, "non-independence")
    assert dependence.summary.startswith("Each `GAME_ID` appears twice")
    assert (dependence.evidence["rows"], dependence.cell) == (7284, 3)
    gain = worst(report, "no-uncertainty").evidence
    assert (gain["low"], gain["high"]) == pytest.approx((0.27, 0.42), abs=0.01)
