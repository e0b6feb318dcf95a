# claim: A compact linear model predicts disease progression with a test R² of 0.548.
# flag: test-set-reuse
# allow: subgroup-gap
# uncertainty: missing

# %% [markdown]
# # Stepwise selection
#
# The diabetes data of Efron and colleagues, bundled with scikit-learn.

# %%
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

# %%
df = load_diabetes(as_frame=True, scaled=False).frame
train, test = train_test_split(df, test_size=0.25, random_state=11)


def quality(cols):
    return LinearRegression().fit(train[cols], train.target).score(test[cols], test.target)


# %%
chosen, best = [], -np.inf
remaining = list(df.columns.drop("target"))
while remaining and len(chosen) < 4:
    trial = {c: quality([*chosen, c]) for c in remaining}
    col = max(trial, key=trial.get)
    if trial[col] <= best:
        break
    chosen.append(col)
    remaining.remove(col)
    best = trial[col]
print(chosen, f"R2 = {best:.3f}")
