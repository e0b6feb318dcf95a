import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Engineers earn more than people in Support.", "supported"),
        ("Engineers earn less than people in Support.", "not_reproduced"),
        ("Engineers earn $50,000 more than people in Support.", "not_reproduced"),
        ("Engineers earn more, and it is not even close.", "supported"),
        ("Engineering has the highest salaries.", "supported"),
        ("Sales has the highest salaries.", "not_reproduced"),
        ("Salary rises by about $1,500 for each year of experience.", "supported"),
        ("Salary rises by about $15,000 for every 10 years of experience.", "supported"),
        ("Salary differs by department.", "supported"),
        ("3 departments show a significant link between experience and salary.", "supported"),
        ("Salary differs by gender.", "overstated"),
        ("Salary has nothing to do with commute.", "supported"),
        ("Engineers do not earn less than people in Sales.", "supported"),
        ("Engineers do not earn more than people in Sales.", "not_reproduced"),
        ("Salary has nothing to do with experience.", "not_reproduced"),
        ("People on overtime are more than twice as likely to quit.", "supported"),
        ("Overtime causes people to quit.", "overstated"),
        ("Overtime may cause people to quit.", "supported"),
        ("Overtime was assigned at random. Overtime causes people to quit.", "supported"),
        ("Overtime was not randomised. Overtime causes people to quit.", "overstated"),
        ("About half of the staff are women.", "supported"),
        ("90% of the staff are women.", "not_reproduced"),
        ("Experience and department predict salary with R² above 0.8.", "supported"),
        ("Experience predicts salary with R² = 0.99.", "not_reproduced"),
        ("Commute predicts salary.", "contradicted"),
        ("Managers earn more than interns.", "undetermined"),
        ("Engineers earn more than astronauts.", "undetermined"),
    ],
)
def test_verdict(audit_table, staff, claim, verdict):
    (result,) = audit_table(staff, claim).claims
    assert result.verdict == verdict, result.reason


def test_numbers_are_in_the_claims_own_terms(audit_table, staff):
    women = staff[staff.gender == "F"].groupby("dept").annual_salary.mean()
    gap = women["Support"] - women["Engineering"]
    claim = f"Among women, Support staff earn ${-gap:,.0f} less than engineers."
    (result,) = audit_table(staff, claim).claims
    assert (result.claimed, result.reproduced) == pytest.approx((gap, gap), abs=0.5)
    assert result.corrected.low < gap < result.corrected.high < 0
    assert "gender is F" in result.read_as


def test_an_ambiguous_claim_names_its_candidates(audit_table, staff):
    table = staff.assign(starting_salary=staff.annual_salary - 9000)
    (result,) = audit_table(table, "Engineers have higher salaries.").claims
    assert result.verdict == "undetermined"
    assert sorted(result.candidates) == ["annual_salary", "starting_salary"]
    assert "starting_salary" in result.reason


def test_claims_that_share_a_text_are_judged_apart(audit_table, staff):
    report = audit_table(
        staff, "I looked at our staff. Engineers earn more, but 90% of the staff are women."
    )
    assert [one.verdict for one in report.claims] == ["supported", "not_reproduced"]


def test_the_only_group_named_may_be_the_reference(audit_table, staff):
    table = staff.assign(arm=np.where(staff.dept == "Engineering", "Zyx", "control"))
    claim = "Salary is higher in the exposed group than in the control group."
    (result,) = audit_table(table.drop(columns="dept"), claim).claims
    assert (result.verdict, result.reproduced > 0) == ("supported", True)


def test_before_and_after_are_compared_in_pairs(audit_table):
    rng = np.random.default_rng(0)
    before = rng.normal(60, 15, 30)
    table = pd.DataFrame({"score_before": before, "score_after": before + rng.normal(2, 1, 30)})
    (result,) = audit_table(table, "Scores improved by 2 points.").claims
    assert result.verdict == "supported"
    assert "paired" in result.corrected.method


def test_a_table_of_predictions_is_scored_as_it_stands(audit_table, staff):
    wrong = (staff.gender == "F") & (np.arange(len(staff)) % 3 == 0)
    table = pd.DataFrame({"sex": staff.gender, "y_true": staff.quit, "y_pred": staff.quit ^ wrong})
    report = audit_table(
        table, f"Accuracy is {1 - wrong.mean():.1%}. Women get more false positives than men."
    )
    assert [one.verdict for one in report.claims] == ["supported", "supported"]
    assert report.claims[1].reproduced == pytest.approx(1 / 3, abs=0.07)


def test_a_structured_claim(audit_table, staff):
    groups = [{"column": "dept", "values": [name]} for name in ("Engineering", "Support")]
    claim = {"kind": "difference", "outcome": "annual_salary", "groups": groups, "value": "20,000"}
    (result,) = audit_table(staff, json.dumps(claim)).claims
    assert (result.verdict, result.claimed) == ("supported", 20_000)


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ('{"kind": "mean", "outcome": "wage", "value": 3}', "no column named wage"),
        ('{"kind": "mean", "outcome": "annual_salary"}', "lacks value"),
        ('{"kind": "guess"}', "kind"),
        ('{"kind": "score"}', "which column is predicted"),
        ('{"kind": "score", "outcome": "quit", "metric": "vibes"}', "metric"),
        ('{"kind": "mean",', "not valid"),
    ],
)
def test_a_malformed_structured_claim_names_the_cause(audit_table, staff, claim, cause):
    (result,) = audit_table(staff, claim).claims
    assert result.verdict == "undetermined"
    assert cause in result.reason


PIECES = (
    "women men engineers Sales salary experience commute overtime quit dept gender more less than "
    "not no , . ( ) and between over 10 0 50% -2.5 twice 1e400 3/0 r = p < among predicts accuracy "
    "causes average median of for each from to by significant most highest controlling versus {"
)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=12).map(" ".join) | st.text())
def test_no_text_is_an_internal_error(audit_table, staff, text):
    report = audit_table(staff.head(60), text)
    assert bool(report.claims) == bool(text.strip())
    said = [one.reason for one in report.claims] + [one.summary for one in report.findings]
    assert not any("internal error" in sentence for sentence in said)


def test_a_number_cannot_turn_its_claim_round(audit_table, staff):
    (result,) = audit_table(staff, f"{staff.quit.mean():.1%} of the staff did not quit.").claims
    assert result.verdict == "not_reproduced"


def test_a_true_claim_is_not_failed_on_a_guessed_filter(audit_table):
    rng = np.random.default_rng(0)
    carrier = rng.choice(["ParcelGo", "Swift", "Arrow"], 600)
    weight = (rng.gamma(4, 0.5, 600) + (carrier == "ParcelGo")).round(2)
    table = pd.DataFrame({"CARRIER": carrier, "WEIGHT_KG": weight})
    true, false = (
        audit_table(table, f"Median parcel weight is {value:.2f}kg").claims[0]
        for value in (np.median(weight), 5.55)
    )
    assert true.verdict in ("supported", "undetermined"), true.reason
    assert false.verdict == "not_reproduced"
