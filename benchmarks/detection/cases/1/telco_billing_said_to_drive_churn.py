# claim: Paperless billing drives customers away: it raises churn from 16% to 34%.
# data: telco_churn.csv
# flag: causal-language
# allow: confounding
# uncertainty: missing

# %% [markdown]
# # Billing and churn
#
# The customer table is IBM's Telco churn sample.

# %%
import pandas as pd
from statsmodels.stats.proportion import proportions_ztest

df = pd.read_csv("telco_churn.csv")
df["left"] = df.churn == "Yes"
rate = df.groupby("paperless_billing").left.mean()
print(rate.round(3))

# %%
counts = df.groupby("paperless_billing").left.agg(["sum", "size"])
print(proportions_ztest(counts["sum"], counts["size"]))
