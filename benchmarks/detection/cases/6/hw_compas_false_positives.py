# claim: Among those who did not reoffend, 42.3% of African-American and 22.0% of Caucasian defendants were rated high risk.
# data: compas.csv
# uncertainty: missing

# %% [markdown]
# Replicating ProPublica's COMPAS analysis with their data.

# %%
import pandas as pd

# %%
df = pd.read_csv("compas.csv")
df["high"] = df.decile_score >= 5
print(df.race.value_counts())

# %%
fpr = df[df.two_year_recid == 0].groupby("race").high.mean()
print(fpr)

# %% [markdown]
# Among those who did not reoffend, 42.3% of African-American and 22.0% of Caucasian defendants were rated high risk.
