# claim: Baseline counts predict the week-20 CD4 count with a cross-validated R² of 0.39 ± 0.04.
# data: actg175.csv
# flag: data-source
# allow: subgroup-gap
# uncertainty: given

# %% [markdown]
# # Week-20 CD4 counts
#
# Goal: see how much of the follow-up count can be told from the first visit.

# %%
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score


# %%
def load(path):
    frame = pd.read_csv(path)
    return frame.rename(columns={"cd40": "cd4_start", "cd420": "cd4_week20", "cd80": "cd8_start"})


df = load("actg175.csv")
df.describe().T.head(10)

# %%
inputs = ["cd4_start", "cd8_start", "karnof", "symptom", "str2", "treat"]
scores = cross_val_score(
    LinearRegression(), df[inputs], df.cd4_week20, cv=KFold(5, shuffle=True, random_state=3)
)
print(f"R2 {scores.mean():.2f} +/- {scores.std():.2f}")

# %% [markdown]
# The fit is moderate, so a good deal of the variation remains unexplained.
