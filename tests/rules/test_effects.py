"""Our refits against SciPy's and statsmodels' own answers."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from nbaudit.analysis.effects.table_inferences import CannotInfer, TableInferences
from nbaudit.options import AuditOptions
from nbaudit.refits.effects import Amend, KeepRows, corrected_effect, odds_ratio
from nbaudit.refits.estimates import estimate
from nbaudit.report import Execution
from nbaudit.review import review


def make_table(seed=0, rows=240):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame({name: rng.normal(size=rows) for name in ("x", "z", "y")})
    table["g"] = rng.choice(list("abcdef"), rows)
    return table.assign(arm=rng.random(rows) < 0.4, won=table.y > 0)


def difference(table, outcome="y"):
    on = TableInferences(table, AuditOptions())
    return on.difference(table[outcome], "arm", table.arm, ~table.arm, ("new", "old"))


def figures(own):
    return own.value, own.low, own.high


def test_a_difference_is_welchs():
    table = make_table()
    test = stats.ttest_ind(table.y[table.arm], table.y[~table.arm], equal_var=False)
    own = estimate(difference(table))
    assert (own.low, own.high, own.p_value) == pytest.approx(
        (*test.confidence_interval(), test.pvalue)
    )


def test_repairs_are_made_together():
    table = make_table()
    kept = table.x > -1
    repairs = [KeepRows(kept), Amend({"strata": table.g}), Amend({"design": table[["z"]]})]
    model = smf.ols("y ~ arm + z + g", table[kept]).fit(cov_type="HC1", use_t=True)
    expected = model.params["arm[T.True]"], *model.conf_int().loc["arm[T.True]"]
    assert figures(corrected_effect(difference(table), repairs)) == pytest.approx(expected)
    assert corrected_effect(difference(table), []) is None


def test_an_adjusted_odds_ratio_is_the_logistic_regressions():
    table = make_table()
    model = smf.logit("I(won * 1) ~ arm + g", table).fit(disp=0)
    own = odds_ratio(replace(difference(table, "won"), strata=table.g))
    assert own.value == pytest.approx(np.exp(model.params["arm[T.True]"]))


def test_a_table_with_repeated_units_gets_clustered_errors_unasked():
    table = make_table().assign(patient_id=np.arange(240) // 12)
    table["y"] += table.groupby("patient_id").z.transform("first")
    own = TableInferences(table, AuditOptions()).mean(table.y)
    assert own.clusters.name == "patient_id"
    means = table.groupby("patient_id").y.mean()
    assert estimate(own).low == pytest.approx(stats.ttest_1samp(means, 0).confidence_interval().low)


@settings(max_examples=15)
@given(st.integers(0, 1000), st.floats(0.01, 1000), st.floats(-1000, 1000))
def test_a_partial_correlation_ignores_units_and_row_order(seed, scale, shift):
    table = make_table(seed, 40)
    moved = table.assign(x=table.x * scale + shift).sample(frac=1, random_state=seed)
    first, second = (
        estimate(TableInferences(one, AuditOptions()).correlation(one.y, one.x, ["z", "g"]))
        for one in (table, moved)
    )
    assert figures(first) == pytest.approx(figures(second), abs=1e-6)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"y": 1.0}, "same value in every row"),
        ({"y": "tall"}, "holds no numbers"),
        ({"arm": True}, "at least two rows each"),
    ],
)
def test_columns_that_cannot_give_the_analysis_say_why(change, reason):
    with pytest.raises(CannotInfer, match=reason):
        difference(make_table().assign(**change))


@pytest.mark.parametrize("side", ["greater", "less"])
def test_a_one_sided_p_value_keeps_its_side(side):
    table = make_table()
    test = stats.ttest_1samp(table.y, 0.1, alternative=side)
    mean = TableInferences(table[["y"]], AuditOptions()).mean(table.y, null=0.1)
    one_sided = replace(mean, one_sided=True, p_value=test.pvalue)
    assert estimate(one_sided).p_value == pytest.approx(test.pvalue)
    mirrored = replace(one_sided, outcome=0.2 - table.y)
    assert estimate(mirrored).p_value == pytest.approx(1 - test.pvalue)


def test_a_tables_report_does_not_depend_on_earlier_reviews():
    def reviewed():
        tables, claim = {"table.csv": make_table()}, "x is correlated with y."
        return review(None, Execution(status="not_run"), None, tables, claim, AuditOptions()).report

    first = reviewed()
    assert first.claims[0].analysis
    assert reviewed() == first
