import pytest

from tests.support.inference import IMPORTS, worst

VISITS = """
df = pd.DataFrame({"page": rng.choice(["red", "blue"], 40_000)})
red = df.page == "red"
df["seconds"] = rng.normal(60, 20, 40_000) + red
df["bought"] = (rng.random(40_000) < np.where(red, 0.015, 0.01)) * 1
stats.ttest_ind(df.seconds[red], df.seconds[~red])
"""


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("Seconds are substantially higher for red than for blue.", "fail"),
        ("Seconds are significantly higher for red than for blue.", "warn"),
        ("Seconds are slightly but significantly higher for red than for blue.", "pass"),
        ("Bought is much higher for red than for blue.", "pass"),
        ("Colour is a major lever for engagement.", "fail"),
        ("", "not_applicable"),
    ],
)
def test_a_negligible_effect_is_judged_by_how_it_is_presented(audit_cells, claim, status):
    finding = worst(audit_cells(IMPORTS, VISITS, claim=claim), "practical-significance")
    assert finding.status == status
    if finding.evidence:
        assert finding.evidence["low"] < 0.05 < finding.evidence["high"] < 0.1
