# claim: Across US colleges, a higher Pell share goes with lower earnings (slope -28760 dollars,
#   SE 1068).
# data: scorecard.csv
# flag: dropped-rows
# allow: confounding
# uncertainty: given

# %% [markdown]
# # Pell grants and earnings
#
# College Scorecard, US Department of Education.

# %%
import pandas as pd

colleges = pd.read_csv("scorecard.csv", na_values=["NULL", "PrivacySuppressed"])
colleges.head()

# %%
import statsmodels.formula.api as smf

fit = smf.ols("MD_EARN_WNE_P10 ~ PCTPELL + ADM_RATE", data=colleges).fit(cov_type="HC3")
print(f"slope {fit.params['PCTPELL']:.0f}, SE {fit.bse['PCTPELL']:.0f}")
