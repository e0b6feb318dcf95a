# claim: Combination or didanosine therapy raised the week-20 CD4 count by 49.4 cells over
#   zidovudine alone (95% CI 39.0 to 59.8).
# data: actg175.csv
# lookalike: multiple-testing, causal-language, confounding, test-assumptions
# uncertainty: given

# %% [markdown]
# # ACTG 175
#
# A randomised trial by the AIDS Clinical Trials Group, from the R package speff2trial. The
# baseline table only describes the arms; there is one planned outcome.

# %%
import pandas as pd
from scipy import stats

trial = pd.read_csv("actg175.csv")
treated, control = trial[trial.treat == 1], trial[trial.treat == 0]
baseline = {
    c: stats.ttest_ind(treated[c], control[c], equal_var=False).pvalue
    for c in ["age", "wtkg", "karnof", "preanti", "cd40", "cd80"]
}
print(pd.Series(baseline).round(2))

# %%
import statsmodels.formula.api as smf

fit = smf.ols("cd420 ~ treat + cd40", trial).fit(cov_type="HC3")
lo, hi = fit.conf_int().loc["treat"]
print(f"effect {fit.params['treat']:.1f} ({lo:.1f} to {hi:.1f})")
