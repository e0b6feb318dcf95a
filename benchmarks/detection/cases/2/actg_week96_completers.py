# claim: Patients in the trial had a mean CD4 change of -26.4 cells by week 96 (95% CI -34.4 to
#   -18.4).
# data: actg175.csv
# flag: dropped-rows
# uncertainty: given

# %% [markdown]
# # Long-run CD4 change
#
# Data: the ACTG 175 trial, from the R package speff2trial.

# %%
import pandas as pd
from scipy import stats

# %%
raw = pd.read_csv("actg175.csv")
print(raw.shape)


def tidy(frame):
    keep = ["age", "karnof", "symptom", "treat", "offtrt", "cens", "cd40", "cd420", "cd496"]
    frame = frame[keep].copy()
    frame = frame[frame.notna().all(axis=1)]
    return frame.reset_index(drop=True)


df = tidy(raw).assign(change=lambda d: d.cd496 - d.cd40)
df.head()

# %%
change = df["change"].values
result = stats.ttest_1samp(change, 0)
low, high = result.confidence_interval()
print(f"mean change {change.mean():.1f}, 95% CI {low:.1f} to {high:.1f}")
